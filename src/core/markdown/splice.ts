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

/** The ranges must be in order and apart. A page can have thousands, and is asked about each of its links. */
export function covers(ranges: readonly Range[], offset: number): boolean {
  let low = 0;
  let high = ranges.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    const { from, to } = ranges[middle] as Range;
    if (offset < from) high = middle;
    else if (offset >= to) low = middle + 1;
    else return true;
  }
  return false;
}
