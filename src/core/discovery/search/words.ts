import { stem } from "porter2";
import type { Range } from "../../markdown/splice";
import { detached, fold } from "../../text/fold";

export interface Word extends Range {
  /** Without case or accents. */
  folded: string;
}

const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}ー";
const WORD = new RegExp(`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+`, "gu");

export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  eachWord(text, (folded, from, to) => words.push({ folded, from, to }));
  return words;
}

type TakeWord = (folded: string, from: number, to: number) => void;

/** Most words are plain ASCII, and are cut out here, many times faster than the pattern does it. */
export function eachWord(text: string, take: TakeWord): void {
  for (let at = 0; at < text.length; at++) {
    const from = at;
    let hasCapital = false;
    let isPlain = true;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if ((code >= 97 && code <= 122) || (code >= 48 && code <= 57)) continue;
      if (code >= 65 && code <= 90) hasCapital = true;
      else if (code > 127) isPlain = false;
      else break;
    }
    if (at === from) continue;
    const run = text.slice(from, at);
    if (isPlain) take(hasCapital ? run.toLowerCase() : run, from, at);
    else eachWordOfAnyScript(run, from, take);
  }
}

/** Scripts that are written without spaces give each pair of neighbouring characters as a word. */
function eachWordOfAnyScript(run: string, offset: number, take: TakeWord): void {
  for (const { 0: word, 1: unspaced, index } of run.matchAll(WORD)) {
    const length = unspaced === undefined ? word.length : Math.min(word.length, 2);
    for (let at = 0; at + length <= word.length; at++)
      take(fold(word.slice(at, at + length)), offset + index + at, offset + index + at + length);
  }
}

const stems = new Map<string, string>();
const MOST_STEMS = 50_000;

export function stemOfWord(folded: string): string {
  let known = stems.get(folded);
  if (known === undefined) {
    if (stems.size > MOST_STEMS) stems.clear();
    const word = detached(folded);
    stems.set(word, (known = /^[a-z]{3,40}$/.test(word) ? stem(word) : word));
  }
  return known;
}
