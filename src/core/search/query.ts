import { STOP_WORDS } from "../language/stop-words";
import { addTo, memoised, unique } from "../text/collections";
import { normaliseDoi, parseArxiv } from "../text/identifiers";
import type { Term } from "../wiki/term";
import { type Vocabulary, namesOf } from "../wiki/vocabulary/vocabulary";
import { conceptToken, wholeName } from "./documents";
import type { Spellings } from "./spellings";
import type { TextIndex } from "./text-index";
import { stemOfWord, wordsOf } from "./words";

export interface Ranking {
  scores: Map<string, number>;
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

export function rank(
  index: Pick<TextIndex, "lookUp">,
  spellings: Spellings,
  vocabulary: Vocabulary,
  query: string,
): Ranking {
  const ranking: Ranking = { scores: new Map(), stems: new Set(), terms: [], missing: [] };
  /** The terms are readings of one word, so a page scores by its best. Returns those that occur, commonest first. */
  const add = (readings: readonly string[], weight: number): string[] => {
    const found = unique(readings).map((term) => ({ term, pages: index.lookUp(term) }));
    const best = new Map<string, number>();
    for (const { id, score } of found.flatMap(({ pages }) => pages)) best.set(id, Math.max(score, best.get(id) ?? 0));
    for (const [id, score] of best) ranking.scores.set(id, (ranking.scores.get(id) ?? 0) + score * weight);
    const occurring = found.filter(({ pages }) => pages.length > 0).sort((a, b) => b.pages.length - a.pages.length);
    for (const { term } of occurring) ranking.stems.add(term);
    return occurring.map(({ term }) => term);
  };

  const text = query.trim().replace(/^@/, "");
  const exactNames = [text, normaliseDoi(text), parseArxiv(text)?.id].flatMap((name) =>
    name ? [wholeName(name)] : [],
  );
  if (add(exactNames, EXACT_NAME).length > 0 && /\d/.test(text)) return ranking;

  const words = wordsOf(query).slice(0, MOST_WORDS);
  const unmatched = new Map<number, string>();
  const stems = words.map(({ folded, from, to }, at) => {
    const stem = stemOfWord(folded);
    if (STOP_WORDS.has(folded)) return stem;
    const isKnown = add([stem], 1).length > 0;
    const mayBeUnfinished = to === query.length && /^([a-z]\w|[^\w])/.test(folded);
    const longer = mayBeUnfinished ? spellings.completions(folded).map(stemOfWord) : [];
    const [completion] = add(
      longer.filter((other) => other !== stem),
      isKnown ? UNFINISHED : 1,
    );
    if (isKnown || completion !== undefined) return isKnown ? stem : (completion ?? stem);
    const [correction] = /^\p{L}{4,40}$/u.test(folded) ? add(spellings.corrections(folded).map(stemOfWord), 1) : [];
    if (correction === undefined) unmatched.set(at, query.slice(from, to));
    return correction ?? stem;
  });
  for (const { terms, length, start } of namedTerms(vocabulary, stems)) {
    add(terms.map(conceptToken), length);
    for (let at = start; at < start + length; at++) unmatched.delete(at);
    ranking.terms.push(...terms);
  }
  return { ...ranking, missing: unique(unmatched.values()) };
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
