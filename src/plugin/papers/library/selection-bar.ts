import { setIcon, setTooltip } from "obsidian";
import { counted } from "../../../core/text/wording";
import type { Source } from "../../../core/wiki/sources/source";
import { textButton } from "../../ui/controls";
import { actionsFor } from "./actions";

/** A narrow bar has room for this many labels, and a menu for the rest. */
const ACTIONS_WHEN_NARROW = 3;

/** Counts the list, and holds the actions for a selection. Its height never changes, so the rows do not jump. */
export class SelectionBar {
  readonly el = createDiv("litwiki-selection");
  private readonly allEl: HTMLInputElement;
  private readonly countEl: HTMLElement;
  private readonly buttons = new Map<string, HTMLElement>();

  constructor(
    selectAll: (isWanted: boolean) => void,
    act: (key: string) => void,
    showMenu: (at: { x: number; y: number }) => void,
  ) {
    const box = this.el.createEl("label", "litwiki-library-row-part");
    this.allEl = box.createEl("input", { type: "checkbox", attr: { "aria-label": "Select all" } });
    // A box that shows part of the list selected clears the selection, which a phone has no key for.
    this.allEl.addEventListener("click", () => selectAll(!this.el.hasClass("has-selection")));
    this.countEl = this.el.createDiv({ cls: "litwiki-selection-count", attr: { role: "status" } });
    const actionsEl = this.el.createDiv("litwiki-selection-actions");
    for (const [index, { key }] of actionsFor([])
      .filter(({ isInMenuOnly }) => !isInMenuOnly)
      .entries()) {
      const button = textButton(actionsEl, "", () => act(key), "clickable-icon");
      button.toggleClass("mod-wide", index >= ACTIONS_WHEN_NARROW);
      this.buttons.set(key, button);
    }
    const showMore = (): void => {
      const { left, bottom } = more.getBoundingClientRect();
      showMenu({ x: left, y: bottom });
    };
    const more = textButton(actionsEl, "More…", showMore, "clickable-icon");
    more.setAttr("aria-haspopup", "menu");
  }

  show(listed: number, selected: readonly Source[], place: string): void {
    this.el.toggle(listed > 0);
    this.el.toggleClass("has-selection", selected.length > 0);
    this.allEl.checked = selected.length > 0;
    this.allEl.indeterminate = selected.length > 0 && selected.length < listed;
    this.countEl.setText(selected.length > 0 ? `${selected.length} selected` : counted(listed, "paper") + place);
    for (const { key, label, icon } of actionsFor(selected)) {
      const button = this.buttons.get(key);
      if (!button || button.textContent === label) continue;
      button.empty();
      setIcon(button, icon);
      button.createSpan({ text: label });
      setTooltip(button, label);
    }
  }
}
