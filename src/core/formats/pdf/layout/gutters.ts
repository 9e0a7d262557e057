import { type Fragment, NARROWEST_GUTTER } from "./fragments";

/** Fragments that no horizontal cut can part. */
export interface Band {
  fragments: Fragment[];
  top: number;
  bottom: number;
  /** The stretches that have text, from left to right. */
  spans: Span[];
}

interface Span {
  left: number;
  right: number;
  /** How many lines of a column's width it holds. */
  lines: number;
}

/** A white strip down the bands from `first` to `last`, with the number of lines on either side of it. */
export interface Gutter {
  left: number;
  right: number;
  first: number;
  last: number;
  before: number;
  after: number;
}

/** In ems. What is narrower is a label, an equation's number or a table's cell. */
const NARROWEST_COLUMN = 5.5;
/** In points. */
const NARROWEST_STRIP = 5;
/** It bounds the work on a page that is all labels. */
const MOST_STRIPS = 64;

/** `fragments` are in order of their baselines. */
export function bandsOf(fragments: readonly Fragment[]): Band[] {
  const bands: Band[] = [];
  let band: Band | undefined;
  for (const fragment of fragments) {
    const top = fragment.baseline - Math.min(fragment.size, 14) * 0.55;
    if (!band || top > band.bottom) bands.push((band = { fragments: [], top, bottom: 0, spans: [] }));
    band.fragments.push(fragment);
    band.bottom = fragment.baseline;
  }
  for (const each of bands) each.spans = spansOf(each.fragments);
  return bands;
}

function spansOf(fragments: readonly Fragment[]): Span[] {
  const spans: Span[] = [];
  let span: Span | undefined;
  for (const { left, right, size } of fragments.length > 1
    ? [...fragments].sort((a, b) => a.left - b.left)
    : fragments) {
    if (!span || left - span.right > size * NARROWEST_GUTTER) spans.push((span = { left, right, lines: 0 }));
    span.right = Math.max(span.right, right);
    if (right - left > size * NARROWEST_COLUMN) span.lines++;
    else if (span.lines === 0 && span.right - span.left > size * NARROWEST_COLUMN) span.lines = 1;
  }
  return spans;
}

/** The white strip that parts the most lines, found in one sweep down the page. */
export function mainGutter(bands: readonly Band[]): Gutter | null {
  let best: Gutter | null = null;
  let open: Gutter[] = [];
  for (let at = 0; at < bands.length; at++) {
    open = continued(open.length > MOST_STRIPS ? [] : open, bands[at]?.spans ?? [], at);
    for (const strip of open) if (partsColumns(strip) && (!best || worth(strip) > worth(best))) best = strip;
  }
  if (!best) return null;
  const middle = (best.left + best.right) / 2;
  const isOpen = (band?: Band): boolean =>
    band?.spans.every(({ left, right }) => right < middle || left > middle) ?? false;
  while (isOpen(bands[best.first - 1])) best.first--;
  while (isOpen(bands[best.last + 1])) best.last++;
  return best;
}

function continued(open: readonly Gutter[], spans: readonly Span[], at: number): Gutter[] {
  const strips: Gutter[] = [];
  let before = 0;
  let after = 0;
  for (const { lines } of spans) after += lines;
  let from = 0;
  for (let gap = 0; gap <= spans.length; gap++) {
    const start = gap === 0 ? -Infinity : (spans[gap - 1] as Span).right;
    const end = gap === spans.length ? Infinity : (spans[gap] as Span).left;
    const count = strips.length;
    while (from < open.length && (open[from] as Gutter).right <= start) from++;
    for (let index = from; index < open.length && (open[index] as Gutter).left < end; index++) {
      const old = open[index] as Gutter;
      const left = Math.max(old.left, start);
      const right = Math.min(old.right, end);
      if (right - left < NARROWEST_STRIP) continue;
      strips.push({ left, right, first: old.first, last: at, before: old.before + before, after: old.after + after });
    }
    if (strips.length === count && end - start >= NARROWEST_STRIP)
      strips.push({ left: start, right: end, first: at, last: at, before, after });
    const lines = gap === spans.length ? 0 : (spans[gap] as Span).lines;
    before += lines;
    after -= lines;
  }
  return strips;
}

/** Wide spaces in two or three justified lines may fall under one another by chance. */
function partsColumns({ left, right, before, after }: Gutter): boolean {
  const fewer = Math.min(before, after);
  if (fewer === 0) return false;
  return fewer >= 4 || (right - left >= 9 && before + after >= 6) || (right - left >= 16 && before + after >= 3);
}

function worth({ left, right, before, after }: Gutter): number {
  return before + after + Math.min(before, after) + Math.min(right - left, 50) / 100;
}
