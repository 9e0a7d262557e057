import { compareText, foldedWords } from "../../../text/fold";
import { type Page, titleOf } from "../../../wiki/page";
import { sourceOf } from "../../../wiki/sources/source";

/** Meaning's share of a score. Below a half, no paper found by meaning alone passes the best by words. */
const SHARE = 0.4;
/** Models differ in the range of their cosines, so closeness runs from 1 for the nearest paper to 0 at this rank. */
const HORIZON = 200;
/** Every query has nearest papers, however far, so only this many may join the hits. */
const MOST_JOINING = 20;

/** The nearest papers, nearest first, each with a closeness above 0 and at most 1. */
export function nearest(cosines: readonly (readonly [path: string, cosine: number])[]): Map<string, number> {
  const ranked = cosines.toSorted((a, b) => b[1] - a[1] || compareText(a[0], b[0]));
  const top = ranked[0]?.[1] ?? 0;
  // One paper alone has nothing to be nearer than.
  const floor = ranked.length > 1 ? ((ranked[HORIZON] ?? ranked.at(-1))?.[1] ?? 0) : 0;
  return new Map(
    ranked.filter(([, cosine]) => cosine > floor).map(([path, cosine]) => [path, (cosine - floor) / (top - floor)]),
  );
}

export function joining(near: ReadonlyMap<string, number>): string[] {
  return [...near.keys()].slice(0, MOST_JOINING);
}

/**
 * Gives each entry a score from both rankings. They come in the order of their words' scores.
 * `closenessOf` is null for a page that has no vector, such as a concept's or a note, which keeps its words' score.
 */
export function fuse(
  entries: readonly { page: Page; score: number }[],
  closenessOf: (path: string) => number | null,
  query: string,
): void {
  const top = entries[0]?.score || 1;
  const typed = foldedWords(query);
  let isLeading = true;
  for (const entry of entries) {
    const byWords = entry.score / top;
    isLeading &&= isNamed(entry.page, typed);
    entry.score = isLeading ? 1 + byWords : (1 - SHARE) * byWords + SHARE * (closenessOf(entry.page.path) ?? byWords);
  }
}

/** By its title or its key, or by an author, with or without the year and words of the title. A name has no meaning. */
function isNamed(page: Page, typed: readonly string[]): boolean {
  const source = sourceOf(page);
  const title = titleOf(page);
  const names = source ? [title, source.key, ...source.record.formerKeys] : [title];
  if (names.some((name) => foldedWords(name).join(" ") === typed.join(" "))) return true;
  const { authors = [], year } = source?.work ?? {};
  const people = foldedWords(authors.map(({ given, family }) => `${given} ${family}`).join(" "));
  const known = new Set([...people, ...foldedWords(`${title} ${year ?? ""} et al and`)]);
  return typed.some((word) => people.includes(word)) && typed.every((word) => known.has(word));
}
