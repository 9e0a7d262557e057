import type { FullText } from "../formats/full-text";
import { fold } from "../text/fold";
import { type Marked, type Marker, bestPassage } from "./passage";

/** Stemming every word of a paper is too slow for a key press, so only so many paragraphs are read closely. */
const PARAGRAPHS_READ = 6;

/** The sentence of a copy that answers most of the query, with its PDF page. */
export function passageIn(
  text: FullText,
  stems: ReadonlySet<string>,
  marker: Marker,
): Marked & { page: number | null } {
  // A stem's last letter may not be the word's, as in "estuari".
  const starts = [...stems].map((stem) => (stem.length > 3 ? stem.slice(0, -1) : stem));
  const likely = text
    .flatMap(({ page, paragraphs }) =>
      paragraphs.flatMap(({ role, text: words }) => {
        const folded = role === "body" || role === "heading" ? fold(words) : "";
        return { page, words, held: starts.filter((start) => folded.includes(start)).length };
      }),
    )
    .filter(({ held }) => held > 0)
    .sort((a, b) => b.held - a.held)
    .slice(0, PARAGRAPHS_READ);
  const { part, ...passage } = bestPassage(
    likely.map(({ words }) => words),
    marker,
  );
  return { ...passage, page: likely[part]?.page ?? null };
}
