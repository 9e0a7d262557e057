import type { PdfTextContent, PdfTextItem } from "../../../pdf-port";
import type { Box } from "../page";
import { isUnspaced, legible } from "./characters";

/** A page as pdf.js gives it. */
export interface PrintedPage {
  view: number[];
  rotate: number;
  content: PdfTextContent;
}

/** One of pdf.js's items, placed as if the page were turned until it reads from left to right. */
export interface Piece {
  text: string;
  font: string;
  size: number;
  left: number;
  right: number;
  baseline: number;
  /** Its place in the content stream. */
  order: number;
  /** The stream has a space after it. */
  isSpaced: boolean;
  isRightToLeft: boolean;
}

export interface Sheet {
  width: number;
  height: number;
  /** By the quarter turns, clockwise, at which they are set. Vertical writing is at 1, and slanting text at `ASKEW`. */
  turns: Piece[][];
}

export const ASKEW = 4;

/** A scan's lines slope by a degree or two. */
const MOST_SLOPE = 0.15;

export function sheetOf({ view, rotate, content }: PrintedPage): Sheet {
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = view;
  const pageTurn = Math.round(rotate / 90) & 3;
  const [across, down] = [x1 - x0, y1 - y0];
  const turns: Piece[][] = [[], [], [], [], []];
  const items = content.items.filter((item): item is PdfTextItem => "str" in item && item.str !== "");
  let last: Piece | undefined;
  let order = 0;
  for (let at = 0; at < items.length; at++) {
    const item = items[at] as PdfTextItem;
    const whole = item.str === " " ? " " : legible(item.str);
    const text = whole.trim();
    if (last && whole.startsWith(" ")) last.isSpaced = true;
    // An unmapped glyph without width prints nothing.
    if (text === "" || (item.width === 0 && text === "\ufffd")) continue;
    const matrix = item.transform;
    const a = matrix[0] ?? 0;
    const b = matrix[1] ?? 0;
    const isVertical = content.styles[item.fontName]?.vertical === true;
    const isStacked = !isVertical && (standsOver(items[at - 1], item) || standsOver(item, items[at + 1]));
    const scale = Math.sqrt(a * a + b * b);
    const size = Math.abs(a * (matrix[3] ?? 0) - b * (matrix[2] ?? 0)) / scale || item.height || 1;
    const x = (matrix[4] ?? 0) - x0 + (isStacked ? size / 2 : 0);
    const y = y1 - (matrix[5] ?? 0) - (isStacked ? size * 0.88 : 0);
    const isDownwards = isVertical || isStacked;
    const turn = ((Math.abs(a) >= Math.abs(b) ? (a >= 0 ? 0 : 2) : b < 0 ? 1 : 3) + (isDownwards ? 1 : 0)) & 3;
    const left = turn === 0 ? x : turn === 1 ? y : turn === 2 ? across - x : down - y;
    const line = turn === 0 ? y : turn === 1 ? across - x : turn === 2 ? down - y : x;
    const length = Math.abs(isVertical ? item.height : item.width);
    last = {
      text,
      font: item.fontName,
      size: Math.round(size * 100) / 100,
      left: finite(left),
      right: finite(left + length),
      // Vertical writing is placed by the middle of its glyphs.
      baseline: finite(isDownwards ? line + size * 0.35 : line),
      order: order++,
      isSpaced: whole.endsWith(" "),
      isRightToLeft: item.dir === "rtl",
    };
    const isAskew = Math.min(Math.abs(a), Math.abs(b)) > scale * MOST_SLOPE;
    turns[isAskew ? ASKEW : (turn + pageTurn) & 3]?.push(last);
  }
  return pageTurn % 2 === 0 ? { width: across, height: down, turns } : { width: down, height: across, turns };
}

/** Where a box of turned text lies on the page as it is shown. */
export function shown({ left, right, top, bottom }: Box, turn: number, { width, height }: Omit<Sheet, "turns">): Box {
  if (turn === 1) return { left: width - bottom, right: width - top, top: left, bottom: right };
  if (turn === 2) return { left: width - right, right: width - left, top: height - bottom, bottom: height - top };
  if (turn === 3) return { left: top, right: bottom, top: height - right, bottom: height - left };
  return { left, right, top, bottom };
}

/** Word processors write vertically by placing the glyphs of a horizontal font one under another. */
function standsOver(upper: PdfTextItem | undefined, lower: PdfTextItem | undefined): boolean {
  if (upper?.str.length !== 1 || lower?.str.length !== 1 || !isUnspaced(upper.str) || !isUnspaced(lower.str))
    return false;
  const aside = Math.abs((upper.transform[4] ?? 0) - (lower.transform[4] ?? 0)) / upper.height;
  const drop = ((upper.transform[5] ?? 0) - (lower.transform[5] ?? 0)) / upper.height;
  return aside < 0.1 && drop > 0.8 && drop < 1.18;
}

function finite(value: number): number {
  return Number.isFinite(value) ? value : 0;
}
