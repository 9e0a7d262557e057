import { type NewCorrection, keepCorrections } from "../../intake/capture/corrections";
import { Refusal } from "../../refusal";
import { counted, shortened } from "../../text/wording";
import { dismissedIn, setDismissed } from "../../upkeep/lint/dismissals";
import type { Wiki } from "../../wiki/wiki";
import type { Operation } from "../../wiki/wiki-draft";
import { acceptProse } from "../../writing/outputs/prose-job";
import { acceptConcept } from "./concept";
import { fileProposal } from "./pages/filing";
import { acceptPair } from "./pairs/accept";
import { acceptPaper } from "./paper/accept";
import type { Passage, Proposal } from "./proposal";
import { correctionsOf } from "./revision";

export interface Decided {
  /** Each that went through, with its page. The page is null for one that was turned down. */
  done: { id: string; path: string | null }[];
  /** Why each of the others could not be written. */
  failures: string[];
}

const ACCEPT = {
  paper: acceptPaper,
  concept: acceptConcept,
  pair: acceptPair,
  answer: fileProposal,
  thesis: fileProposal,
  suggestions: fileProposal,
  output: acceptProse,
};
const NAMES = {
  paper: "compile",
  concept: "synthesis",
  pair: "compare",
  answer: "query",
  thesis: "thesis",
  suggestions: "lint",
  output: "output",
};

/** Writes the items that the proposals still have, as one operation. One that cannot be written does not stop the others. */
export function acceptProposals(proposals: readonly Proposal[]): Operation<Decided> {
  return decideOn(proposals, true);
}

/** What is turned down is not proposed again, until the paper or the concept changes. */
export function declineProposals(proposals: readonly Proposal[]): Operation<Decided> {
  return decideOn(proposals, false);
}

/** While a proposal waits, its works may get other keys, and their copies other names. */
function relocated(wiki: Wiki, proposal: Proposal): Proposal {
  const moved = (passage: Passage): Passage => {
    const { of, copy } = passage;
    const source = wiki.sourceKnownAs(of);
    if (!source) return passage;
    if (copy === null || wiki.files.has(copy)) return { ...passage, of: source.key };
    const [only, other] = wiki.copiesOf(source).filter(({ path }) => path.endsWith(copy.slice(-3)));
    return { ...passage, of: source.key, ...(only && !other ? { copy: only.path } : { copy: null, subpath: "" }) };
  };
  return { ...proposal, items: proposal.items.map((item) => ({ ...item, passages: item.passages.map(moved) })) };
}

function decideOn(proposals: readonly Proposal[], isAccepted: boolean): Operation<Decided> {
  const [only] = proposals;
  return {
    name: only && proposals.every(({ kind }) => kind === only.kind) ? NAMES[only.kind] : "review",
    async run(draft) {
      const wiki = await draft.wiki();
      const result: Decided = { done: [], failures: [] };
      const pairs: string[] = [];
      const corrections: NewCorrection[] = [];
      for (const [index, proposal] of proposals.entries()) {
        await draft.task.step("Writing what was accepted", index, proposals.length);
        const { id, kind, title } = proposal;
        const restore = draft.checkpoint();
        try {
          const path = isAccepted ? await ACCEPT[kind](draft, wiki, relocated(wiki, proposal)) : null;
          if (!isAccepted && (kind === "paper" || kind === "concept"))
            await ACCEPT[kind](draft, wiki, { ...proposal, items: [] });
          // The writer would otherwise stop at it, and take back all the others.
          const locked = draft.changes().find((change) => wiki.files.get(change.path)?.isReadOnly);
          if (locked) throw new Refusal(`${locked.path} is read-only.`);
          if (kind === "pair") pairs.push(id);
          result.done.push({ id, path });
          const page = path ?? wiki.source(proposal.subject)?.path ?? "";
          corrections.push(...correctionsOf(proposal, { page, isAccepted, isBulk: proposals.length > 1 }));
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          restore();
          // What is gone cannot be noted as turned down, and must not wait for ever.
          if (isAccepted) result.failures.push(`${shortened(title, 60)}: ${error.message}`);
          else result.done.push({ id, path: null });
        }
      }
      await keepCorrections(draft, corrections);
      if (pairs.length > 0) await setDismissed(draft, [...dismissedIn(wiki), ...pairs]);
      const what =
        only && proposals.length === 1
          ? `the proposal on ${shortened(only.title, 80)}`
          : counted(result.done.length, "proposal");
      return { subject: `${isAccepted ? "accepted" : "turned down"} ${what}`, result };
    },
  };
}
