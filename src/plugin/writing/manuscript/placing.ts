import type { Range } from "../../../core/markdown/splice";

/** Enough of what surrounds a range to tell it from the same words elsewhere. */
const CONTEXT = 24;
/** Words are sought only so far from where they were, which keeps hundreds of findings in a thesis quick. */
const REACH = 4000;

/**
 * Returns a function that carries a range in a file's text, as it was checked, over to the text in an editor, which has
 * one line ending, no byte order mark, and whatever was typed since. It gives null when those words have been edited.
 */
export function rangePlacer(checked: string, shown: string): (range: Range) => Range | null {
  const dropped = Array.from(checked.matchAll(/^\ufeff|\r(?=\n)/g), ({ index }) => index);
  const before = checked.replace(/^\ufeff|\r(?=\n)/g, "").replace(/\r/g, "\n");
  const shorter = Math.min(before.length, shown.length);
  let [head, tail] = [before === shown ? shorter : 0, 0];
  while (head < shorter && before[head] === shown[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === shown.at(-1 - tail)) tail++;

  const shiftOf = (from: number, to: number): number | null => {
    if (to <= head) return 0;
    if (from >= before.length - tail) return shown.length - before.length;
    const [start, end] = [Math.max(0, from - CONTEXT), to + CONTEXT];
    return shiftIfUnique(start, to) ?? shiftIfUnique(from, end) ?? shiftIfUnique(from, to);
  };
  const shiftIfUnique = (from: number, to: number): number | null => {
    const words = before.slice(from, to);
    const [start, end] = [Math.max(0, from - REACH), to + REACH];
    const at = onlyIndexOf(shown.slice(start, end), words);
    return at !== null && onlyIndexOf(before.slice(start, end), words) !== null ? start + at - from : null;
  };
  return (range) => {
    const [from, to] = [range.from - countBelow(dropped, range.from), range.to - countBelow(dropped, range.to)];
    const shift = from < to && to <= before.length ? shiftOf(from, to) : null;
    return shift === null ? null : { from: from + shift, to: to + shift };
  };
}

function onlyIndexOf(text: string, words: string): number | null {
  const at = text.indexOf(words);
  return at >= 0 && !text.includes(words, at + 1) ? at : null;
}

function countBelow(sorted: readonly number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? 0) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
