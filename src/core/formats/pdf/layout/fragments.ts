import type { Piece } from "./pieces";

/** Pieces that follow one another closely, on the page and in the stream. It never crosses a gutter. */
export interface Fragment {
  pieces: Piece[];
  left: number;
  right: number;
  /** Those of its main piece, which is not a superscript or a subscript. */
  baseline: number;
  size: number;
  order: number;
}

/** In ems. No gutter is narrower. */
export const NARROWEST_GUTTER = 0.7;

const LABEL = /^(\[\w{1,4}\]|\d{1,3}\.?|[^\p{L}\p{N}])$/u;
const NUMBER = /^\d{1,4}$/;
const SMALLEST_WATERMARK = 28;
const FEWEST_LINE_NUMBERS = 4;

/** The text of a page in fragments, and apart from it what would break up its lines: line numbers and watermarks. */
export function fragmentsOf(pieces: readonly Piece[], height: number): { text: Fragment[]; asides: Fragment[] } {
  const fragments = chained(pieces);
  const asides = lineNumbers(fragments, height);
  for (const each of watermarks(fragments)) asides.add(each);
  const text = asides.size === 0 ? fragments : fragments.filter((each) => !asides.has(each));
  return { text: withLabelsAttached(text), asides: [...asides] };
}

function chained(pieces: readonly Piece[]): Fragment[] {
  const fragments: Fragment[] = [];
  let open: Fragment | undefined;
  let widest = 0;
  for (const piece of pieces) {
    const { left, right, baseline, size, order } = piece;
    if (open && follows(open, piece)) {
      open.pieces.push(piece);
      open.right = Math.max(open.right, right);
      const isMain =
        size > open.size * 1.15 ? right - left > widest * 0.15 : size > open.size * 0.87 && right - left > widest;
      if (!isMain) continue;
      open.baseline = baseline;
      open.size = size;
    } else fragments.push((open = { pieces: [piece], left, right, baseline, size, order }));
    widest = right - left;
  }
  return fragments;
}

function follows(open: Fragment, { left, baseline, size }: Piece): boolean {
  const em = Math.max(open.size, size);
  if (left - open.right > em * NARROWEST_GUTTER || left < open.left || left < open.right - em * 3) return false;
  return Math.abs(baseline - open.baseline) < em * 0.6 && em < Math.min(open.size, size) * 2.6;
}

/** The space after a list's numbers would otherwise pass for a gutter. */
function withLabelsAttached(fragments: readonly Fragment[]): Fragment[] {
  const kept: Fragment[] = [];
  for (const fragment of fragments) {
    const label = kept[kept.length - 1];
    const before = kept[kept.length - 2];
    const gap = label ? (fragment.left - label.right) / fragment.size : 0;
    if (label && gap > 0 && gap < 2.6 && isLevel(label, fragment) && !(before && isLevel(before, label))) {
      if (label.pieces.length <= 3 && LABEL.test(label.pieces.map(({ text }) => text).join(""))) {
        fragment.pieces = label.pieces.concat(fragment.pieces);
        fragment.left = label.left;
        kept.pop();
      }
    }
    kept.push(fragment);
  }
  return kept;
}

export function isLevel(one: { baseline: number }, other: { baseline: number; size: number }): boolean {
  return Math.abs(one.baseline - other.baseline) < other.size * 0.5;
}

/** Huge type with lines of text printed over it. */
function watermarks(fragments: readonly Fragment[]): Fragment[] {
  const isOver = (mark: Fragment, { left, right, baseline, size }: Fragment): boolean =>
    size * 2.6 < mark.size &&
    baseline < mark.baseline &&
    baseline > mark.baseline - mark.size * 0.7 &&
    Math.min(right, mark.right) - Math.max(left, mark.left) > size * 3;
  const huge = fragments.filter(({ size }) => size >= SMALLEST_WATERMARK).slice(0, 8);
  return huge.filter((mark) => fragments.some((each) => isOver(mark, each)));
}

/** Numbers that count up evenly, one under another, beside all the text. */
function lineNumbers(fragments: readonly Fragment[], height: number): Set<Fragment> {
  const isNumber = ({ pieces }: Fragment): boolean => pieces.length === 1 && NUMBER.test(pieces[0]?.text ?? "");
  const numbers = fragments.filter(isNumber);
  const found = new Set<Fragment>();
  if (numbers.length < FEWEST_LINE_NUMBERS) return found;
  const stacks: Fragment[][] = [];
  let edge = -Infinity;
  for (const number of numbers.sort((a, b) => a.left - b.left)) {
    if (number.left > edge) stacks.push([]);
    stacks[stacks.length - 1]?.push(number);
    edge = Math.max(edge, number.right);
  }
  for (const stack of stacks.filter(({ length }) => length >= FEWEST_LINE_NUMBERS).slice(0, 40)) {
    const counting = countingIn(stack.sort((a, b) => a.baseline - b.baseline));
    const [first, last] = [counting[0], counting[counting.length - 1]];
    if (!first || !last || counting.length < Math.max(FEWEST_LINE_NUMBERS, stack.length * 0.7)) continue;
    const beside = fragments.filter(
      (each) => each.baseline > first.baseline - 3 && each.baseline < last.baseline + 3 && !isNumber(each),
    );
    const isCrossed = beside.some(({ left, right }) => left < last.right && right > last.left);
    const isOutside = beside.every(({ left }) => left > last.left) || beside.every(({ right }) => right < last.right);
    if (isCrossed || !(isOutside || last.baseline - first.baseline > height * 0.6)) continue;
    // A short list counts from one.
    if (valueOf(first) < 5 && last.baseline - first.baseline < height * 0.3) continue;
    // A numbered list has lines that get no number.
    const next = beside.filter(({ left, right }) => right > last.left - 60 && left < last.right + 60);
    const rows = new Set(
      next.filter((each) => each.right - each.left > each.size * 8).map((each) => Math.round(each.baseline)),
    );
    if (rows.size * 0.8 > valueOf(last) - valueOf(first) + 1 || (rows.size < 2 && counting.length < 12)) continue;
    for (const number of counting) found.add(number);
  }
  return found;
}

function countingIn(stack: readonly Fragment[]): Fragment[] {
  const leadsTo = (one?: Fragment, other?: Fragment): boolean =>
    one !== undefined && other !== undefined && [1, 5, 10].includes(valueOf(other) - valueOf(one));
  return stack.filter((each, at) => leadsTo(stack[at - 1], each) || leadsTo(each, stack[at + 1]));
}

function valueOf({ pieces }: Fragment): number {
  return Number(pieces[0]?.text);
}
