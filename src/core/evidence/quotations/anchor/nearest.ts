import { diffArrays } from "diff";
import type { Range } from "../../../markdown/splice";
import { type Word, align } from "./align";
import type { Flow, Part } from "./flow";
import { GAP, type Letters, endOfLetter, lettersOf } from "./letters";
import { wordingOf } from "./wording";

/** The passage that a quotation which does not stand was most likely taken from. */
export interface Near {
  /** The paper's words. */
  text: string;
  /** Where they differ from the quotation, and where it differs from them. */
  marks: Range[];
  quotationMarks: Range[];
  /** The flow's letter at which they start. */
  start: number;
  /** The share of the quotation's words that stand there in order. */
  likeness: number;
  /** The passage has other words in place of those that differ, and does not merely stop. */
  isAltered: boolean;
  /** False when it stands for the start of a very long quotation alone. */
  isWhole: boolean;
}

const LEAST_LIKENESS = 0.4;
const BREAK = /[([\])]|[.!?]["”’]?\s+["“‘]?\p{Lu}/u;
/** In words, on each side, for what a quotation leaves out. */
const ROOM = 40;
/** Letters of scripts without spaces, and inequalities, whose spacing varies. Those of ASCII are 60 to 62. */
const STANDS_ALONE = /[≤≥≠\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
/** Diffing is quadratic, and the fault in a longer quotation shows in its start or not at all. */
const MOST_WORDS = 400;

const strandsOf = new WeakMap<Flow, Word[][]>();

export function nearestIn(flow: Flow, quotation: string): Near | null {
  const letters = lettersOf(quotation);
  const all = wordsIn(letters, quotation, 0, letters.length);
  const wanted = all.slice(0, MOST_WORDS);
  const strands = strandsOf.get(flow) ?? strandsIn(flow);
  strandsOf.set(flow, strands);
  const [best] = strands.map((words) => densest(words, wanted)).sort((a, b) => b.score - a.score);
  const aligned = best && align(wanted, best.window);
  if (!aligned || aligned.shared < Math.max(Math.min(3, wanted.length / 2), wanted.length * LEAST_LIKENESS))
    return null;
  const { standing, shared, isAltered } = aligned;
  const indexes = standing.flatMap(({ from, to }) => Array.from({ length: to - from }, (_, at) => from + at));
  const text = wordingOf(flow, indexes);
  return {
    text,
    ...differences(quotation, text),
    start: indexes[0] ?? 0,
    likeness: shared / wanted.length,
    isAltered,
    isWhole: all.length === wanted.length,
  };
}

/** The words in which two texts differ, case in units and the place of an exponent included. */
export function differences(quotation: string, passage: string): Pick<Near, "marks" | "quotationMarks"> {
  const [quoted = [], standing = []] = [quotation, passage].map((text) => {
    const letters = lettersOf(text);
    return wordsIn(letters, text, 0, letters.length)
      .slice(0, MOST_WORDS * 2)
      .map(({ key, from, to }) => {
        const range = { from: letters.offsets[from] ?? 0, to: endOfLetter(text, letters.offsets[to - 1] ?? 0) };
        return { ...range, key, spelt: text.slice(range.from, range.to) };
      });
  });
  const by = (part: "key" | "spelt"): Pick<Near, "marks" | "quotationMarks"> => {
    const changes = diffArrays(quoted, standing, { comparator: (a, b) => a[part] === b[part] });
    const ranges = (side: "added" | "removed"): Range[] =>
      changes.flatMap(({ value, [side]: differs }) =>
        differs ? { from: value[0]?.from ?? 0, to: value.at(-1)?.to ?? 0 } : [],
      );
    return { marks: ranges("added"), quotationMarks: ranges("removed") };
  };
  const found = by("key");
  return found.marks.length + found.quotationMarks.length > 0 ? found : by("spelt");
}

/** The running text as one list of words, the footnotes as another, and so on. Marks of citations are left out. */
function strandsIn(flow: Flow): Word[][] {
  const strands: Word[][] = [];
  for (const first of flow.parts.filter(({ previous }) => !previous)) {
    const words: Word[] = [];
    for (let part: Part | undefined = first; part; part = part.next) {
      const isRaisedMark = ({ from }: Word): boolean => flow.letters.gaps[from] === GAP.raised && flow.isMarkAt(from);
      for (const word of wordsIn(flow.letters, part.paragraph.text, part.from, part.to, flow))
        if (!isRaisedMark(word)) words.push(word);
    }
    strands.push(words);
  }
  return strands;
}

function wordsIn(letters: Letters, text: string, from: number, to: number, flow?: Flow): Word[] {
  const words: Word[] = [];
  const isAlone = (at: number): boolean => {
    const code = letters.codes[at] ?? 0;
    return code > 0xdff ? STANDS_ALONE.test(letters.slice(at, at + 1)) : code >= 60 && code <= 62;
  };
  for (let [start, at] = [from, from + 1]; at <= to; at++) {
    const gap = letters.gaps[at] ?? 0;
    if (at < to && gap < GAP.space && !isAlone(at) && !isAlone(at - 1) && !(gap === GAP.raised && flow?.isMarkAt(at)))
      continue;
    const [end, begin] = [start > from ? (letters.offsets[start - 1] ?? 0) + 1 : 0, letters.offsets[start] ?? 0];
    const followsBreak =
      start === from ? !/^\p{Ll}/u.test(text) : begin - end > 1 && BREAK.test(text.slice(end, begin + 1));
    words.push({ key: hashOf(letters, start, at), from: start, to: at, followsBreak });
    start = at;
  }
  return words;
}

function hashOf({ codes }: Letters, from: number, to: number): number {
  let sum = 0;
  for (let at = from; at < to; at++) sum = Math.imul(sum ^ (codes[at] ?? 0), 0x01000193);
  return sum >> 2;
}

/** The stretch that holds most of the wanted words and pairs of words, with room on each side. */
function densest(words: readonly Word[], wanted: readonly Word[]): { score: number; window: Word[] } {
  const pairAt = (list: readonly Word[], at: number): number =>
    (Math.imul(list[at]?.key ?? 0, 31) ^ (list[at + 1]?.key ?? 0)) >> 2;
  const [singles, pairs] = [new Map<number, number>(), new Map<number, number>()];
  for (const [at, { key }] of wanted.entries()) {
    singles.set(key, (singles.get(key) ?? 0) + 1);
    pairs.set(pairAt(wanted, at), (pairs.get(pairAt(wanted, at)) ?? 0) + 1);
  }
  const size = wanted.length + 2;
  let [score, best] = [0, { score: 0, end: 0 }];
  /** Says whether the clue is a wanted one. */
  const take = (needed: Map<number, number>, clue: number, step: 1 | -1, weight: number): boolean => {
    const left = needed.get(clue);
    if (left === undefined) return false;
    needed.set(clue, left - step);
    if (step === 1 ? left > 0 : left >= 0) score += step * weight;
    return true;
  };
  const count = (at: number, step: 1 | -1): void => {
    if (take(singles, words[at]?.key ?? 0, step, 1)) take(pairs, pairAt(words, at), step, 2);
  };
  for (let end = 0; end < words.length; end++) {
    count(end, 1);
    if (end >= size) count(end - size, -1);
    if (score > best.score) best = { score, end };
  }
  return { score: best.score, window: words.slice(Math.max(0, best.end - size * 2 - ROOM), best.end + size + ROOM) };
}
