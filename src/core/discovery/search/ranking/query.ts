import { STOP_WORDS } from "../../../language/stop-words";
import { addTo, memoised, unique } from "../../../text/collections";
import { compareText } from "../../../text/fold";
import { normaliseDoi, parseArxiv } from "../../../text/identifiers";
import type { Term } from "../../../wiki/vocabulary/term";
import { type Vocabulary, namesOf } from "../../../wiki/vocabulary/vocabulary";
import type { Depth, Indexes } from "../indexes";
import { conceptToken, wholeName } from "../pages/documents";
import { type Word, stemOfWord, wordsOf } from "../words";

export interface Ranking {
  /** By slot. */
  scores: Float64Array;
  /** The stem of each word that was ranked by, in the query's order. */
  words: string[];
  /** Some page has every one of them. */
  isOnOnePage: boolean;
  /** The index terms that matched, for marking. */
  stems: Set<string>;
  /** The vocabulary terms that the query names. */
  terms: Term[];
  /** The words, as typed, that nothing in the wiki matches. */
  missing: string[];
}

const MOST_WORDS = 300;
const LONGEST_NAME = 8;
/** A word that may be unfinished counts for less when it is also a word in its own right. */
const UNFINISHED = 0.3;
/** A key or an identifier settles the matter. */
const EXACT_NAME = 20;
const COPY_WEIGHT = 0.5;

/** Scores each page by the words that it has. */
export function rank(indexes: Indexes, vocabulary: Vocabulary, query: string, depth: Depth): Ranking {
  const { pages, spellings } = indexes;
  const ranking: Ranking = {
    scores: new Float64Array(pages.slotCount),
    words: [],
    stems: new Set(),
    terms: [],
    missing: [],
    isOnOnePage: true,
  };
  const [best, matched] = [new Float64Array(pages.slotCount), new Uint16Array(pages.slotCount)];
  const copySlots = depth === "deep" ? indexes.copies.papers.map((id) => pages.slotOf(id)) : [];
  let wordsMatched = 0;
  /** The terms are readings of one word, so a page scores by its best. Returns those that occur, commonest first. */
  const add = (readings: readonly string[], weight: number): string[] => {
    const touched: number[] = [];
    const found = unique(readings).map((term) => {
      let count = 0;
      lookUp(indexes, term, depth, copySlots, (slot, score) => {
        count++;
        if (best[slot] === 0) touched.push(slot);
        best[slot] = Math.max(score, best[slot] ?? 0);
      });
      return { term, count };
    });
    for (const slot of touched) {
      ranking.scores[slot] = (ranking.scores[slot] ?? 0) + (best[slot] ?? 0) * weight;
      best[slot] = 0;
      if (matched[slot] === wordsMatched) matched[slot] = wordsMatched + 1;
    }
    const occurring = found
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count || compareText(a.term, b.term));
    for (const { term } of occurring) ranking.stems.add(term);
    return occurring.map(({ term }) => term);
  };

  const text = query.trim().replace(/^@/, "");
  const exactNames = [text, normaliseDoi(text), parseArxiv(text)?.id].flatMap((name) =>
    name ? [wholeName(name)] : [],
  );
  if (add(exactNames, EXACT_NAME).length > 0 && /\d/.test(text)) return ranking;
  matched.fill(0);

  const words = wordsOf(query).slice(0, MOST_WORDS);
  const unmatched = new Map<number, string>();
  const stemOf = ({ folded, from, to }: Word, at: number): string => {
    const stem = stemOfWord(folded);
    const isKnown = add([stem], 1).length > 0;
    const mayBeUnfinished = to === query.length && /^([a-z]\w|[^\w])/.test(folded);
    const longer = mayBeUnfinished ? spellings.completions(folded).map(stemOfWord) : [];
    const [completion] = add(
      longer.filter((other) => other !== stem),
      isKnown ? UNFINISHED : 1,
    );
    if (isKnown || completion !== undefined) return isKnown ? stem : (completion ?? stem);
    // What looks like a slip may be a word that only a paper's text has.
    ranking.isOnOnePage = false;
    const [correction] = /^\p{L}{4,40}$/u.test(folded) ? add(spellings.corrections(folded).map(stemOfWord), 1) : [];
    if (correction === undefined) unmatched.set(at, query.slice(from, to));
    return correction ?? stem;
  };
  // A word that the query repeats counts once.
  const counted = new Map<string, string>();
  const stems = words.map((word, at) => {
    const stem = stemOfWord(word.folded);
    if (STOP_WORDS.has(word.folded)) return stem;
    if (!counted.has(stem)) {
      counted.set(stem, stemOf(word, at));
      wordsMatched++;
    }
    ranking.words.push(counted.get(stem) ?? stem);
    return counted.get(stem) ?? stem;
  });
  ranking.isOnOnePage &&= matched.some((count) => count >= wordsMatched);
  for (const { terms, length, start } of namedTerms(vocabulary, stems)) {
    add(terms.map(conceptToken), length);
    for (let at = start; at < start + length; at++) unmatched.delete(at);
    ranking.terms.push(...terms);
  }
  return { ...ranking, missing: unique(unmatched.values()) };
}

function lookUp(
  { pages, copies }: Indexes,
  term: string,
  depth: Depth,
  copySlots: readonly (number | undefined)[],
  take: (slot: number, score: number) => void,
): void {
  let least = Infinity;
  pages.lookUp(term, depth === "quick" ? "brief" : "whole", (slot, score) => {
    least = Math.min(least, score);
    take(slot, score);
  });
  if (depth !== "deep") return;
  // A page that names a word ranks above a text that only has it.
  copies.score(term, (paper, score) => {
    const slot = copySlots[paper];
    if (slot !== undefined) take(slot, COPY_WEIGHT * Math.min(score, least));
  });
}

/** Unlike tagging, this ignores case, since people type acronyms in lower case. */
function namedTerms(
  vocabulary: Vocabulary,
  stems: readonly string[],
): { terms: Term[]; start: number; length: number }[] {
  const found: { terms: Term[]; start: number; length: number }[] = [];
  for (let start = 0; start < stems.length; start++) {
    for (let length = Math.min(LONGEST_NAME, stems.length - start); length > 0; length--) {
      const name = stems.slice(start, start + length).join(" ");
      const terms = STOP_WORDS.has(name) && stems.length > 1 ? undefined : termsByName(vocabulary).get(name);
      if (!terms) continue;
      found.push({ terms: unique(terms), start, length });
      start += length - 1;
      break;
    }
  }
  return found;
}

const termsByName = memoised((vocabulary: Vocabulary) => {
  const terms = new Map<string, Term[]>();
  for (const term of vocabulary.terms) {
    for (const name of namesOf(term))
      addTo(
        terms,
        wordsOf(name)
          .map(({ folded }) => stemOfWord(folded))
          .join(" "),
        term,
      );
  }
  return terms;
});
