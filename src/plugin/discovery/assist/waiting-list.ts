import type { Proposal } from "../../../core/discovery/assist/proposal";
import { type Waiting, listWaiting } from "../../../core/discovery/assist/waiting";
import { capitalised, counted } from "../../../core/text/wording";
import type { LiveWiki } from "../../live-wiki";
import { redraw } from "../../sidebar/tab";
import { growingList, iconButton, textButton } from "../../ui/controls";
import { FormDialog } from "../../ui/form";
import type { Workbench } from "../../workbench";
import { choicesIn } from "./choices";
import { decide, requireWaiting, reviewWaiting } from "./run";

/** The summaries, syntheses, pairs and answers that wait for a yes. It hides when there are none. */
export class WaitingList {
  private readonly el: HTMLElement;

  constructor(
    parent: HTMLElement,
    private readonly bench: Workbench,
    private readonly live: LiveWiki,
  ) {
    this.el = parent.createDiv("litwiki-waiting");
    this.el.hide();
  }

  async refresh(): Promise<void> {
    const { el, bench, live } = this;
    const waiting = await listWaiting(live.open.host.cache);
    // A pair is never accepted unseen.
    const inBulk = waiting.filter(({ kind }) => kind === "paper" || kind === "concept");
    el.toggle(waiting.length > 0);
    redraw(el, () => {
      const summary = el.createDiv("litwiki-summary");
      summary.createSpan({ text: `${counted(waiting.length, "page")} to look over` });
      const buttons = summary.createDiv("litwiki-buttons");
      if (inBulk.length > 1) textButton(buttons, `Accept ${inBulk.length}…`, () => this.decideAll(inBulk, true));
      if (waiting.length > 1) iconButton(buttons, "x", "Reject all", () => this.rejectAll(waiting));
      const draw = (list: HTMLElement, entry: Waiting): void => {
        const row = textButton(list, "", () => reviewWaiting(bench, live, entry), "litwiki-row-button");
        row.createSpan({ cls: "litwiki-place", text: capitalised(entry.kind) });
        row.createSpan({ cls: "litwiki-waiting-title", text: entry.title });
      };
      growingList(el, waiting, draw, { first: 8 });
    });
  }

  private async rejectAll(entries: readonly Waiting[]): Promise<void> {
    const dialog = new FormDialog<true>(this.bench.app, `Reject ${entries.length} proposals`);
    dialog.contentEl.createEl("p", {
      text: "They are not proposed again until their papers change, or you ask for one afresh.",
    });
    if (await dialog.ask({ label: "Reject", answer: () => ({ value: true }) })) await this.decideAll(entries, false);
  }

  private async decideAll(entries: readonly Waiting[], isAccepted: boolean): Promise<void> {
    const { bench, live } = this;
    const proposals: Proposal[] = [];
    for (const entry of entries) {
      const proposal = await requireWaiting(bench, live, entry);
      proposals.push(choicesIn(live).get(entry.id)?.appliedTo(proposal) ?? proposal);
    }
    await decide(bench, live, proposals, isAccepted);
  }
}
