import { namesActivity, type WordClass } from "./word-classes";
import type { Clause, Word } from "./words";

/** A stretch of a clause that has the form of a term. */
export interface Phrase {
  key: string;
  start: number;
  end: number;
}

const LONGEST_PHRASE = 5;
const HEADS: readonly WordClass[] = ["light", "plain", "special"];

/** Every noun phrase of a clause, including those inside longer ones. */
export function phrasesOf(clause: Clause): Phrase[] {
  const phrases: Phrase[] = [];
  clause.forEach((first, start) => {
    if (!canBegin(first, clause[start + 1])) return;
    let key = "";
    for (let end = start + 1; end <= start + LONGEST_PHRASE; end++) {
      const word = clause[end - 1];
      // "Theory of mind" and "angle of attack" are terms; longer chains with "of" hardly ever are.
      const joins = end === start + 2 && word?.key === "of" && HEADS.includes(first.class);
      if (!word || (word.class === "break" && !joins) || (word.class === "empty" && end > start + 1)) break;
      key += word.key;
      if (canEnd(word, clause[end - 2], end - start)) phrases.push({ key, start, end });
    }
  });
  return phrases;
}

/** Whether nothing that could belong to the phrase comes before it. */
export function isOpenedAt(clause: Clause, start: number): boolean {
  const before = clause[start - 1];
  return (
    !before ||
    before.class === "break" ||
    before.class === "empty" ||
    (before.head.endsWith("ing") && before.class === "plain")
  );
}

/** Whether no noun follows that the phrase might only be describing. */
export function isClosedAt(clause: Clause, end: number): boolean {
  const after = clause[end];
  return !after || after.class === "break" || after.head.endsWith("ed");
}

export function isNoun(word: Word): boolean {
  return HEADS.includes(word.class);
}

function canBegin(word: Word, next: Word | undefined): boolean {
  if (word.class === "empty") {
    // "Question answering" is about questions; "results showing" is not about results.
    const isObject = next !== undefined && namesActivity(next.head) && word.text.toLowerCase() === word.head;
    return isObject || (word.key === "type" && next?.class === "symbol");
  }
  return word.class === "symbol" ? /^[\p{Lu}\p{sc=Greek}]/u.test(word.text) : word.class !== "break";
}

function canEnd(word: Word, before: Word | undefined, length: number): boolean {
  if (length === 1) return word.class === "special";
  return (
    isNoun(word) ||
    (length === 2 && word.class === "symbol" && before?.class === "special" && /^\p{Lu}/u.test(word.text))
  );
}
