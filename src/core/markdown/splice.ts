export interface Range {
  from: number;
  to: number;
}

export interface Splice extends Range {
  insert: string;
}

/** Replaces ranges by offset, so that inserted text is never read as a pattern. Offsets refer to the original. */
export function applySplices(text: string, splices: readonly Splice[]): string {
  const pieces: string[] = [];
  let copied = 0;
  for (const { from, to, insert } of splices.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    if (from < copied || to < from || to > text.length) throw new RangeError(`Cannot splice ${from}–${to}`);
    pieces.push(text.slice(copied, from), insert);
    copied = to;
  }
  return pieces.join("") + text.slice(copied);
}

export function covers(ranges: readonly Range[], offset: number): boolean {
  return ranges.some(({ from, to }) => from <= offset && offset < to);
}
