import { type Extract, readExtracts } from "../../../wiki/sources/extracts";
import { withComment } from "../own-lines";
import { lettersIn } from "./as-extracts";

interface Passage {
  page: number | null;
  text: string;
  comment?: string | null;
}

/** Two programs' readings of one highlight differ by a word at either end. */
const SAME_SHARE = 0.8;

/** Puts the note of each highlight whose words the page has on that extract. `absent` are the other highlights. */
export function withNotesOnPresent<T extends Passage>(
  text: string,
  highlights: readonly T[],
  counts: (extract: Extract) => boolean = () => true,
): { text: string; absent: T[]; noted: number } {
  const present = (highlights.length > 0 ? readExtracts(text) : []).map((extract) => {
    const words = counts(extract) ? extract.quotations.map((each) => each.text) : [];
    return { page: extract.page, letters: lettersIn(words.join(" ")) };
  });
  const result = { text, absent: [] as T[], noted: 0 };
  for (const highlight of highlights) {
    const [{ page, comment }, letters, before] = [highlight, lettersIn(highlight.text), result.text];
    const index = present.findIndex(
      (other) => letters !== "" && (other.page ?? page) === (page ?? other.page) && areSame(other.letters, letters),
    );
    if (index < 0) result.absent.push(highlight);
    else if (comment) result.text = withComment(before, index, comment);
    if (result.text !== before) result.noted++;
  }
  return result;
}

function areSame(a: string, b: string): boolean {
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  if (shorter.length < longer.length * SAME_SHARE) return false;
  // A viewer copies the marks of citations, which the paper's own wording leaves out.
  const bare = (letters: string): string => letters.replace(/\d/g, "") || letters;
  const trim = shorter.length >= 60 ? 8 : 0;
  return trim === 0 ? longer.includes(shorter) : bare(longer).includes(bare(shorter.slice(trim, -trim)));
}
