import { stem } from "porter2";
import type { Range } from "../markdown/splice";
import { fold } from "../text/fold";

export interface Word extends Range {
  /** Without case or accents. */
  folded: string;
}

const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}ー";
const WORD = new RegExp(`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+`, "gu");

/** Scripts that are written without spaces give each pair of neighbouring characters as a word. */
export function wordsOf(text: string): Word[] {
  return [...text.matchAll(WORD)].flatMap(({ 0: word, 1: unspaced, index }) => {
    if (unspaced === undefined || word.length < 3)
      return [{ folded: fold(word), from: index, to: index + word.length }];
    return Array.from({ length: word.length - 1 }, (_, at) => {
      return { folded: fold(word.slice(at, at + 2)), from: index + at, to: index + at + 2 };
    });
  });
}

const stems = new Map<string, string>();
const MOST_STEMS = 200_000;

export function stemOfWord(folded: string): string {
  let known = stems.get(folded);
  if (known === undefined) {
    if (stems.size > MOST_STEMS) stems.clear();
    stems.set(folded, (known = /^[a-z]{3,40}$/.test(folded) ? stem(folded) : folded));
  }
  return known;
}
