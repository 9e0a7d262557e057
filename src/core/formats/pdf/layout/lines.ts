import type { Line, Run } from "../page";
import { isRightToLeft, meetUnspaced } from "./characters";
import type { Fragment } from "./fragments";
import type { Piece } from "./pieces";
import { Tally } from "./tally";

/** In ems. The thinnest space between words is a sixth. */
const SPACE = 0.14;

/** The lines of one column, whose fragments are in order of their baselines. */
export function linesOf(column: readonly Fragment[]): Line[] {
  const rows: Fragment[][] = [];
  let row: Fragment[] = [];
  let main: Fragment | undefined;
  for (const fragment of column) {
    if (!main || !isInLine(main, fragment)) {
      rows.push((row = []));
      main = fragment;
    } else if (fragment.right - fragment.left > main.right - main.left) main = fragment;
    row.push(fragment);
  }
  return rows.map(lineOf);
}

function isInLine(main: Fragment, other: Fragment): boolean {
  const [larger, smaller] = main.size > other.size ? [main.size, other.size] : [other.size, main.size];
  const drop = other.baseline - main.baseline;
  if (larger > smaller * 2.6) return false;
  const overlap = Math.min(main.right, other.right) - Math.max(main.left, other.left);
  return drop < larger * (overlap > larger * 3 && smaller * 1.2 < larger ? 0.2 : 0.52);
}

function lineOf(row: Fragment[]): Line {
  const pieces = row.length === 1 ? (row[0] as Fragment).pieces : piecesIn(row);
  const { baseline, size, font } = mainOf(pieces);
  const isBackwards = readsBackwards(pieces);
  const runs: Run[] = [];
  let left = Infinity;
  let right = -Infinity;
  let before: Piece | undefined;
  let run: Run | undefined;
  for (const piece of isBackwards === null ? pieces : inReadingOrder(pieces, isBackwards)) {
    const gap = isBackwards === null ? piece.left - right : before ? gapBetween(before, piece) : 0;
    if (before && run && isSpaceBetween(before, piece, gap)) run.text += " ";
    const isRaised = baseline - piece.baseline > size * (piece.size < size * 0.9 ? 0.14 : 0.3) && piece.size <= size;
    const isLevel = before !== undefined && Math.abs(piece.baseline - before.baseline) < size * 0.1;
    if (
      run?.font === piece.font &&
      run.size === piece.size &&
      run.isRaised === isRaised &&
      isLevel &&
      gap < size * 0.8
    ) {
      run.text += piece.text;
      run.left = Math.min(run.left, piece.left);
      run.right = Math.max(run.right, piece.right);
    } else {
      run = { text: piece.text, font: piece.font, size: piece.size, left: piece.left, right: piece.right, isRaised };
      runs.push(run);
    }
    left = Math.min(left, piece.left);
    right = Math.max(right, piece.right);
    before = piece;
  }
  let text = "";
  for (const each of runs) text += each.text;
  return { left, right, top: baseline - size * 0.8, bottom: baseline + size * 0.2, text, runs, baseline, size, font };
}

/** From left to right, without what is printed twice to look bold. */
function piecesIn(row: Fragment[]): Piece[] {
  const pieces: Piece[] = [];
  const seen = new Map<string, Piece>();
  let right = -Infinity;
  row.sort((a, b) => a.left - b.left);
  const hasOverlap = row.some((each) => {
    const overlaps = each.left < right - each.size * 0.15;
    right = Math.max(right, each.right);
    return overlaps;
  });
  for (const fragment of row) for (const piece of fragment.pieces) pieces.push(piece);
  if (!hasOverlap) return pieces;
  return pieces
    .sort((a, b) => a.left - b.left)
    .filter((piece) => {
      const twin = seen.get(piece.text);
      const near = piece.size * 0.12;
      if (twin && piece.left - twin.left < near && Math.abs(piece.baseline - twin.baseline) < near) return false;
      seen.set(piece.text, piece);
      return true;
    });
}

function mainOf(pieces: readonly Piece[]): Pick<Piece, "baseline" | "size" | "font"> {
  let main = pieces[0] as Piece;
  if (pieces.length === 1) return main;
  let [total, largest] = [0, main];
  for (const piece of pieces) {
    total += piece.text.length;
    if (piece.text.length > main.text.length) main = piece;
    if (piece.size > largest.size) largest = piece;
  }
  const isScript = (piece: Piece): boolean =>
    piece.size < largest.size * 0.85 && Math.abs(piece.baseline - largest.baseline) > piece.size * 0.15;
  if (main.text.length * 2 > total && (main.text.length > 12 || !isScript(main))) return main;
  const [sizes, fonts] = [new Tally<number>(), new Tally<string>()];
  for (const piece of pieces) {
    sizes.add(piece.size, piece.text.length * (isScript(piece) ? 0.3 : 1));
    fonts.add(piece.font, piece.text.length);
  }
  const size = sizes.commonest ?? main.size;
  for (const piece of pieces)
    if (piece.size === size && (main.size !== size || piece.text.length > main.text.length)) main = piece;
  return { baseline: main.baseline, size, font: fonts.commonest ?? main.font };
}

function isSpaceBetween(before: Piece, piece: Piece, gap: number): boolean {
  const em = Math.max(before.size, piece.size);
  if (gap < em * 0.8 && meetUnspaced(before.text, piece.text)) return false;
  // A subscript straight under a superscript would otherwise read as more of its digits.
  const isStacked = gap < -em * 0.25 && Math.abs(before.baseline - piece.baseline) > em * 0.4;
  if (gap > em * SPACE || isStacked) return true;
  if (!before.isSpaced || piece.order !== before.order + 1) return false;
  // pdf.js reports spaces of no width around links, but the words of a scan may really touch.
  return gap > em * 0.05 || !(/[([]$/.test(before.text) || /^[)\],.;]/.test(piece.text));
}

function gapBetween(one: Piece, other: Piece): number {
  return Math.max(other.left - one.right, one.left - other.right);
}

/** Whether most of a line is written from right to left. Null when none of it is. */
function readsBackwards(pieces: readonly Piece[]): boolean | null {
  if (!pieces.some((piece) => piece.isRightToLeft)) return null;
  return pieces.reduce((sum, { text }) => sum + (isRightToLeft(text) ? text.length : -text.length), 0) >= 0;
}

/** pdf.js has put each piece's own letters in order. A stretch in the other direction keeps that direction. */
function inReadingOrder(pieces: readonly Piece[], isBackwards: boolean): Piece[] {
  const ordered: Piece[] = [];
  let against: Piece[] = [];
  for (const piece of isBackwards ? [...pieces].reverse() : pieces) {
    const isAgainst = isBackwards ? !piece.isRightToLeft && /[\p{L}\d]/u.test(piece.text) : piece.isRightToLeft;
    if (isAgainst) against.push(piece);
    else {
      for (const each of against.reverse()) ordered.push(each);
      against = [];
      ordered.push(piece);
    }
  }
  return ordered.concat(against.reverse());
}
