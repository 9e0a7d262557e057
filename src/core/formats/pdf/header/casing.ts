import { isParticle } from "../../../wiki/sources/people";
import type { Sheet } from "./rows";

/** How the paper's own text writes a word, by its lower case. It tells words from names and acronyms in any language. */
export type Spellings = ReadonlyMap<string, string>;

const MINOR = /^(?:an?|and|as|at|but|by|for|from|in|into|of|on|or|the|to|via|with)$/;
const SHORT = /^(?:new|old|its|is|are|not|no|can|do|we|our|how|why|one|two|law|war|use|age|art|sea|sun|low|all)$/;
/** Two capitals after a given name are initials, unless they spell one of these family names. */
const SHORT_FAMILY = /^(?:LI|WU|XU|YU|HE|MA|LU|HU|DU|SU|GU|FU|NG|YE|QI|LE|HO|KO|OH)$/;
const WORD = /[\p{L}\p{M}\d]+/gu;

export function spellingsIn(sheets: readonly Sheet[]): Spellings {
  const spellings = new Map<string, string>();
  for (const { text } of sheets.flatMap(({ rows }) => rows)) {
    if (/@|www\.|http|\.(?:com|org|edu|io)\b|^\S*$|^\{/.test(text) || !/\p{Ll}{3}/u.test(text)) continue;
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
    if (SHORT.test(lower)) return capitalised(word);
    if (seen !== undefined && (seen !== word || word.length <= 6)) return seen === lower ? capitalised(word) : seen;
    return word.length <= 3 || !/[AEIOUY\P{ASCII}]/u.test(word) ? word : capitalised(word);
  });
}

/** "IDA VAN DER MOOR" and "Ida MOOR" in the usual case. Initials such as the "IJ" of "Vale IJ" stay. */
export function calmName(name: string): string {
  const isAll = isShouted(name);
  const words = name.split(" ");
  const isFamily = (word: string): boolean =>
    /^[\p{Lu}\p{M}'’-]+$/u.test(word) && (SHORT_FAMILY.test(word) || (word.length > 2 && /[AEIOU]/.test(word)));
  const family = words.filter(
    (word) => isFamily(word) || (word.length > 1 && isShouted(word) && isParticle(word.toLowerCase())),
  );
  const given = words.filter((word) => !family.includes(word));
  // Capitals single out the family name, wherever it stands: "ZHANG Wei", "Ida VALE MOOR".
  if (
    !name.includes(",") &&
    family.some(isFamily) &&
    given.some((word) => /\p{Lu}\p{Ll}/u.test(word)) &&
    !given.some((word) => isParticle(word))
  )
    return `${family.join(" ").replace(/[\p{Lu}\p{M}]{2,}/gu, capitalised)}, ${given.join(" ")}`;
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
