import { inertLine } from "../../markdown/inert";
import { atMost } from "../../text/wording";
import { type Link, fileReport } from "../../wiki/new-pages";
import type { Operation } from "../../wiki/wiki-draft";
import { type Assessment, PLACES_SHOWN, type Point, STEP_WORDS, placeLabel, sectionsOf, summaryOf } from "./assessment";

const MOST_POINTS = 200;

/** The reason, the places and the next step, in one plain line. */
export function detailOf(found: Assessment, { reason, places, step }: Point): string {
  const shown = places.slice(0, PLACES_SHOWN).map((place) => placeLabel(found, place));
  const more = places.length > shown.length ? ` and ${places.length - shown.length} more` : "";
  const object = step && { cite: ` ${step.text}`, add: " it to the wiki", term: "", research: " it" }[step.kind];
  const where = shown.length > 0 ? `See ${shown.join(", ")}${more}.` : "";
  const next = step ? `Next: ${STEP_WORDS[step.kind].toLowerCase()}${object}.` : "";
  return [reason, where, next].filter(Boolean).join(" ");
}

/** Gives the path of the report. */
export function saveAssessment(found: Assessment): Operation<string> {
  return {
    name: "assess",
    async run(draft) {
      const [wiki, { today }] = [await draft.wiki(), draft];
      const name = `assess-${found.subject.replace(/\.\w+$/, "")}`;
      const rows = (point: Point, link: Link): string[] => [
        `- **${link(point.page ?? "", point.title)}** — ${inertLine(detailOf(found, point))}`,
        ...(point.passage ? [`\t- “${inertLine(point.passage)}”`] : []),
      ];
      const path = fileReport(draft, wiki, name, (link) => [
        `# Assessment of ${inertLine(found.subject)}`,
        `${summaryOf(found)} This page records ${today}, and is not kept up to date.`,
        ...sectionsOf(found).flatMap(({ title, points }) => [
          `## ${title} (${points.length})`,
          atMost(MOST_POINTS, points, (point) => rows(point, link)).join("\n"),
        ]),
        "## Limits",
        found.limits.map((limit) => `- ${inertLine(limit)}`).join("\n"),
      ]);
      return { subject: `saved an assessment of ${found.subject}`, result: path };
    },
  };
}
