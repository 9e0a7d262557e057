import type { Item, PairRelation, Proposal } from "../../core/assist/proposal";
import { memoised } from "../../core/text/collections";
import type { LiveWiki } from "../live-wiki";

/** What the user has chosen in a proposal so far. It outlasts the dialog, so that they can go and read the evidence. */
export class Choices {
  relation: PairRelation | undefined;
  scrollTop = 0;
  /** By content, since a proposal is read from the cache each time and may have been made again. */
  private readonly unticked = new Set<string>();

  isTicked(item: Item): boolean {
    return !this.unticked.has(JSON.stringify(item));
  }

  tick(item: Item, isTicked: boolean): void {
    this.unticked[isTicked ? "delete" : "add"](JSON.stringify(item));
  }

  appliedTo(proposal: Proposal): Proposal {
    const items = proposal.items.filter((item) => this.isTicked(item));
    return { ...proposal, items, relation: this.relation ?? proposal.relation };
  }
}

/** By the proposal's id. */
export const choicesIn = memoised<LiveWiki, Map<string, Choices>>(() => new Map());
