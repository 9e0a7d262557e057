import type { Task } from "../../task";
import { addTo, groupBy, memoised, unique } from "../../text/collections";
import { compareText, foldedWords } from "../../text/fold";
import type { Source } from "../../wiki/sources/source";
import { firstSurname, titleWeight } from "./clues";

const SHORTEST_TITLE = 13;
const LEAST_DICE = 0.84;
/** Two sets with that Dice coefficient share at least this part of each. */
const LEAST_SHARED = LEAST_DICE / (2 - LEAST_DICE);
const NUMBER = /^(\p{N}+|i{1,3}|iv|vi{0,3}|ix|x)$/u;

/** Pairs with one first author, years at most one apart, and titles that differ a little but in no number. */
export async function nearTitlePairs(sources: readonly Source[], task: Task): Promise<Source[][]> {
  const shelves = [...groupBy(sources, shelfOf)].flatMap(([name, shelf]) => (name && shelf.length > 1 ? [shelf] : []));
  const pairs: Source[][] = [];
  let done = 0;
  for (const shelf of shelves) {
    const counts = new Map<string, number>();
    for (const source of shelf) for (const gram of trigramsOf(source)) counts.set(gram, (counts.get(gram) ?? 0) + 1);
    const byRarity = (a: string, b: string): number => (counts.get(a) ?? 0) - (counts.get(b) ?? 0) || compareText(a, b);
    const holders = new Map<string, Source[]>();
    for (const source of shelf) {
      await task.step("Comparing titles", done++, sources.length);
      // Near titles must share one of their rarest trigrams, so a prolific author's are not all compared.
      const grams = [...trigramsOf(source)].sort(byRarity);
      const rarest = grams.slice(0, grams.length - Math.floor(LEAST_SHARED * grams.length) + 1);
      const candidates = unique(rarest.flatMap((gram) => holders.get(gram) ?? []));
      for (const other of candidates) if (areNear(source, other)) pairs.push([other, source]);
      for (const gram of rarest) addTo(holders, gram, source);
    }
  }
  return pairs;
}

/** Only works on one shelf can be near: "Part II" is never "Part I". */
const shelfOf = memoised(({ work }: Source): string | null => {
  const surname = firstSurname(work);
  if (surname === null || titleWeight(work) < SHORTEST_TITLE) return null;
  const numbers = foldedWords(work.title ?? "").filter((word) => NUMBER.test(word));
  return [surname, ...unique(numbers).sort(compareText)].join(" ");
});

const trigramsOf = memoised(({ work }: Source): Set<string> => {
  const letters = [...foldedWords(work.title ?? "").join("")];
  return new Set(letters.slice(2).map((_, index) => letters.slice(index, index + 3).join("")));
});

export function haveNearTitles(a: Source, b: Source): boolean {
  return shelfOf(a) !== null && shelfOf(a) === shelfOf(b) && areNear(a, b);
}

function areNear(a: Source, b: Source): boolean {
  if (a.work.year !== null && b.work.year !== null && Math.abs(a.work.year - b.work.year) > 1) return false;
  const [ours, theirs] = [trigramsOf(a), trigramsOf(b)];
  let shared = 0;
  for (const gram of ours) if (theirs.has(gram)) shared++;
  return (2 * shared) / (ours.size + theirs.size) >= LEAST_DICE;
}
