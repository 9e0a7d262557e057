import { wordsKey } from "../../../evidence/extracts/wording";
import { negationsIn } from "../../../evidence/quotations/anchor/negation";
import { searchWords } from "../../../services/asking/requests";
import { unique } from "../../../text/collections";
import { dismissedIn } from "../../../upkeep/lint/dismissals";
import { byYear, type Source } from "../../../wiki/sources/source";
import { retractionOf } from "../../../wiki/standing/notices";
import type { WikiDraft } from "../../../wiki/wiki-draft";
import { indexTermsOf } from "../../search/pages/documents";
import type { WikiSearch } from "../../search/search";
import { hasOnlyFiguresOf } from "../checks/figures";
import { idOf } from "../job";
import type { PairRelation, Passage } from "../proposal";
import { bestOf, weightOf } from "../reading/evidence";
import { abstractPassages, pagePassages } from "../reading/passages";

/** Two works' sentences about the same thing. The later work's is first. */
export interface Pair {
  subject: string;
  passages: [Passage, Passage];
  likeness: number;
}

interface Claim {
  source: Source;
  passage: Passage;
  /** In stems. */
  size: number;
}

const [CLAIMS_OF_A_PAPER, NEIGHBOURS, MOST_PAIRS] = [8, 10, 30];
/** For more papers than this, reading every abstract once is quicker than searching for each sentence. */
const FEW = 30;
const REPORTING =
  /\b(?:CI|confidence interval|odds ratio|vs|versus|respectively|mean|significant\w*|statistical\w*|results?|findings?|found|show\w*|suggest\w*|demonstrat\w+|indicat\w+|compared|conclu\w+)\b/gi;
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
  const [asked, claims] = [new Set(sources), [] as Claim[]];
  const others = sources.length > FEW ? wiki.sources : await neighboursOf(draft, search, sources);
  // Those that were not asked about come first, so that each claim need only look back.
  const pool = [...new Set(others.filter((source) => !asked.has(source))), ...asked];
  const holders = new Map<string, number[]>();
  const best = new Map<string, Pair>();
  for (const [index, source] of pool.entries()) {
    await draft.task.step("Comparing papers", index, pool.length);
    for (const passage of await claimsIn(draft, source)) {
      const stems = stemsOf(passage.text);
      const [counts, alike] = [new Uint8Array(claims.length), [] as number[]];
      for (const stem of stems) {
        const held = holders.get(stem) ?? [];
        if (asked.has(source))
          for (const at of held) if ((counts[at] = (counts[at] ?? 0) + 1) === LEAST_SHARED.words) alike.push(at);
        holders.set(stem, held);
        held.push(claims.length);
      }
      claims.push({ source, passage, size: stems.length });
      for (const at of alike) {
        const [other, shared] = [claims[at] as Claim, counts[at] ?? 0];
        if (other.source === source || shared < LEAST_SHARED.share * Math.min(stems.length, other.size)) continue;
        const passages: Pair["passages"] =
          byYear(source, other.source) < 0 ? [passage, other.passage] : [other.passage, passage];
        const [works, likeness] = [passages.map(({ of }) => of).join(" "), shared / Math.max(stems.length, other.size)];
        if (likeness <= (best.get(works)?.likeness ?? 0)) continue;
        const subject = `${works} ${passages.map(({ text }) => wordsKey(text)).join(" ")}`;
        if (!decided.has(idOf({ kind: "pair", subject }))) best.set(works, { subject, passages, likeness });
      }
    }
  }
  return [...best.values()].sort((a, b) => b.likeness - a.likeness).slice(0, MOST_PAIRS);
}

async function neighboursOf(draft: WikiDraft, search: WikiSearch, sources: readonly Source[]): Promise<Source[]> {
  const [wiki, found] = [await draft.wiki(), [] as Source[]];
  for (const [index, source] of sources.entries()) {
    for (const { text } of await claimsIn(draft, source)) {
      await draft.task.step("Looking for similar papers", index, sources.length);
      const { hits } = await search.ask(`${searchWords(text)} `, NEIGHBOURS + 1, undefined, "standard", undefined, 0);
      found.push(...hits.flatMap(({ path }) => wiki.sourceAt(path) ?? []));
    }
  }
  return found;
}

/** From the words alone: that one denies what the other speaks of, or opposite directions, suggest a contradiction. */
export function guessRelation({ passages: [{ text: a }, { text: b }] }: Pair): PairRelation {
  const leans = (text: string): number => Number(UP.test(text)) - Number(DOWN.test(text));
  const denies = (text: string, other: string): boolean => {
    const theirs = indexTermsOf(other);
    const clauses = text.replace(/\bnon-|\b(?:if|or) not\b|\bnot only\b/gi, "").split(/[,;(]| but /);
    return clauses.some((clause) => {
      const words = clause.split(" ");
      const at = words.findIndex((word) => negationsIn(word) > 0);
      return at >= 0 && indexTermsOf(words.slice(at).join(" ")).some((stem) => theirs.includes(stem));
    });
  };
  const isDenied = denies(a, b) !== denies(b, a);
  return isDenied !== leans(a) * leans(b) < 0 ? "contradicts" : isResult(a) && isResult(b) ? "result" : "claim";
}

export function isResult(text: string): boolean {
  return !hasOnlyFiguresOf(text, "");
}

/** Its extracts, and the sentences of its abstract that state a finding. A retracted work claims nothing. */
async function claimsIn(draft: WikiDraft, source: Source): Promise<Passage[]> {
  if (retractionOf(source)) return [];
  const extracts = (await pagePassages(draft, source.page)).filter(({ isNote }) => !isNote);
  const quoted = new Set(extracts.map(({ text }) => wordsKey(text)));
  const findings = abstractPassages(source).filter(
    (passage) => weightOf(passage) > 0 && !quoted.has(wordsKey(passage.text)),
  );
  return [...extracts, ...bestOf(findings, 3, weightOf)].slice(0, CLAIMS_OF_A_PAPER);
}

/** Any two results share the way in which they are reported, so that is left out. */
function stemsOf(text: string): string[] {
  return unique(indexTermsOf(text.replace(REPORTING, " "))).filter((stem) => !/^(?:\d+|[a-z])$/.test(stem));
}
