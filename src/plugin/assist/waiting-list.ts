import type { Proposal } from "../../core/assist/proposal";
import { type Waiting, dropWaiting, listWaiting, readWaiting } from "../../core/assist/waiting";
import { Refusal } from "../../core/refusal";
import { capitalised, counted } from "../../core/text/wording";
import { growingList, textButton } from "../controls";
import type { LiveWiki } from "../live-wiki";
import { redraw } from "../sidebar/tab";
import type { Workbench } from "../workbench";
import { decide, reviewProposal } from "./run";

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
      if (inBulk.length > 1)
        textButton(summary, `Accept ${inBulk.length}…`, async () => decide(bench, live, await this.read(inBulk), true));
      const draw = (list: HTMLElement, entry: Waiting): void => {
        const open = async (): Promise<void> => {
          for (const proposal of await this.read([entry])) await reviewProposal(bench, live, proposal);
        };
        const row = textButton(list, "", open, "litwiki-row-button");
        row.createSpan({ cls: "litwiki-place", text: capitalised(entry.kind) });
        row.createSpan({ text: entry.title });
      };
      growingList(el, waiting, draw, { first: 8 });
    });
  }

  private async read(entries: readonly Waiting[]): Promise<Proposal[]> {
    const { cache } = this.live.open.host;
    const proposals: Proposal[] = [];
    for (const { id, title } of entries) {
      const proposal = await readWaiting(cache, id);
      if (!proposal) {
        await dropWaiting(cache, [id]).then(() => this.refresh());
        throw new Refusal(`The proposal on ${title} is no longer in this device's cache. Ask for it again.`);
      }
      proposals.push(proposal);
    }
    return proposals;
  }
}
