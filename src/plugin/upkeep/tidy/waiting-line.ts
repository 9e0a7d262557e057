import { counted, listed } from "../../../core/text/wording";
import type { Group } from "../../../core/upkeep/tidy/groups";
import type { LiveWiki } from "../../live-wiki";
import { textButton } from "../../ui/controls";
import type { Workbench } from "../../workbench";
import { tidyDuplicates } from "./dialog";

/** Says how many groups wait, and hides when none does. */
export class WaitingLine {
  private readonly el: HTMLElement;
  private readonly textEl: HTMLElement;

  constructor(parent: HTMLElement, bench: Workbench, live: LiveWiki) {
    this.el = parent.createDiv("litwiki-summary litwiki-tidy-waiting");
    this.textEl = this.el.createSpan();
    textButton(this.el, "Tidy…", () => tidyDuplicates(bench, live));
    this.el.hide();
  }

  show(groups: readonly Group[]): void {
    const conflicts = groups.filter(({ kind }) => kind === "conflict").length;
    const duplicates = groups.length - conflicts;
    const parts = [
      ...(conflicts > 0 ? [counted(conflicts, "sync conflict")] : []),
      ...(duplicates > 0 ? [`${counted(duplicates, "group")} of possible duplicates`] : []),
    ];
    this.textEl.setText(listed(parts));
    this.el.toggle(groups.length > 0);
  }
}
