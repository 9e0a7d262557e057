import type { KeptText, Unusable } from "../../../../evidence/kept-text/kept-texts";
import { isNegatingPrefix } from "../../../../evidence/quotations/anchor/negation";
import type { Verdict } from "../../../../evidence/quotations/verdict";
import { fold } from "../../../../text/fold";

// What another program's highlights are forgiven, since nobody typed them.

export const VIEWERS_READING = "the imported highlight has the page's words in a viewer's order or spacing";

/** A highlight is dragged by the letter, so it may start or end inside a word. Null when more than that differs. */
export function withWholeWords(highlight: string, paper: string): string | null {
  const at = paper.indexOf(highlight);
  if (at < 0) return null;
  const [before, after] = [paper.slice(0, at), paper.slice(at + highlight.length)];
  const isLetters = /^\p{L}*$/u.test(before) && /^\p{L}*[.,;:]?$/u.test(after);
  return isLetters && !isNegatingPrefix(before.toLowerCase()) && !after.startsWith("less") ? paper : null;
}

/** A viewer reads a table across, and parts words at soft hyphens. That is no misquotation, and no proof either. */
export function isViewersReading(
  highlight: string,
  { copy, nearest, fault }: Verdict & { verdict: "not-found" },
  texts: readonly (KeptText | Unusable)[],
  page: number | null,
): boolean {
  const kept = texts.find(({ path }) => path === copy.path);
  if (!kept || !("text" in kept) || fault !== null || nearest?.text.includes(highlight)) return false;
  const units = kept.text.filter((unit) => page === null || unit.page === page || unit.page === page + 1);
  const printed = squeezed(units.flatMap(({ paragraphs }) => paragraphs.map(({ text }) => text)).join(" "));
  if (printed.includes(squeezed(highlight))) return true;
  const words = highlight.split(/[-‐]? /).map(squeezed);
  return page !== null && !nearest?.showsChange && words.every((word) => printed.includes(word));
}

/** Without spaces, accents, or hyphens after letters. Signs and decimal points stay. */
function squeezed(text: string): string {
  return fold(text.replace(/[ˆ-˝\u00ad]/g, ""))
    .replace(/(\p{L}) ?[-‐](?!\d)/gu, "$1")
    .replace(/\s/g, "");
}
