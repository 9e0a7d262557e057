import { compareText, fold } from "../../text/fold";
import { capitalised } from "../../text/wording";
import { HEAD_NOUNS } from "../lexicon/kinds";
import { EPONYMS, PLACES, PROPER_ADJECTIVES } from "../lexicon/proper-names";
import { singular } from "../plurals";
import { STOP_WORDS } from "../stop-words";
import { tokenize } from "../tokens";
import { classOf, isCoined } from "./word-classes";
import { keyOf, type Clause, type Word } from "./words";

export const COMMON_NOUN_ENDING =
  /[a-z]{4}(?:[st]ions?|ments?|ing|ics|ity|ities|ness|ology|ologies|scopy|graphy|emia|itis)$/;

const COMMON_HEADS = (["method", "system", "quantity", "process", "substance", "bodyPart", "molecule"] as const).map(
  (kind) => HEAD_NOUNS[kind],
);

/** Learns from running text which words have capitals of their own, as opposed to a heading's or a sentence's. */
export class Casing {
  private readonly counts = new Map<string, Map<string, number>>();

  learn(clause: Clause): void {
    for (const [index, { text, class: wordClass }] of clause.entries()) {
      // Beside a capitalised everyday word, a plural's capital belongs to a quoted title or to a name being defined.
      const isQuoted =
        (index > 1 && isNeedlesslyCapitalised(clause[index - 1])) || isNeedlesslyCapitalised(clause[index + 1]);
      if (index === 0 || wordClass === "break" || (isQuoted && /^\p{Lu}\p{Ll}+s$/u.test(text))) continue;
      const spellings = this.counts.get(text.toLowerCase()) ?? new Map<string, number>();
      this.counts.set(text.toLowerCase(), spellings.set(text, (spellings.get(text) ?? 0) + 1));
    }
  }

  /** A phrase as it would be written in the middle of a sentence. */
  natural(words: readonly Word[]): string {
    const isPlace = PLACES.has(keyOf(words));
    const texts = words.map((word) => (isPlace ? capitalised(word.text) : this.naturalWord(word)));
    // A given name may only ever have opened a sentence, but the surname after it shows what it is.
    const [first] = words;
    const isGivenName =
      first?.class === "special" &&
      !this.counts.has(first.text.toLowerCase()) &&
      words.length === 2 &&
      /^\p{Lu}\p{Ll}+$/u.test(texts[1] ?? "");
    const name = (isGivenName ? [first.text, texts[1]] : texts).join(" ");
    return name.replace(/^(?:north|south|east|west)(?= \p{Lu}\p{Ll})/u, capitalised);
  }

  private naturalWord({ text }: Word): string {
    if (text.length === 1) return text;
    const lower = text.toLowerCase();
    // Authors capitalise what they define, so lower case is the stronger evidence.
    const weighed = [...(this.counts.get(lower) ?? [])].map(([seen, count]): [string, number] => [
      seen,
      seen === lower ? count * 2 : count,
    ]);
    const usual = commonest(new Map(weighed));
    return (usual ?? text)
      .split("-")
      .map((part) => naturalPart(part, usual !== undefined))
      .join("-");
  }
}

function isNeedlesslyCapitalised(word: Word | undefined): boolean {
  if (!word || !/^\p{Lu}\p{Ll}{2}/u.test(word.text)) return false;
  return word.class !== "special" && word.class !== "break" && !isWellKnownName(word.head);
}

function naturalPart(part: string, wasSeenInSentence: boolean): string {
  if (isCoined(part) || /^.$|'s$/u.test(part)) return part;
  if (isWellKnownName(singular(fold(part)))) return capitalised(part);
  const wordClass = classOf(part, tokenize(part));
  const isCommonNoun = COMMON_NOUN_ENDING.test(part) || COMMON_HEADS.some((nouns) => nouns?.has(singular(fold(part))));
  const canBeName = wordClass === "special" || (wordClass === "modifier" && part.endsWith("an")) || part.length === 2;
  return wasSeenInSentence && canBeName && !isCommonNoun ? part : part.toLowerCase();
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
