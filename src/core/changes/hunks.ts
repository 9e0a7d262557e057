import { diffArrays } from "diff";
import * as v from "valibot";
import { scanBlocks } from "../markdown/auto-blocks";
import { QUICK_HASH_LENGTH, quickHash } from "../text/hash";
import { splitLines, withEndingsOf } from "../text/lines";

const hunkSchema = v.object({
  /** The first line written, counted from 0 in the edited text. */
  at: v.number(),
  written: v.number(),
  replaced: v.string(),
  /** Lies inside an AUTO block, so it can be regenerated when it cannot be merged. */
  generated: v.boolean(),
});

export const reversalSchema = v.object({ hunks: v.array(hunkSchema), prints: v.string() });

/** How to take back one edit: the ranges it wrote, and a print of each line, by which they can be found again. */
export type Reversal = v.InferOutput<typeof reversalSchema>;
type Hunk = v.InferOutput<typeof hunkSchema>;

/** Beyond this many changed lines the diff gets slow, and one hunk for the whole span serves as well. */
const LONGEST_DIFF = 2000;

export function reversalOf(before: string, after: string): Reversal {
  const lines = splitLines(after);
  const blocks = scanBlocks(after).blocks;
  const hunks: Hunk[] = [];
  let at = 0;
  let offset = 0;
  let open: Hunk | undefined;
  for (const part of diffLines(splitLines(before), lines)) {
    const text = part.value.join("");
    if (part.added || part.removed) {
      if (!open) hunks.push((open = { at, written: 0, replaced: "", generated: true }));
      const end = offset + (part.added ? text.length : 0);
      open.generated &&= blocks.some(({ inner }) => inner.from <= offset && end <= inner.to);
      if (part.added) open.written += part.value.length;
      else open.replaced += text;
    } else open = undefined;
    if (!part.removed) {
      at += part.value.length;
      offset += text.length;
    }
  }
  return { hunks, prints: lines.map(printOf).join("") };
}

/** Takes an edit back out of the text that it produced. */
export function reverse(after: string, { hunks }: Reversal): string {
  return replaceLines(splitLines(after), hunks);
}

/**
 * Takes an edit back out of a text that has changed since, as a three-way merge by lines.
 * Null when a later change overlaps it. An overlap inside an AUTO block is left for regeneration.
 */
export function mergeReversal(current: string, { hunks, prints }: Reversal): string | null {
  if (prints === "") return null;
  const lines = splitLines(current);
  const positions = survivingLines(prints, lines);
  const survivors = new Set(positions);
  const moved = hunks
    .map((hunk) => ({ ...hunk, at: placeOf(hunk, positions, lines.length) }))
    .map((hunk) => ({ ...hunk, replaced: withEndingsOf(current, hunk.replaced.replace(/\r\n/g, "\n")) }))
    .filter((hunk) => !isRestored(hunk, lines, survivors));
  const lost = moved.filter(({ at }) => at < 0);
  if (lost.some(({ generated }) => !generated)) return null;
  return replaceLines(lines, lost.length === 0 ? moved : moved.filter(({ generated }) => !generated));
}

/** For each line of the edited text, where it now stands, or -1. */
function survivingLines(prints: string, lines: string[]): number[] {
  const positions: number[] = [];
  let at = 0;
  for (const part of diffLines(prints.match(new RegExp(`.{${QUICK_HASH_LENGTH}}`, "g")) ?? [], lines.map(printOf))) {
    for (let count = part.value.length; count > 0; count--) {
      if (!part.added) positions.push(part.removed ? -1 : at);
      if (!part.removed) at++;
    }
  }
  return positions;
}

function placeOf({ at, written }: Hunk, positions: number[], lineCount: number): number {
  if (written > 0) {
    const now = positions.slice(at, at + written);
    const [first = -1] = now;
    return now.every((position, index) => position === first + index) ? first : -1;
  }
  const next = positions[at] ?? lineCount;
  const previous = positions[at - 1] ?? -1;
  return previous >= 0 ? previous + 1 : at === 0 ? 0 : next;
}

/** Lines that the edit removed may be there again: the user put them back, or a crash came before the edit. */
function isRestored({ at, written, replaced }: Hunk, lines: string[], survivors: ReadonlySet<number>): boolean {
  if (written > 0 || at < 0) return false;
  let end = at;
  while (end < lines.length && !survivors.has(end)) end++;
  return `\n${lines.slice(at, end).join("")}`.includes(`\n${replaced}`);
}

function replaceLines(lines: string[], hunks: readonly Hunk[]): string {
  const pieces: string[] = [];
  let copied = 0;
  for (const { at, written, replaced } of hunks) {
    // The old last line may lack its line break, and lines may have been added after it since.
    const needsBreak = replaced !== "" && !replaced.endsWith("\n") && at + written < lines.length;
    pieces.push(lines.slice(copied, at).join(""), replaced, needsBreak ? "\n" : "");
    copied = at + written;
  }
  return pieces.join("") + lines.slice(copied).join("");
}

function diffLines(before: string[], after: string[]): { value: string[]; added?: boolean; removed?: boolean }[] {
  const parts = diffArrays(before, after, { maxEditLength: LONGEST_DIFF });
  if (parts) return parts;
  let head = 0;
  let tail = 0;
  const shorter = Math.min(before.length, after.length);
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return [
    { value: after.slice(0, head) },
    { value: before.slice(head, before.length - tail), removed: true },
    { value: after.slice(head, after.length - tail), added: true },
    { value: after.slice(after.length - tail) },
  ];
}

/** A print only has to tell apart the lines of one page, whatever git or an editor does to their endings. */
function printOf(line: string): string {
  return quickHash(line.replace(/\r\n$/, "\n"));
}
