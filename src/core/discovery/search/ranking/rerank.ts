import { addTo } from "../../../text/collections";
import type { TextIndex } from "../pages/text-index";

export interface Scored {
  slot: number;
  score: number;
}

/** Two words of the query count again when they are next to each other, and when they are within a few words. */
const PROXIMITY = { adjacent: 0.2, near: 0.2, within: 4 };
/** The best pages lend their most telling words. One that trails the first lends very little, by this power. */
const FEEDBACK = { pages: 10, terms: 40, power: 6 };
const MOST_PAIRS = 40;

/** Raises the pages in which the query's words stand together. `stems` are in the query's order. */
export function addProximity(index: TextIndex, found: readonly Scored[], stems: readonly string[]): void {
  const numbers = stems.slice(0, MOST_PAIRS + 1).map((stem) => index.numberOf(stem) ?? -1);
  const wanted = new Set(numbers);
  if (wanted.size < 2) return;
  for (const page of found) {
    const prose = index.proseAt(page.slot);
    const places = new Map<number, number[]>();
    for (const number of wanted) {
      for (let at = prose.indexOf(number); at >= 0; at = prose.indexOf(number, at + 1)) addTo(places, number, at);
    }
    numbers.slice(1).forEach((second, pair) => {
      const first = numbers[pair] ?? 0;
      const [firsts, seconds] = [places.get(first), places.get(second)];
      if (!firsts || !seconds || first === second) return;
      const [adjacent, near] = countPairs(firsts, seconds);
      const together =
        PROXIMITY.adjacent * index.saturated(adjacent, page.slot) + PROXIMITY.near * index.saturated(near, page.slot);
      page.score += together * Math.min(index.rarity(first), index.rarity(second));
    });
  }
}

/** Raises the pages that are worded like the best ones. It only reorders, so every hit still has a word of the query. */
export function addFeedback(index: TextIndex, found: readonly Scored[], weight: number): void {
  const best = found.toSorted((a, b) => b.score - a.score).slice(0, FEEDBACK.pages);
  const top = best[0]?.score ?? 0;
  const lent = tellingTerms(
    index,
    best.map(({ slot, score }) => ({ slot, score: (score / top) ** FEEDBACK.power })),
  );
  const likeness = likenessTo(index, lent);
  for (const page of found) page.score += weight * (likeness[page.slot] ?? 0);
}

/** The words that best tell some pages from the rest, each page counting by its score. Their shares add up to one. */
export function tellingTerms(index: TextIndex, pages: readonly Scored[]): Map<number, number> {
  const weights = new Map<number, number>();
  for (const { slot, score } of pages) {
    const prose = new Set(index.proseAt(slot));
    index.termsAt(slot, "whole", (number, count) => {
      if (!prose.has(number) || index.pagesWith(number) < 2) return;
      weights.set(number, (weights.get(number) ?? 0) + score * index.saturated(count, slot) * index.rarity(number));
    });
  }
  const ranked = [...weights].sort((a, b) => b[1] - a[1]);
  // Terms are numbered as they arrive, so a cut among equals would depend on the order of indexing.
  const best = ranked.filter(([, weight]) => weight > (ranked[FEEDBACK.terms]?.[1] ?? 0));
  const total = best.reduce((sum, [, weight]) => sum + weight, 0);
  return new Map(best.map(([number, weight]) => [number, weight / total]));
}

/** By slot. */
export function likenessTo(index: TextIndex, terms: ReadonlyMap<number, number>): Float64Array {
  const sums = new Float64Array(index.slotCount);
  for (const [number, share] of terms)
    index.lookUp(number, "whole", (slot, score) => ((sums[slot] as number) += share * score));
  return sums;
}

/** How many of the first places have one of the second straight after them, and how many have one near. Both are in order. */
function countPairs(firsts: readonly number[], seconds: readonly number[]): [adjacent: number, near: number] {
  let [adjacent, near, from] = [0, 0, 0];
  for (const at of firsts) {
    while ((seconds[from] ?? Infinity) < at - PROXIMITY.within) from++;
    const around = seconds.slice(from, from + 2 * PROXIMITY.within);
    if ((around[0] ?? Infinity) <= at + PROXIMITY.within) near++;
    if (around.includes(at + 1)) adjacent++;
  }
  return [adjacent, near];
}
