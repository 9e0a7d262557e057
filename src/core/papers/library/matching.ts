import type { Task } from "../../task";
import { memoised } from "../../text/collections";
import { fold } from "../../text/fold";
import { plainText } from "../../wiki/page";
import { storedName } from "../../wiki/sources/properties";
import type { Source } from "../../wiki/sources/source";
import { namedPeople } from "../../wiki/sources/work";
import type { Term } from "../../wiki/vocabulary/term";
import { namesOf } from "../../wiki/vocabulary/vocabulary";
import type { Wiki } from "../../wiki/wiki";
import { comparable, filingOf, withoutHash } from "./filing";
import type { Filter } from "./grammar";
import { type Places, type WordIndex, NOWHERE } from "./word-index";

/** Of a word in the title, the names and the rest. */
const WEIGHTS = [5, 4, 1] as const;

// A Source outlives the Wiki while its page is unchanged, so this is folded once, not for each keystroke or edit.
export const textsOf = memoised((source: Source) => {
  const { tags, folders } = filingOf(source);
  const people = namedPeople(source.work);
  const stored = people.map((person) => (person.organisation ? person.family : storedName(person))).join(" ; ");
  return {
    names: [stored, ...people.map(({ given, family }) => `${given} ${family}`)].map(fold).join("\n"),
    tags: tags.map(comparable).map(withoutHash),
    folders: folders.map(comparable),
  };
});

function placesIn(source: Source): Places {
  const { key, work, page, record } = source;
  const ids = [key, ...record.formerKeys, work.year, work.venue, work.doi, work.arxiv, work.pmid];
  const rest = [...ids, ...filingOf(source).tags, work.abstract, plainText(page.gist)];
  return [fold(work.title ?? ""), textsOf(source).names, rest.map((text) => fold(String(text ?? ""))).join("\n")];
}

/** Only for what an index cannot answer, since it holds a copy of every abstract. */
const keptPlaces = new WeakMap<Source, Places>();

export function keptPlacesIn(source: Source): Places {
  const places = keptPlaces.get(source) ?? placesIn(source);
  keptPlaces.set(source, places);
  return places;
}

export const termsIn = memoised((wiki: Wiki) => memoised((source: Source) => wiki.termsOf(source)));
export const foldedNames = memoised((term: Term) => fold([term.slug, ...namesOf(term)].join("\n")));

/** Does ahead of time, and in pieces, the work that the first filter would otherwise do at once. */
export async function prepareMatching(wiki: Wiki, words: WordIndex, task: Task): Promise<void> {
  for (const [index, source] of wiki.everySource.entries()) {
    await task.step("Reading the library", index, wiki.everySource.length);
    termsIn(wiki)(source);
    if (words.has(source)) continue;
    words.add(source, keptPlacesIn(source));
    keptPlaces.delete(source);
  }
}

/** Whether a filter has to look through every work's text. */
export function readsWords({ words, conditions }: Filter): boolean {
  return words.length > 0 || conditions.some(({ field }) => field === "lacks");
}

/** The sum of each word's best place in a work, or null when the work lacks one of them. */
export function wordScorer(wiki: Wiki, words: readonly string[], index?: WordIndex): (source: Source) => number | null {
  const termsOf = termsIn(wiki);
  const sought = words.map((word) => {
    const terms = new Set(wiki.vocabulary.terms.filter((term) => foldedNames(term).includes(word)));
    return { placeIn: placeFinder(word, index), terms, isSought: (term: Term) => terms.has(term) };
  });
  return (source) => {
    let score = 0;
    for (const { placeIn, terms, isSought } of sought) {
      const place = placeIn(source);
      if (place === NOWHERE && !(terms.size > 0 && termsOf(source).some(isSought))) return null;
      score += WEIGHTS[place === NOWHERE ? 2 : place] ?? 0;
    }
    return score;
  };
}

function placeFinder(word: string, index?: WordIndex): (source: Source) => number {
  const read = (source: Source): number => keptPlacesIn(source).findIndex((text) => text.includes(word));
  if (!index) return read;
  if (!word.includes(" ")) {
    const find = index.finder(word);
    return (source) => find(source) ?? read(source);
  }
  // A phrase is looked for only in the works that have all of its words.
  const parts = word.split(" ").map((part) => index.finder(part));
  return (source) => (parts.some((find) => find(source) === NOWHERE) ? NOWHERE : read(source));
}
