import { isParticle } from "../../../wiki/people";
import type { Sheet } from "./rows";

/** How the paper's own text writes a word, by its lower case. It tells words from names and acronyms in any language. */
export type Spellings = ReadonlyMap<string, string>;

const MINOR = /^(?:an?|and|as|at|but|by|for|from|in|into|of|on|or|the|to|via|with)$/;
const WORD = /[\p{L}\p{M}\d]+/gu;

export function spellingsIn(sheets: readonly Sheet[]): Spellings {
  const spellings = new Map<string, string>();
  for (const { text } of sheets.flatMap(({ rows }) => rows)) {
    if (/@|www\.|http/.test(text) || !/\p{Ll}{3}/u.test(text)) continue;
    for (const word of text.match(WORD) ?? []) {
      const lower = word.toLowerCase();
      if (word === lower || !spellings.has(lower)) spellings.set(lower, word);
    }
  }
  return spellings;
}

export function isCommonWord(word: string, spellings: Spellings): boolean {
  return spellings.get(word.toLowerCase()) === word.toLowerCase();
}

function isShouted(text: string): boolean {
  const capitals = text.match(/\p{Lu}/gu)?.length ?? 0;
  return capitals > 0 && (text.match(/\p{Ll}/gu)?.length ?? 0) * 10 < capitals;
}

function capitalised(word: string): string {
  return word.charAt(0) + word.slice(1).toLowerCase();
}

/** A title in capitals, in title case. What may be an acronym stays as it is. */
export function calmTitle(title: string, spellings: Spellings): string {
  if (!isShouted(title) || !title.includes(" ")) return title;
  return title.replace(WORD, (word, at: number) => {
    const [lower, before] = [word.toLowerCase(), title.slice(0, at)];
    const seen = spellings.get(lower);
    if (lower === "s" && /['’]$/.test(before)) return lower;
    if (MINOR.test(lower)) return /(?:^|[:.?!—–] ?)$/.test(before) ? capitalised(word) : lower;
    if (/[\d\p{Ll}]/u.test(word) || /^[IVX]+$/.test(word)) return word;
    if (seen !== undefined) return seen === lower ? capitalised(word) : seen;
    return word.length <= 3 || !/[AEIOUY\P{ASCII}]/u.test(word) ? word : capitalised(word);
  });
}

/** "IDA VAN DER MOOR" and "Ida MOOR" in the usual case. Initials such as the "IJ" of "Vale IJ" stay. */
export function calmName(name: string): string {
  const isAll = isShouted(name);
  const words = name.split(" ");
  const calm = words.map((word, index) => {
    const isInner = index > 0 && index < words.length - 1;
    if (isAll && isInner && word.length > 1 && !word.endsWith(".") && isParticle(word.toLowerCase()))
      return word.toLowerCase();
    if (/^(?:II|III|IV)$/.test(word) || (word.length <= 2 && (!isAll || !/[AEIOU]/.test(word)))) return word;
    if (!isAll && index === 0 && word.length === 3 && !/[AEIOU]/.test(word)) return word;
    return word
      .replace(/[\p{Lu}\p{M}]{2,}/gu, capitalised)
      .replace(/^Mc\p{Ll}/u, (start) => `Mc${start.charAt(2).toUpperCase()}`);
  });
  return calm.join(" ");
}
