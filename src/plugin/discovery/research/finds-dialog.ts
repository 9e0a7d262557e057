import type { App } from "obsidian";
import { describeCredibility } from "../../../core/discovery/research/credibility";
import { listRows } from "../../../core/discovery/research/page";
import { isUndecided } from "../../../core/discovery/research/picks";
import { type Research, type Row, anglesOf, describeState, stateOf } from "../../../core/discovery/research/research";
import type { Wiki } from "../../../core/wiki/wiki";
import { emptyState, growingList, textButton } from "../../ui/controls";
import { type Choice, FormDialog, unless } from "../../ui/form";
import { drawCandidate } from "../candidates/row";

interface Step {
  step: "add" | "search" | "round" | "more";
  rows: Row[];
}

/** The works that are still undecided, the most credible first. */
export function askAboutFinds(app: App, wiki: Wiki, research: Research): Promise<Step | null> {
  const dialog = new FormDialog<Step>(app, research.subject, "litwiki-preview");
  const [{ contentEl }, state, ticked] = [dialog, stateOf(research), new Set<string>()];
  const waiting = listRows(wiki, research).filter(isUndecided);
  dialog.closeLabel = "Later";
  contentEl.createEl("p", { text: describeState(research) });
  const [buttons, list] = [contentEl.createDiv("litwiki-buttons"), contentEl.createDiv()];
  const draw = (): void => {
    list.empty();
    if (waiting.length === 0) emptyState(list, "No work waits for you. The page lists the searches and the gaps.");
    growingList(
      list,
      waiting,
      (parent, { row, credibility }) => {
        drawCandidate(
          parent,
          row.candidate,
          [describeCredibility(credibility), anglesOf(research, row)],
          ticked,
          () => null,
        );
      },
      { first: 50 },
    );
  };
  for (const tier of ["high", "medium", "low"]) {
    const some = waiting.filter(({ credibility }) => credibility.tier === tier);
    if (some.length === 0) continue;
    textButton(buttons, `Tick ${some.length} of ${tier} credibility`, () => {
      for (const { row } of some) ticked.add(row.candidate.ids[0]);
      draw();
    });
  }
  draw();

  const choice = (label: string, step: Step["step"]): Choice<Step> => ({
    label,
    answer() {
      const rows = waiting.map(({ row }) => row).filter(({ candidate }) => ticked.has(candidate.ids[0]));
      const retracted = rows.some(({ candidate }) => candidate.isRetracted);
      const fault =
        rows.length === 0 ? "Tick the works that you want." : retracted ? "Untick what is retracted." : null;
      return unless(step === "add" ? fault : null, { step, rows });
    },
  });
  const [first, ...others] = [
    ...(waiting.length > 0 ? [choice("Add ticked", "add")] : []),
    ...(state === "cut"
      ? [choice("Finish the round", "search")]
      : state === "open"
        ? [choice("Next round", "round")]
        : []),
    choice("More…", "more"),
  ];
  return dialog.ask(first, ...others);
}
