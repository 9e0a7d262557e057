import { fold } from "../../../text/fold";
import type { ParagraphRole } from "../../full-text";
import type { LaidOutPage, Line } from "../page";

/** Stands in `Row.marked` where there was a superscript. */
export const MARK = "\ue000";
/** Stands in `Row.marked` where there was a gap wider than any space. */
export const GAP = "\ue001";

/** A page of text has a few hundred lines of about a hundred letters. The limits keep odd pages quick. */
const MOST_ROWS = 500;
const LONGEST_ROW = 400;

/** A printed line, taken out of its block: front matter is too irregular for the grouping that suits running text. */
export interface Row {
  text: string;
  marked: string;
  line: Line;
  role: ParagraphRole;
  size: number;
  left: number;
  right: number;
  y: number;
}

/** Rows in one size, each close under the last. */
export interface Passage {
  rows: Row[];
  text: string;
}

export interface Sheet {
  number: number;
  width: number;
  height: number;
  /** From the top down, and from the left. */
  rows: Row[];
  passages: Passage[];
  /** What is set sideways. */
  turned: string[];
}

export function sheetOf({ number, width, height, blocks }: LaidOutPage): Sheet {
  const rows = blocks
    .flatMap(({ isTurned, lines, role }) => (isTurned ? [] : lines.map((line) => rowOf(line, role))))
    .filter(({ text }) => text !== "")
    .slice(0, MOST_ROWS)
    .sort((a, b) => a.y - b.y);
  let level = -Infinity;
  for (const row of rows) row.y = row.y - level < 2 ? level : (level = row.y);
  rows.sort((a, b) => a.y - b.y || a.left - b.left);
  const turned = blocks.flatMap(({ isTurned, lines }) =>
    isTurned ? tidy(lines.map(({ text }) => text).join(" ")).slice(0, LONGEST_ROW) : [],
  );
  return { number, width, height, rows, passages: passagesOf(rows), turned };
}

function rowOf(line: Line, role: ParagraphRole): Row {
  let marked = "";
  let end = Infinity;
  for (const { text, left, right, isRaised } of line.runs) {
    if (text.trim() !== "") {
      if (left - end > line.size * 1.1) marked += GAP;
      end = right;
    }
    marked +=
      isRaised && text.trim() !== "" && !/\p{L}{4}|^[´`¨ˆ˜ˇ]$/u.test(text) ? text.replace(/\S(?:.*\S)?/, MARK) : text;
  }
  const { size, left, right, baseline: y } = line;
  const text = tidy(line.text.slice(0, LONGEST_ROW));
  return { text, marked: tidy(marked.slice(0, LONGEST_ROW)), line, role, size, left, right, y };
}

function passagesOf(rows: Row[]): Passage[] {
  const chains: Row[][] = [];
  let open: Row[][] = [];
  for (const row of rows) {
    open = open.filter((chain) => row.y - lastOf(chain).y < lastOf(chain).size * 1.65);
    const chain = open.find((each) => {
      const above = lastOf(each);
      return above.y < row.y && overlaps(above, row) && isSameSize(above, row);
    });
    if (chain) chain.push(row);
    else {
      const fresh = [row];
      chains.push(fresh);
      open.push(fresh);
    }
  }
  return chains.map((chain) => ({ rows: chain, text: chain.map(({ text }) => text).join(" ") }));
}

/** For lists that are never empty. */
export function lastOf(rows: readonly Row[]): Row {
  return rows[rows.length - 1] as Row;
}

export function tidy(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, " ").trim();
}

export function overlaps(a: Pick<Row, "left" | "right">, b: Pick<Row, "left" | "right">): boolean {
  return a.left < b.right && b.left < a.right;
}

export function isSameSize(a: Row, b: Row, tolerance = 0.08): boolean {
  return Math.abs(a.size - b.size) <= Math.max(a.size, b.size) * tolerance;
}

/** The next row in the same column. Line numbers and stray marks do not count. */
export function rowUnder(sheet: Sheet, row: Row): Row | undefined {
  return sheet.rows.find((each) => each.y > row.y + row.size * 0.5 && overlaps(row, each) && hasWords(each));
}

export function hasWords({ text }: Row): boolean {
  return /\p{L}.*[\p{L}\d]|\d{4}/u.test(text);
}

/** Whether a row lies where running heads and feet do. */
export function isAtEdge({ height }: Sheet, { y }: Row): boolean {
  return y < height * 0.11 || y > height * 0.9;
}

/** Folded letters and digits, which compare equal however the text is spaced or broken. */
export function lettersOf(text: string): string {
  return fold(text).replace(/[^\p{L}\p{N}]+/gu, "");
}

/** Two CJK characters count as a word. */
export function wordCount(text: string): number {
  return text.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{1,2}|\p{L}[^\s]*/gu)?.length ?? 0;
}
