import { negationsIn } from "../../evidence/anchor/negation";
import { wordsKey } from "../../extracts/wording";
import { dismissedIn } from "../../lint/dismissals";
import { indexTermsOf } from "../../search/documents";
import type { WikiSearch } from "../../search/search";
import { searchWords } from "../../services/asking/requests";
import { byYear, type Source } from "../../wiki/source";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { bestOf, weightOf } from "../evidence";
import { hasOnlyFiguresOf } from "../figures";
import { idOf } from "../job";
import { abstractPassages, pagePassages } from "../passages";
import type { PairRelation, Passage } from "../proposal";

/** Two works' sentences about the same thing. The later work's is first. */
export interface Pair {
  subject: string;
  passages: [Passage, Passage];
  likeness: number;
}

const [CLAIMS_OF_A_PAPER, NEIGHBOURS, MOST_PAIRS] = [8, 4, 30];
/** Of the shorter sentence's words. */
const LEAST_SHARED = { words: 4, share: 0.45 };
const [UP, DOWN] = [
  /\b(increas|rais|ris(e|ing)|rose|higher|more|enhanc|improv|faster|larger|outperform|positive)/i,
  /\b(decreas|reduc|fall|fell|lower|less|fewer|impair|wors|slower|smaller|underperform|negative)/i,
];

/** The likeliest first, and one for any two works. Those that the user has decided on are left out. */
export async function findPairs(draft: WikiDraft, search: WikiSearch, sources: readonly Source[]): Promise<Pair[]> {
  const wiki = await draft.wiki();
  const decided = new Set(dismissedIn(wiki));
  const known = new Map<Source, Passage[]>();
  const claimsOf = async (source: Source): Promise<Passage[]> => {
    const claims = known.get(source) ?? (await claimsIn(draft, source));
    known.set(source, claims);
    return claims;
  };
  const best = new Map<string, Pair>();
  for (const [index, source] of sources.entries()) {
    for (const claim of await claimsOf(source)) {
      await draft.task.step("Comparing papers", index, sources.length);
      const { hits } = await search.ask(
        `${searchWords(claim.text)} `,
        NEIGHBOURS + 1,
        undefined,
        "standard",
        undefined,
        0,
      );
      for (const other of hits.flatMap(({ path }) => wiki.sourceAt(path) ?? []).filter((each) => each !== source)) {
        for (const theirs of await claimsOf(other)) {
          const passages: Pair["passages"] = byYear(source, other) < 0 ? [claim, theirs] : [theirs, claim];
          const [works, likeness] = [passages.map(({ of }) => of).join(" "), likenessOf(claim.text, theirs.text)];
          const subject = `${works} ${passages.map(({ text }) => wordsKey(text)).join(" ")}`;
          if (likeness > (best.get(works)?.likeness ?? 0) && !decided.has(idOf({ kind: "pair", subject })))
            best.set(works, { subject, passages, likeness });
        }
      }
    }
  }
  return [...best.values()].sort((a, b) => b.likeness - a.likeness).slice(0, MOST_PAIRS);
}

/** From the words alone: a denial on one side, or opposite directions, suggest a contradiction. */
export function guessRelation({ passages: [{ text: a }, { text: b }] }: Pair): PairRelation {
  const leans = (text: string): number => Number(UP.test(text)) - Number(DOWN.test(text));
  const isDenied = negationsIn(a) > 0 !== negationsIn(b) > 0;
  return isDenied !== leans(a) * leans(b) < 0 ? "contradicts" : isResult(a) && isResult(b) ? "result" : "claim";
}

export function isResult(text: string): boolean {
  return !hasOnlyFiguresOf(text, "");
}

/** Its extracts, and the sentences of its abstract that state a finding. */
async function claimsIn(draft: WikiDraft, source: Source): Promise<Passage[]> {
  const extracts = (await pagePassages(draft, source.page)).filter(({ isNote }) => !isNote);
  const quoted = new Set(extracts.map(({ text }) => wordsKey(text)));
  const findings = abstractPassages(source).filter(
    (passage) => weightOf(passage) > 0 && !quoted.has(wordsKey(passage.text)),
  );
  return [...extracts, ...bestOf(findings, 3, weightOf)].slice(0, CLAIMS_OF_A_PAPER);
}

function likenessOf(a: string, b: string): number {
  const [ours, theirs] = [new Set(indexTermsOf(a)), new Set(indexTermsOf(b))];
  const shared = [...ours].filter((word) => theirs.has(word)).length;
  const isEnough = shared >= LEAST_SHARED.words && shared >= LEAST_SHARED.share * Math.min(ours.size, theirs.size);
  return isEnough ? shared / Math.max(ours.size, theirs.size) : 0;
}
