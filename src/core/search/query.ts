import { STOP_WORDS } from "../language/stop-words";
import { addTo, memoised, unique } from "../text/collections";
import { normaliseDoi, parseArxiv } from "../text/identifiers";
import type { Term } from "../wiki/term";
import { type Vocabulary, namesOf } from "../wiki/vocabulary/vocabulary";
import { conceptToken, wholeName } from "./documents";
import type { Matching, TextIndex } from "./text-index";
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

export function rank(index: TextIndex, vocabulary: Vocabulary, query: string): Ranking {
  const all = wordsOf(query).slice(0, MOST_WORDS);
  const words = all.filter(({ folded }) => !STOP_WORDS.has(folded));
  const ranking: Ranking = { scores: new Map(), stems: new Set(), terms: [], missing: [] };
  const add = (term: string, matching: Matching, weight: number): string[] => {
    const found = index.lookUp(term, matching);
    for (const { id, score, terms } of found) {
      ranking.scores.set(id, (ranking.scores.get(id) ?? 0) + score * weight);
      for (const stem of terms) ranking.stems.add(stem);
    }
    return found.flatMap(({ terms }) => terms);
  };

  const text = query.trim().replace(/^@/, "");
  const exactNames = unique([text, normaliseDoi(text), parseArxiv(text)?.id]).flatMap((name) =>
    name ? [wholeName(name)] : [],
  );
  if (exactNames.flatMap((name) => add(name, "exact", EXACT_NAME)).length > 0 && /\d/.test(text)) return ranking;

  const stems = all.map(({ folded }) => stemOfWord(folded));
  const unmatched = new Map<number, string>();
  for (const word of words) {
    const at = all.indexOf(word);
    const stem = stemOfWord(word.folded);
    const isKnown = add(stem, "exact", 1).length > 0;
    const mayBeUnfinished =
      word.to === query.length && word.folded.length >= (/^[a-z]/.test(stem) ? 2 : 1) && !/^\d+$/.test(stem);
    const completions = mayBeUnfinished ? add(stem, "prefix", isKnown ? UNFINISHED : 1) : [];
    if (isKnown || completions.length > 0) continue;
    const [correction] = /^\p{L}{4,}$/u.test(stem) ? add(stem, "typo", 1) : [];
    if (correction === undefined) unmatched.set(at, query.slice(word.from, word.to));
    else stems[at] = correction;
  }
  for (const { terms, length, start } of namedTerms(vocabulary, stems)) {
    for (const term of terms) add(conceptToken(term), "exact", length);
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
