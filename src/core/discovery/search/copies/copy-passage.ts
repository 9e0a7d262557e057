import type { FullText } from "../../../formats/full-text";
import { fold } from "../../../text/fold";
import { splitSentences } from "../../../text/sentences";
import { type Marked, type Marker, bestPassage } from "../passage";
import { hasPhrase } from "../ranking/operators";

/** Stemming every word of a paper is too slow for a key press, so only so many paragraphs are read closely. */
const PARAGRAPHS_READ = 6;

/** The sentence of a copy that answers most of the query, with its PDF page. */
export function passageIn(
  text: FullText,
  stems: ReadonlySet<string>,
  marker: Marker,
  phrases: readonly string[] = [],
): Marked & { page: number | null } {
  // A stem's last letter may not be the word's, as in "estuari".
  const starts = [...stems].map((stem) => (stem.length > 3 ? stem.slice(0, -1) : stem));
  const heldIn = (words: string): number => {
    const folded = fold(words);
    return starts.filter((start) => folded.includes(start)).length;
  };
  const likely = text
    .flatMap(({ page, paragraphs }) =>
      paragraphs.flatMap(({ role, text: words }) => {
        const held = role === "body" || role === "heading" ? heldIn(words) : 0;
        const quoted = held === 0 ? [] : phrases.filter((phrase) => hasPhrase(words, phrase));
        // The sentence with a phrase is the one to show.
        const sentence =
          quoted.length === 0 ? undefined : splitSentences(words).find((each) => hasPhrase(each, quoted[0] ?? ""));
        return { page, words: sentence ?? words, held: held + quoted.length * starts.length };
      }),
    )
    .filter(({ held }) => held > 0)
    .sort((a, b) => b.held - a.held)
    .slice(0, phrases.length > 0 ? 1 : PARAGRAPHS_READ);
  const { part, ...passage } = bestPassage(
    likely.map(({ words }) => words),
    marker,
    heldIn,
  );
  return { ...passage, page: likely[part]?.page ?? null };
}
