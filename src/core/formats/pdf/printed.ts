import { foldedWords } from "../../text/fold";
import type { FullText } from "../full-text";

/** A cover sheet or two may come before the paper. */
const OPENING_PAGES = 3;

/** Whether a title is printed on the opening pages, outside the reference list. Case, spacing and punctuation do not count. */
export function printsTitle(text: FullText, title: string): boolean {
  const wanted = foldedWords(title).join("");
  return wanted !== "" && openingWords(text).join("").includes(wanted);
}

export function openingWords(text: FullText): string[] {
  const paragraphs = text.slice(0, OPENING_PAGES).flatMap((page) => page.paragraphs);
  return paragraphs.flatMap((paragraph) => (paragraph.role === "reference" ? [] : foldedWords(paragraph.text)));
}
