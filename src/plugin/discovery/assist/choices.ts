import type { Item, PairRelation, Proposal } from "../../../core/discovery/assist/proposal";
import { revised } from "../../../core/discovery/assist/revision";
import { memoised } from "../../../core/text/collections";
import type { LiveWiki } from "../../live-wiki";

/** What the user has chosen in a proposal so far. It outlasts the dialog, so that they can go and read the evidence. */
export class Choices {
  relation: PairRelation | undefined;
  scrollTop = 0;
  reason = "";
  /** By content, since a proposal is read from the cache each time and may have been made again. */
  private readonly unticked = new Set<string>();
  private readonly wordings = new Map<string, string>();

  isTicked(item: Item): boolean {
    return !this.unticked.has(JSON.stringify(item));
  }

  tick(item: Item, isTicked: boolean): void {
    this.unticked[isTicked ? "delete" : "add"](JSON.stringify(item));
  }

  wordingOf(item: Item): string | undefined {
    return this.wordings.get(JSON.stringify(item));
  }

  reword(item: Item, text: string): void {
    this.wordings.set(JSON.stringify(item), text);
  }

  appliedTo(proposal: Proposal): Proposal {
    return revised(proposal, this);
  }
}

/** By the proposal's id. */
export const choicesIn = memoised<LiveWiki, Map<string, Choices>>(() => new Map());
