import { type Gradual, atOnce } from "../../../task";

/** A file's text, with the look-ups that keep reading it linear however it is broken. */
export class BibSource {
  private closers: Int32Array | undefined;
  private readonly lineStarts = [0];
  private readonly searches = new Map<RegExp, { from: number; found: number }>();

  constructor(readonly text: string) {}

  /** Finds the lines and pairs the braces. Whoever can wait runs it first; otherwise it is done when first needed. */
  *pairing(): Gradual<void> {
    const { text } = this;
    const closers = (this.closers = new Int32Array(text.length));
    const open: number[] = [];
    let marks = 0;
    for (const { 0: mark, index } of text.matchAll(/[{}\n]/g)) {
      if (++marks % 4096 === 0) yield [index, text.length];
      if (mark === "\n") this.lineStarts.push(index + 1);
      else if (mark === "{") open.push(index);
      else if (open.length > 0) closers[open.pop() ?? 0] = index;
    }
  }

  /** Where the brace at an offset closes, or Infinity. As in BibTeX, a backslash does not hide a brace. */
  closerOf(offset: number): number {
    if (!this.closers) atOnce(this.pairing());
    return this.closers?.[offset] || Infinity;
  }

  /** Counted from 1. */
  lineOf(offset: number): number {
    if (!this.closers) atOnce(this.pairing());
    let [low, high] = [0, this.lineStarts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.lineStarts[middle] ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The match of a sticky pattern at an offset. */
  at(pattern: RegExp, offset: number): RegExpExecArray | null {
    pattern.lastIndex = offset;
    return pattern.exec(this.text);
  }

  /** The offset after what a sticky pattern matches here. */
  after(pattern: RegExp, offset: number): number {
    pattern.lastIndex = offset;
    return pattern.test(this.text) ? pattern.lastIndex : offset;
  }

  /** Where a global pattern next matches, or Infinity. The answer is kept, so that no stretch is searched twice. */
  next(pattern: RegExp, from: number): number {
    const last = this.searches.get(pattern);
    if (last && last.from <= from && from <= last.found) return last.found;
    const found = this.at(pattern, from)?.index ?? Infinity;
    this.searches.set(pattern, { from, found });
    return found;
  }
}
