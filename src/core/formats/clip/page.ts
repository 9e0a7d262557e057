import { fold } from "../../text/fold";
import type { Fields } from "./header";
import type { Outline } from "./outline";
import type { Site } from "./sites";

/** A clip taken apart: what each field of the work is then read from. */
export interface Page {
  properties: Fields;
  /** The labelled lines before the paper's text, and the page's own BibTeX entry. */
  facts: Fields;
  outline: Outline;
  site: Site;
  title: string | null;
  warn: (sentence: string) => void;
}

/** Only the folded letters and digits, which survive lost spaces and changed punctuation. */
export function letters(text: string): string {
  return fold(text).replace(/[^\p{L}\p{N}]/gu, "");
}

/** Where a title stands in a text, whatever became of its spaces and punctuation. */
export function findTitle(text: string, title: string | null, from = 0): { start: number; end: number } | null {
  const words = title?.slice(0, 400).match(/[\p{L}\p{N}]+/gu);
  if (!words) return null;
  // A pattern for the whole title would take milliseconds to compile.
  const opening = new RegExp(words[0], "giu");
  opening.lastIndex = from;
  for (const { 0: word, index: start } of text.matchAll(opening)) {
    const end = endOfWords(text, start + word.length, words.slice(1));
    if (end !== null) return { start, end };
  }
  return null;
}

const BETWEEN_WORDS = /[^\p{L}\p{N}]{0,4}/uy;

function endOfWords(text: string, from: number, words: readonly string[]): number | null {
  let at = from;
  for (const word of words) {
    BETWEEN_WORDS.lastIndex = at;
    at += (BETWEEN_WORDS.exec(text)?.[0].length ?? 0) + word.length;
    if (text.slice(at - word.length, at).toUpperCase() !== word.toUpperCase()) return null;
  }
  return at;
}
