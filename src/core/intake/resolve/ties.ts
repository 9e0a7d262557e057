import type { Candidate } from "../../services/service";
import { foldedWords } from "../../text/fold";
import { isPreprint } from "../../wiki/sources/preprints";
import type { Work } from "../../wiki/sources/work";
import { SMALL_WORD } from "./changed-words";
import type { IdentityCheck } from "./identity-check";

/** Fewer could be an author's initials. */
const FEWEST_VENUE_LETTERS = 3;

/**
 * Of records that all pass, those that fit best, one for each place of publication. More than one is a tie.
 * `cited` is a text that may give the venue, the volume and the pages.
 */
export function bestFitting<T extends { candidate: Candidate; check: IdentityCheck }>(
  passing: readonly T[],
  cited: string,
): T[] {
  const published = passing.filter(({ candidate }) => candidate.publishedAs === null && !isPreprint(candidate.work));
  const words = foldedWords(cited);
  const ranked = (published.length > 0 ? published : passing)
    .map((each) => ({ each, fit: fitOf(each.candidate.work, words), similarity: each.check.similarity }))
    .sort((a, b) => b.fit - a.fit || b.similarity - a.similarity);
  const [top] = ranked;
  const best = ranked.filter(({ fit, similarity }) => fit === top?.fit && similarity === top.similarity);
  const places = best.map(({ each }) => foldedWords(placeOf(each.candidate.work)).join(" "));
  return best.filter((_, index) => places.indexOf(places[index] ?? "") === index).map(({ each }) => each);
}

export function placeOf({ venue, volume, pages }: Work): string {
  return [venue, volume, pages].filter(Boolean).join(", ");
}

function fitOf({ title, venue, volume, pages }: Work, cited: readonly string[]): number {
  const words = [...cited];
  for (const word of foldedWords(title ?? "")) if (words.includes(word)) words[words.indexOf(word)] = "-";
  const name = foldedWords(venue ?? "");
  const isNamed = words.some((_, start) => namesVenue(words.slice(start, start + name.length), name));
  const numbers = [volume, pages].filter((value) => words.includes(foldedWords(value ?? "")[0] ?? ""));
  // Of two names that both stand there, the longer holds the shorter.
  return (isNamed ? 2 + name.length / 100 : 0) + numbers.length;
}

/** Whether words open with a venue's name, in full or abbreviated. */
function namesVenue(words: readonly string[], name: readonly string[]): boolean {
  let at = 0;
  for (const [index, part] of name.entries()) {
    if (part.startsWith(words[at] ?? "-")) at++;
    else if (!SMALL_WORD.test(part) || index === name.length - 1) return false;
  }
  return words.slice(0, at).join("").length >= FEWEST_VENUE_LETTERS;
}
