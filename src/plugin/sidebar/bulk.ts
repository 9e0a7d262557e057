import { counted } from "../../core/text/wording";
import { redraw } from "./tab";

interface Selection {
  /** Of the rows that pass the filter. */
  ids: readonly string[];
  ticked: Set<string>;
  noun: string;
  onTickAll(): void;
}

/** "Select all", a count, and buttons that work while something is ticked. */
export function drawBulkBar(bar: HTMLElement, selection: Selection, addButtons: (buttons: HTMLElement) => void): void {
  const { ids, ticked, noun } = selection;
  const count = ids.filter((id) => ticked.has(id)).length;
  bar.toggle(ids.length > 0);
  redraw(bar, () => {
    const label = bar.createEl("label");
    const all = label.createEl("input", { type: "checkbox", attr: { "aria-label": "Select all" } });
    [all.checked, all.indeterminate] = [count === ids.length, count > 0 && count < ids.length];
    all.addEventListener("change", () => {
      for (const id of ids) ticked[all.checked ? "add" : "delete"](id);
      selection.onTickAll();
    });
    label.appendText(count === 0 ? counted(ids.length, noun) : `${count} of ${ids.length}`);
    const buttons = bar.createDiv("litwiki-buttons");
    addButtons(buttons);
    for (const button of buttons.findAll("button")) button.toggleAttribute("disabled", count === 0);
  });
}

export function tickBox(parent: HTMLElement, ticked: Set<string>, id: string, onChange: () => void): void {
  const box = parent.createEl("input", { type: "checkbox" });
  box.checked = ticked.has(id);
  box.addEventListener("change", () => {
    ticked[box.checked ? "add" : "delete"](id);
    onChange();
  });
}
