import { assess } from "../../../core/writing/assess/assess";
import {
  type Point,
  PLACES_SHOWN,
  STEP_WORDS,
  type Step,
  placeLabel,
  sectionsOf,
  summaryOf,
} from "../../../core/writing/assess/assessment";
import { saveAssessment } from "../../../core/writing/assess/report";
import { researchTopic } from "../../discovery/research/actions";
import { type Lead, showReport } from "../../evidence/audit/report-dialog";
import { addPapers } from "../../intake/resolve/add";
import type { LiveWiki } from "../../live-wiki";
import { addNewTerm } from "../../papers/terms/actions";
import { growingList, textButton } from "../../ui/controls";
import { announce } from "../../ui/toasts";
import type { Workbench } from "../../workbench";

/** `path` is a file, a folder or a project's page, from the wiki's folder. */
export async function showAssessment(bench: Workbench, live: LiveWiki, path: string): Promise<void> {
  const found = await bench.wikis.work(async (task) => {
    const search = await live.searchable(task);
    return assess(await live.open.scratch(task), path, search);
  });
  const drawPoint = (list: HTMLElement, { title, page, reason, passage, places, step }: Point, lead: Lead): void => {
    const row = list.createDiv("litwiki-reason");
    row.createEl("strong", { text: title });
    row.createDiv({ text: reason });
    if (passage) row.createDiv({ cls: "litwiki-quiet", text: `“${passage}”` });
    const buttons = row.createDiv("litwiki-buttons");
    if (step)
      textButton(buttons, step.kind === "cite" ? "Copy citation" : STEP_WORDS[step.kind], () =>
        take(bench, live, step),
      );
    if (page) lead(buttons, "Open the page", { path: page });
    for (const place of places.slice(0, PLACES_SHOWN))
      lead(buttons, placeLabel(found, place).replace(/^line /, "Line "), place);
  };
  await showReport(bench, live, {
    title: `Assessment of ${found.subject}`,
    lines: [summaryOf(found), ...found.limits],
    items: sectionsOf(found).map((section) => ({ ...section, path })),
    opensFirst: true,
    whenEmpty: "It has nothing in common with this wiki. Add papers on its subject, and try again.",
    badge: ({ id, points }) => ({ text: String(points.length), tone: id === "cautions" ? "weakened" : "unresolved" }),
    draw: (body, { points }, lead) =>
      growingList(body, points, (list, point) => drawPoint(list, point, lead), { first: 20 }),
    save: saveAssessment(found),
  });
}

/** The assessment stays open underneath, for the next point. */
async function take(bench: Workbench, live: LiveWiki, step: Step): Promise<void> {
  const { text } = step;
  if (step.kind === "add") return addPapers(bench, live, [text]);
  if (step.kind === "term") return addNewTerm(bench, live, { axis: step.axis, canonical: text });
  if (step.kind === "cite") return navigator.clipboard.writeText(text).then(() => void announce([`Copied ${text}.`]));
  await researchTopic(bench, live, text);
}
