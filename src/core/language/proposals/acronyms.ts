import { fold } from "../../text/fold";
import { singular } from "../plurals";
import { STOP_WORDS } from "../stop-words";
import { withoutAcronymPlural } from "../tokens";
import type { Clause, WordReader } from "./words";

/** "spiking neural network (SNN)". */
export interface Definition {
  acronym: string;
  long: Clause;
  /** The word after the brackets, which often says what sort of thing it is: "(SNN) model". */
  next: string;
}

const SHORT = String.raw`[\p{L}\d][\p{L}\d‐-]{1,11}`;
const SHORT_IN_BRACKETS = new RegExp(String.raw`[([][*_]{0,2}(${SHORT})[*_]{0,2}(?:[)\]]|[;,] )`, "gu");
const LONG_IN_BRACKETS = /\(([\p{L}][\p{L}\d '’‐-]{8,80})\)/gu;
const SHORT_AT_END = new RegExp(`(?:^|\\s)(${SHORT}) $`, "u");
const SPELT_OUT = new RegExp(
  String.raw`(${SHORT}),? \(?(?:which )?(?:stands for|(?:is )?short for) ([\p{L}\d '’‐-]{8,120})`,
  "gu",
);
const LONGEST_NAME = 140;

export function findDefinitions(text: string, reader: WordReader): Definition[] {
  const definitions: Definition[] = [];
  for (const match of text.matchAll(SHORT_IN_BRACKETS)) {
    const acronym = withoutAcronymPlural(match[1] ?? "");
    const before = text.slice(Math.max(0, match.index - LONGEST_NAME), match.index);
    if (!isShortForm(acronym) || !/[\p{L}\d][*_’'"”]{0,2}\s?$/u.test(before)) continue;
    const long = longForm(acronym, reader.read(before).at(-1) ?? []);
    if (long) definitions.push({ acronym, long, next: wordAfter(text, match) });
  }
  for (const match of text.matchAll(LONG_IN_BRACKETS)) {
    const before = text.slice(Math.max(0, match.index - 14), match.index);
    const acronym = withoutAcronymPlural(SHORT_AT_END.exec(before)?.[1] ?? "");
    if (!isShortForm(acronym)) continue;
    const words = reader.read(match[1] ?? "")[0] ?? [];
    if (longForm(acronym, words)?.length === words.length)
      definitions.push({ acronym, long: words, next: wordAfter(text, match) });
  }
  return / (?:stands|short) for /.test(text) ? [...definitions, ...findSpeltOut(text, reader)] : definitions;
}

/** "SILT, which stands for sediment inflow line tracing". */
function findSpeltOut(text: string, reader: WordReader): Definition[] {
  return [...text.matchAll(SPELT_OUT)].flatMap(([, acronym = "", rest = ""]) => {
    const words = isShortForm(acronym) ? (reader.read(rest)[0] ?? []) : [];
    const openings = words.map((_, index) => words.slice(0, index + 1));
    const costs = openings.map((opening) => spellingCost(lettersOf(acronym), partsOf(opening)));
    const long = openings[costs.indexOf(Math.min(...costs))];
    return long && longForm(acronym, long)?.length === long.length ? [{ acronym, long, next: "" }] : [];
  });
}

function wordAfter(text: string, match: RegExpExecArray): string {
  const end = match.index + match[0].length;
  return singular(/^ ([a-z]+)/.exec(text.slice(end, end + 30))?.[1] ?? "");
}

function isShortForm(word: string): boolean {
  return /\p{Lu}.*\p{Lu}|^\p{Ll}+\p{Lu}|^\p{Lu}[3-6]$/u.test(word) && !/^[IVX]+$|-[a-z]{4}/.test(word);
}

/** The closing words of a clause that spell the acronym best. */
function longForm(acronym: string, clause: Clause): Clause | null {
  const letters = lettersOf(acronym);
  // A digit may count initials, as in "W3C". After a lone letter it is otherwise a mere label: "Hypothesis 3 (H3)".
  const counted = letters.replace(/(\p{L})([2-6])(?!\d)/gu, (_, letter: string, times: string) =>
    letter.repeat(Number(times)),
  );
  const literal = /^\p{L}\d$/u.test(letters) ? null : closingWords(letters, acronym, clause, letters.length * 0.7);
  return literal ?? (counted === letters ? null : closingWords(counted, acronym, clause, INNER_LETTER / 2));
}

function lettersOf(acronym: string): string {
  return fold(acronym).replace(/[^\p{L}\d]/gu, "");
}

function partsOf(words: Clause): string[] {
  return words.flatMap((word) => fold(word.text).split("-"));
}

function closingWords(letters: string, acronym: string, clause: Clause, highestCost: number): Clause | null {
  let best: { long: Clause; cost: number } | null = null;
  for (let length = 1; length <= Math.min(clause.length, letters.length + 3); length++) {
    const long = clause.slice(-length);
    const parts = partsOf(long);
    const isLonger = parts.join("").length >= letters.length + 4 && !long.some(({ text }) => text === acronym);
    if (!isLonger || STOP_WORDS.has(long[0]?.text.toLowerCase() ?? "")) continue;
    const cost = spellingCost(letters, parts);
    if (cost <= highestCost && cost < (best?.cost ?? Infinity)) best = { long, cost };
  }
  return best?.long ?? null;
}

const INNER_LETTER = 0.6;
const SKIPPED_WORD = 1.5;

/** Nothing when each letter is an initial; more for each letter from inside a word and each word that gives none. */
function spellingCost(letters: string, parts: readonly string[]): number {
  // costs[n] is the cheapest way to spell the first n letters with the parts so far.
  let costs = [0, ...Array.from(letters, () => Infinity)];
  parts.forEach((part, position) => {
    const skip = position === 0 ? Infinity : STOP_WORDS.has(part) ? 0.1 : SKIPPED_WORD;
    const next = costs.map((cost) => cost + skip);
    costs.forEach((cost, spelt) => {
      let at = part.startsWith(letters.charAt(spelt)) ? 0 : -1;
      for (let taken = 1; at >= 0 && spelt + taken <= letters.length; taken++) {
        next[spelt + taken] = Math.min(next[spelt + taken] ?? Infinity, cost + (taken - 1) * INNER_LETTER);
        at = part.indexOf(letters.charAt(spelt + taken), at + 1);
      }
    });
    costs = next;
  });
  return costs.at(-1) ?? Infinity;
}
