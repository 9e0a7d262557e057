import { diffArrays } from "diff";
import type { Range } from "../../markdown/splice";
import type { Flow, Part } from "./flow";
import { GAP, type Letters, lettersOf } from "./letters";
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
}

interface Word {
  /** A hash of its letters. Two words that share one only make a passage seem a little nearer. */
  key: number;
  /** Its letters. */
  from: number;
  to: number;
}

const LEAST_LIKENESS = 0.4;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
/** Diffing is quadratic, and the fault in a longer quotation shows in its start or not at all. */
const MOST_WORDS = 400;

const strandsOf = new WeakMap<Flow, Word[][]>();

export function nearestIn(flow: Flow, quotation: string): Near | null {
  const letters = lettersOf(quotation);
  const wanted = wordsIn(letters, 0, letters.length).slice(0, MOST_WORDS);
  const strands = strandsOf.get(flow) ?? strandsIn(flow);
  strandsOf.set(flow, strands);
  const [best] = strands.map((words) => densest(words, wanted)).sort((a, b) => b.score - a.score);
  const aligned = best && align(wanted, best.window);
  if (!aligned || aligned.shared < Math.max(1, wanted.length * LEAST_LIKENESS)) return null;
  const { standing, shared, isAltered } = aligned;
  const indexes = standing.flatMap(({ from, to }) => Array.from({ length: to - from }, (_, at) => from + at));
  const text = wordingOf(flow, indexes);
  return { text, ...differences(quotation, text), start: indexes[0] ?? 0, likeness: shared / wanted.length, isAltered };
}

/** The words in which two texts differ, case in units and the place of an exponent included. */
export function differences(quotation: string, passage: string): Pick<Near, "marks" | "quotationMarks"> {
  const [quoted = [], standing = []] = [quotation, passage].map((text) => {
    const letters = lettersOf(text);
    return wordsIn(letters, 0, letters.length)
      .slice(0, MOST_WORDS * 2)
      .map(({ key, from, to }) => {
        const range = { from: letters.offsets[from] ?? 0, to: (letters.offsets[to - 1] ?? 0) + 1 };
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
      for (const word of wordsIn(flow.letters, part.from, part.to, flow)) if (!isRaisedMark(word)) words.push(word);
    }
    strands.push(words);
  }
  return strands;
}

function wordsIn(letters: Letters, from: number, to: number, flow?: Flow): Word[] {
  const words: Word[] = [];
  const isAlone = (at: number): boolean => (letters.codes[at] ?? 0) > 0xdff && UNSPACED.test(letters.slice(at, at + 1));
  for (let [start, at] = [from, from + 1]; at <= to; at++) {
    const gap = letters.gaps[at] ?? 0;
    if (at < to && gap < GAP.space && !isAlone(at) && !isAlone(at - 1) && !(gap === GAP.raised && flow?.isMarkAt(at)))
      continue;
    words.push({ key: hashOf(letters, start, at), from: start, to: at });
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
  const room = Math.ceil(size / 2);
  return { score: best.score, window: words.slice(Math.max(0, best.end - size - room), best.end + size) };
}

/** Cuts a window down to the words that the quotation stands for. */
function align(
  wanted: readonly Word[],
  window: readonly Word[],
): { standing: Word[]; shared: number; isAltered: boolean } | null {
  // The longest run in common is the surest tie. From it the quotation is followed outwards.
  let [tie, runs] = [{ length: 0, quoted: 0, standing: 0 }, new Array<number>(window.length + 1).fill(0)];
  for (const [quoted, { key }] of wanted.entries()) {
    runs = [0, ...window.map((word, at) => (word.key === key ? (runs[at] ?? 0) + 1 : 0))];
    for (const [at, length] of runs.entries())
      if (length > tie.length) tie = { length, quoted: quoted + 1 - length, standing: at - length };
  }
  if (tie.length === 0) return null;
  const before = reach(wanted.slice(0, tie.quoted).reverse(), window.slice(0, tie.standing).reverse());
  const after = reach(wanted.slice(tie.quoted + tie.length), window.slice(tie.standing + tie.length));
  return {
    standing: window.slice(tie.standing - before.length, tie.standing + tie.length + after.length),
    shared: before.shared + tie.length + after.shared,
    isAltered: before.isAltered || after.isAltered,
  };
}

/** How many of the text's words the quoted ones take up, by the fewest edits. */
function reach(quoted: readonly Word[], text: readonly Word[]): { length: number; shared: number; isAltered: boolean } {
  let row = Array.from({ length: text.length + 1 }, (_, cost) => ({ cost, shared: 0 }));
  for (const [at, { key }] of quoted.entries()) {
    const next = [{ cost: at + 1, shared: 0 }];
    for (const [index, word] of text.entries()) {
      const [same, none] = [Number(word.key === key), { cost: 0, shared: 0 }];
      const [diagonal = none, above = none, left = none] = [row[index], row[index + 1], next[index]];
      const ways = [
        { cost: diagonal.cost + 1 - same, shared: diagonal.shared + same },
        { ...above, cost: above.cost + 1 },
        { ...left, cost: left.cost + 1 },
      ];
      next.push(ways.reduce((a, b) => (b.cost < a.cost || (b.cost === a.cost && b.shared > a.shared) ? b : a)));
    }
    row = next;
  }
  const ends = row.map((cell, length) => ({ ...cell, length }));
  const [{ length, shared, cost } = { length: 0, shared: 0, cost: 0 }] = ends.sort(
    (a, b) =>
      a.cost - b.cost || b.shared - a.shared || Math.abs(a.length - quoted.length) - Math.abs(b.length - quoted.length),
  );
  return {
    length,
    shared,
    isAltered: cost > quoted.length - length || (shared > 0 && cost > 0 && length < text.length),
  };
}
