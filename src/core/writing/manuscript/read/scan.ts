import type { Range } from "../../../markdown/splice";
import { lineFinder } from "../../../text/lines";
import type { Citation, Manuscript, ReferenceEntry, Spot } from "../manuscript";

/** Stands for a character that prints nothing, so that offsets hold and the words on either side still meet. */
export const NIL = "\ufdd0";
/** Stands for a character of something that is one word whatever it holds, such as a formula. */
export const SOLID = "\ufdd1";

/** Citations that are written together, as in one bracket. */
export interface Group extends Range {
  citations: Citation[];
  /** It is a word of its sentence, as in "Vale (2021) found". */
  isNarrative: boolean;
}

/** A quotation with its marks, command or environment. */
export interface Quoted extends Range {
  inner: Range;
  kind: "inline" | "long" | "block";
}

/** What a format's reader finds in one file. Sentences and credits are worked out from this alone. */
export interface Scan {
  /** The file's text with `NIL` for comments and whatever else is no part of the wording. */
  wording: string;
  /** The same with `NIL` for markup too, `SOLID` for code and mathematics, and TeX's quotation marks as Unicode's. */
  prose: string;
  /** Turns a piece of `wording` into plain text. */
  plain: (written: string) => string;
  /** Where a paragraph ends though no blank line is there. */
  cuts: number[];
  groups: Group[];
  /** Citations that belong to no sentence. */
  listed: Citation[];
  /** Those that the format marks by other means than quotation marks. */
  quoted: Quoted[];
  footnotes: { marks: Range[]; body: Range }[];
  entries: ReferenceEntry[];
  faults: Manuscript["faults"];
}

export class SourceFile {
  /** As `written`, with a line feed where a line ends in a carriage return alone. */
  readonly text: string;
  private readonly lineOf: (offset: number) => number;

  constructor(
    readonly path: string,
    readonly written: string,
  ) {
    this.text = written.replace(/\r(?!\n)/g, "\n");
    this.lineOf = lineFinder(this.text);
  }

  spot({ from, to }: Range): Spot {
    return { path: this.path, from, to, line: this.lineOf(from) };
  }

  citation(syntax: Citation["syntax"], range: Range, details: Partial<Citation> = {}): Citation {
    const key = this.text.slice(range.from, range.to);
    return { ...this.spot(range), syntax, key, extract: null, locator: null, isSilent: false, ...details };
  }
}

export function rangeOf(match: RegExpExecArray, shift = 0): Range {
  return { from: shift + match.index, to: shift + match.index + match[0].length };
}

export function rangesOf(text: string, pattern: RegExp): Range[] {
  return Array.from(text.matchAll(pattern), (match) => rangeOf(match));
}

export function inOrder<T extends Range>(ranges: readonly T[]): T[] {
  return ranges.toSorted((a, b) => a.from - b.from || b.to - a.to);
}

/** In order, without those that start inside another. */
export function outermost<T extends Range>(ranges: readonly T[]): T[] {
  let end = 0;
  return inOrder(ranges).filter(({ from, to }) => {
    if (from < end) return false;
    end = to;
    return true;
  });
}

/** The text with every character of the ranges replaced. They may overlap. */
export function filled(text: string, ranges: readonly Range[], filler: string): string {
  const pieces: string[] = [];
  let copied = 0;
  for (const { from, to } of inOrder(ranges)) {
    const start = Math.max(from, copied);
    if (to <= start) continue;
    pieces.push(text.slice(copied, start), filler.repeat(to - start));
    copied = to;
  }
  return pieces.join("") + text.slice(copied);
}

/** The index of the first range that starts at or after an offset. The ranges must be in order. */
export function indexFrom(ranges: readonly Range[], offset: number): number {
  let [low, high] = [0, ranges.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ranges[middle] as Range).from < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function startingIn<T extends Range>(ranges: readonly T[], { from, to }: Range): T[] {
  return ranges.slice(indexFrom(ranges, from), indexFrom(ranges, to));
}

const BLANK = /[\s\ufdd0]/;

export function trimmed(text: string, { from, to }: Range): Range {
  while (from < to && BLANK.test(text.charAt(from))) from += 1;
  while (to > from && BLANK.test(text.charAt(to - 1))) to -= 1;
  return { from, to };
}

/** Plain text of a piece of wording, without the space and the brackets that a removed citation leaves behind. */
export function wordsOf(written: string, plain: Scan["plain"]): string {
  const closedUp = written
    .replace(/\ufdd0+/g, NIL)
    .replace(/\((?:see |cf\. |e\.g\.,? )?\ufdd0(?:[;, ]{1,2}\ufdd0){0,20}\)/g, NIL)
    .replace(/[\s~]{1,4}\ufdd0(?=[.,;:!?)]|$)/g, "");
  return plain(closedUp.replaceAll(NIL, ""));
}
