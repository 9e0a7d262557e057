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
  const pattern = new RegExp(words.join("[^\\p{L}\\p{N}]{0,4}"), "giu");
  pattern.lastIndex = from;
  const match = pattern.exec(text);
  return match && { start: match.index, end: pattern.lastIndex };
}
