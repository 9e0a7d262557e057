import type { Fragment } from "./fragments";
import { type Band, type Gutter, bandsOf, mainGutter } from "./gutters";

/** It bounds the work on a page of tables. */
const DEEPEST = 12;
/** In points: more white than lies between the lines of a paragraph. */
const CLEAR_GAP = 13;
const TIGHT_GAP = 9;
/** In bands. */
const OVERREACH = 5;

/** Cuts a page into stretches of one column each, in reading order. Each is in order of its baselines. */
export function columnsOf(fragments: Fragment[], isRightToLeft: boolean): Fragment[][] {
  const columns: Fragment[][] = [];
  const cut = (bands: readonly Band[], depth: number): void => {
    if (bands.length === 0) return;
    const gutter = depth < DEEPEST ? mainGutter(bands) : null;
    if (!gutter) return void columns.push(fragmentsIn(bands));
    const middle = (gutter.left + gutter.right) / 2;
    const isFirst = ({ left }: { left: number }): boolean => left < middle !== isRightToLeft;
    const [start, end] = trimmed(bands, gutter, isFirst);
    cut(bands.slice(0, start), depth + 1);
    for (const storey of storeysOf(bands.slice(start, end), isFirst)) {
      const all = fragmentsIn(storey);
      cut(bandsOf(all.filter(isFirst)), depth + 1);
      cut(bandsOf(all.filter((each) => !isFirst(each))), depth + 1);
    }
    cut(bands.slice(end), depth + 1);
  };
  cut(bandsOf(fragments.sort((a, b) => a.baseline - b.baseline)), 0);
  return columns;
}

type Side = (part: { left: number }) => boolean;

/**
 * A gutter may reach a few lines into the text above or below its columns, past a short line or a heading.
 * Those lines are closer to that text than to the columns.
 */
function trimmed(bands: readonly Band[], { first, last }: Gutter, isFirst: Side): [start: number, end: number] {
  let [start, end] = [first, last + 1];
  const parts = (at: number, edge: number): boolean => gapAbove(bands, at) > Math.max(CLEAR_GAP, gapAbove(bands, edge));
  const isTight = (edge: number): boolean => gapAbove(bands, edge) < TIGHT_GAP;
  for (let at = last; at > Math.max(first, last - OVERREACH) && end < bands.length; at--) {
    if (!isTight(end) && (at < last - 1 || !bands[at]?.spans.every(isFirst))) break;
    if (!parts(at, end)) continue;
    end = at;
    break;
  }
  for (let at = first + 1; at < Math.min(end, first + OVERREACH) && first > 0 && isTight(first); at++) {
    if (!parts(at, first)) continue;
    start = at;
    break;
  }
  return [start, end];
}

/**
 * White across both columns may be chance, or may part two sets of columns, such as authors above the text.
 * The page does not show which, so the stream decides, if it goes column by column.
 */
function storeysOf(bands: readonly Band[], isFirst: Side): (readonly Band[])[] {
  const gaps = bands.map((_, at) => at).filter((at) => at > 0 && gapAbove(bands, at) > CLEAR_GAP);
  if (gaps.length === 0) return [bands];
  const streamed = fragmentsIn(bands).sort((a, b) => a.order - b.order);
  const switches = streamed.filter((each, at) => at > 0 && isFirst(each) !== isFirst(streamed[at - 1] ?? each)).length;
  if (switches > 6 + streamed.length / 10) return [bands];
  // For each band, when the first column goes on from there, and when the second was last written above it.
  const resumes: number[] = [];
  for (let at = bands.length - 1, next = -1; at >= 0; at--)
    resumes[at] = next = bands[at]?.fragments.find(isFirst)?.order ?? next;
  const storeys: (readonly Band[])[] = [];
  let [start, first, second] = [0, -1, -1];
  bands.forEach(({ fragments }, at) => {
    if (at > start && second > first && second < (resumes[at] ?? -1) && gapAbove(bands, at) > CLEAR_GAP) {
      storeys.push(bands.slice(start, at));
      [start, first, second] = [at, -1, -1];
    }
    for (const each of fragments)
      if (isFirst(each)) first = each.order;
      else second = each.order;
  });
  return [...storeys, bands.slice(start)];
}

function gapAbove(bands: readonly Band[], at: number): number {
  return (bands[at]?.top ?? 0) - (bands[at - 1]?.bottom ?? 0);
}

function fragmentsIn(bands: readonly Band[]): Fragment[] {
  const all: Fragment[] = [];
  for (const { fragments } of bands) for (const fragment of fragments) all.push(fragment);
  return all;
}
