import { compareText, fold } from "../../text/fold";
import { EPONYMS, PLACES, PROPER_ADJECTIVES } from "../lexicon/proper-names";
import { singular } from "../plurals";
import { STOP_WORDS } from "../stop-words";
import { isCoined } from "./word-classes";
import { keyOf, type Clause, type Word } from "./words";

/** Learns from running text which words have capitals of their own, as opposed to a heading's or a sentence's. */
export class Casing {
  private readonly counts = new Map<string, Map<string, number>>();

  learn(clause: Clause): void {
    for (const { text, class: wordClass } of clause.slice(1)) {
      if (wordClass === "break") continue;
      const spellings = this.counts.get(text.toLowerCase()) ?? new Map<string, number>();
      this.counts.set(text.toLowerCase(), spellings.set(text, (spellings.get(text) ?? 0) + 1));
    }
  }

  /** A phrase as it would be written in the middle of a sentence. */
  natural(words: readonly Word[]): string {
    const isPlace = PLACES.has(keyOf(words));
    return words.map((word) => (isPlace ? capitalised(word.text) : this.naturalWord(word))).join(" ");
  }

  private naturalWord(word: Word): string {
    const lower = word.text.toLowerCase();
    const spellings = this.counts.get(lower);
    const isEveryday = word.class !== "special" && word.class !== "modifier" && word.class !== "symbol";
    if (spellings && !isEveryday && !isWellKnownName(word.head)) {
      // Authors capitalise what they define, so lower case is the stronger evidence.
      return (
        commonest(new Map([...spellings].map(([text, count]) => [text, text === lower ? count * 3 : count]))) ?? lower
      );
    }
    return word.text
      .split("-")
      .map((part) => {
        if (isCoined(part) || /^.$|'s$/u.test(part)) return part;
        return isWellKnownName(keyOfPart(part)) ? capitalised(part) : part.toLowerCase();
      })
      .join("-");
  }
}

/** Whether a text capitalises its words as headings do, and so says nothing about them. */
export function isTitleCase(clauses: readonly Clause[]): boolean {
  const words = clauses
    .flatMap((clause) => clause.slice(1))
    .filter(({ text }) => /^\p{L}{4}/u.test(text) && !STOP_WORDS.has(text.toLowerCase()));
  const everyday = words.filter((word) => word.class !== "special" && word.class !== "modifier");
  const capitals = (list: Word[]): number => list.filter(({ text }) => /^\p{Lu}/u.test(text)).length;
  return capitals(words) >= words.length * 0.7 || capitals(everyday) > Math.max(1, everyday.length * 0.3);
}

export function commonest<T extends string>(counts: ReadonlyMap<T, number>): T | undefined {
  return [...counts].sort(([a, m], [b, n]) => n - m || compareText(b, a))[0]?.[0];
}

function isWellKnownName(key: string): boolean {
  return EPONYMS.has(key) || PROPER_ADJECTIVES.has(key) || (PLACES.has(key) && key.length > 3);
}

function keyOfPart(part: string): string {
  return singular(fold(part));
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
