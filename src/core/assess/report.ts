import { freePath } from "../assist/pages/filing";
import { linkIfAble } from "../lint/report";
import { inertLine } from "../markdown/inert";
import { renderHeader } from "../markdown/properties";
import { joinPath } from "../text/paths";
import type { Operation } from "../wiki/wiki-draft";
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
      const folder = joinPath(wiki.settings.paths.outputs, "reports");
      const path = freePath(draft, folder, `${today}-assess-${found.subject.replace(/\.\w+$/, "")}`);
      const rows = (point: Point): string[] => [
        `- **${linkIfAble(wiki, path, point.page ?? "", point.title)}** — ${inertLine(detailOf(found, point))}`,
        ...(point.passage ? [`\t- “${inertLine(point.passage)}”`] : []),
      ];
      const parts = [
        `# Assessment of ${inertLine(found.subject)}`,
        `${summaryOf(found)} This page records ${today}, and is not kept up to date.`,
        ...sectionsOf(found).flatMap(({ title, points }) => {
          const rest = points.length > MOST_POINTS ? [`- and ${points.length - MOST_POINTS} more`] : [];
          return [
            `## ${title} (${points.length})`,
            [...points.slice(0, MOST_POINTS).flatMap(rows), ...rest].join("\n"),
          ];
        }),
        "## Limits",
        found.limits.map((limit) => `- ${inertLine(limit)}`).join("\n"),
      ];
      draft.create(path, `${renderHeader({ type: "report", created: today })}\n${parts.join("\n\n")}\n`);
      return { subject: `saved an assessment of ${found.subject}`, result: path };
    },
  };
}
