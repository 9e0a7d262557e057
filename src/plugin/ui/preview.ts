import type { App } from "obsidian";
import type { Change, Plan } from "../../core/changes/plan";
import { type DiffLine, describePlan, diffOf, shownChanges, titleMadeBy } from "../../core/changes/preview";
import { growingList } from "./controls";
import { FormDialog } from "./form";

const VERBS: Partial<Record<Change["kind"], string>> = { create: "New", edit: "Edit", move: "Move", trash: "Trash" };
const MARKS = { added: "+", removed: "−", same: "", gap: "⋯" };
const OPEN_AT_FIRST = 3;
const SHOWN_AT_FIRST = 60;
const MOST_LINES = 400;

/** Shows any plan as a diff, and says whether the user wants it. */
export async function confirmPlan(
  app: App,
  { title, button, plan, notes }: { title: string; button: string; plan: Plan; notes: readonly string[] },
): Promise<boolean> {
  const dialog = new FormDialog<true>(app, title, "litwiki-preview");
  const { contentEl } = dialog;
  contentEl.createEl("p", { text: `${describePlan(plan)}${plan.operation === "undo" ? "" : " It can be undone."}` });
  drawNotes(contentEl, notes);
  const changes = shownChanges(plan);
  // Of many new papers one wants to see the titles, and not the text of the first few.
  const isList = changes.slice(0, SHOWN_AT_FIRST).filter(titleMadeBy).length > OPEN_AT_FIRST;
  const opened = new Set(isList ? [] : changes.filter(hasDiff).slice(0, OPEN_AT_FIRST));
  growingList(contentEl, changes, (list, change) => drawChange(list, change, opened.has(change)), {
    first: SHOWN_AT_FIRST,
  });
  return (await dialog.ask({ label: button, answer: () => ({ value: true }) })) === true;
}

export function drawNotes(parent: HTMLElement, notes: readonly string[]): void {
  const draw = (list: HTMLElement, text: string): void => void list.createEl("p", { text });
  if (notes.length > 0) growingList(parent.createDiv("litwiki-preview-notes"), notes, draw, { first: 8 });
}

function hasDiff(change: Change): boolean {
  return change.kind === "edit" || (change.kind === "create" && typeof change.content === "string");
}

function drawChange(list: HTMLElement, change: Change, isOpen: boolean): void {
  const details = hasDiff(change) ? list.createEl("details", "litwiki-change") : null;
  const row = details?.createEl("summary") ?? list.createDiv("litwiki-change mod-plain");
  row.createSpan({ cls: `litwiki-change-kind mod-${change.kind}`, text: VERBS[change.kind] });
  row.createSpan({ text: change.kind === "move" ? `${change.from} → ${change.path}` : change.path });
  const title = titleMadeBy(change);
  if (title) row.createDiv({ cls: "litwiki-change-title", text: title, attr: { dir: "auto" } });
  if (!details) return;
  const drawOnce = (): void => {
    if (details.childElementCount === 1) drawDiffLines(details.createDiv("litwiki-diff"), diffOf(change));
  };
  details.addEventListener("toggle", drawOnce);
  details.open = isOpen;
  if (isOpen) drawOnce();
}

export function drawDiffLines(box: HTMLElement, lines: readonly DiffLine[]): void {
  const draw = (list: HTMLElement, { kind, text }: DiffLine): void => {
    const line = list.createDiv(`litwiki-diff-line mod-${kind}`);
    line.createSpan({ cls: "litwiki-diff-mark", text: MARKS[kind] });
    line.createSpan({ text });
  };
  growingList(box, lines, draw, { first: MOST_LINES });
}
