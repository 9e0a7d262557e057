import { addTo } from "../../../text/collections";
import type { Block, LaidOutPage, Layout, Line } from "../page";

/** A printed line with its label, even where the layout keeps them apart. */
export interface Row {
  /** Its place among the document's rows. */
  index: number;
  page: number;
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  block: Block;
  /** The line that holds its words. */
  line: Line;
  /** That line, and the pieces that were joined to it. */
  lines: Line[];
}

const LONE_LABEL = /^(?:\[[^\]]{1,16}\]|\(?\d{1,4}[.)]?)$/;
const LINE_NUMBER = /^(\d{1,5})(?: |$)/;
/** More lines than this in a row, each with the next number, are not a list of one-line entries. */
const NUMBERED_LINES = 12;

/** The document's lines in reading order, without running heads and line numbers. */
export function rowsOf(layout: Layout): Row[] {
  const rows = layout.pages.flatMap((page) => withLabels(withoutLineNumbers(rowsOn(page))));
  rows.forEach((row, index) => (row.index = index));
  return rows;
}

function rowsOn(page: LaidOutPage): Row[] {
  const rows: Row[] = [];
  for (const block of page.blocks) {
    if (block.isTurned || block.role === "margin") continue;
    for (const line of block.lines) {
      const { left, right, baseline, size } = line;
      const text = textOf(line);
      const last = rows.at(-1);
      if (text === "") continue;
      // Justifying a line that holds an address can leave gaps as wide as a gutter.
      if (last?.block === block && isBeside(last, line, 12) && !LONE_LABEL.test(last.text)) {
        Object.assign(last, { text: `${last.text} ${text}`, right });
        last.lines.push(line);
      } else rows.push({ index: 0, page: page.number, text, left, right, baseline, size, block, line, lines: [line] });
    }
  }
  return rows;
}

/** A raised number is printed with no space after it. */
function textOf({ text, runs }: Line): string {
  const [first] = runs;
  const isMarked = first?.isRaised && /^\d{1,4}\)?$/.test(first.text) && text.startsWith(first.text);
  return (isMarked ? `${first.text} ${text.slice(first.text.length).trimStart()}` : text).trim();
}

function isBeside(row: Row, next: Pick<Line, "left" | "baseline" | "size">, ems: number): boolean {
  const gap = next.left - row.right;
  return Math.abs(next.baseline - row.baseline) < next.size * 0.6 && gap > -1 && gap < next.size * ems;
}

function withoutLineNumbers(rows: Row[]): Row[] {
  const numbers = rows.map(({ text }) => Number(LINE_NUMBER.exec(text)?.[1]));
  const counted = rows.filter((_, at) => numbers[at] === (numbers[at - 1] ?? NaN) + 1);
  if (counted.length < NUMBERED_LINES || counted.length < rows.length * 0.8) return rows;
  const inSentence = counted.filter(({ text }) => !/[.)\d]$/.test(text));
  if (inSentence.length < counted.length * 0.3) return rows;
  return rows.flatMap((row) => {
    const number = LINE_NUMBER.exec(row.text);
    if (!number) return row;
    const left = row.line.runs.find(({ text }) => /[^\d\s]/.test(text))?.left ?? row.left;
    return number[0] === row.text ? [] : { ...row, text: row.text.slice(number[0].length).trim(), left };
  });
}

/** Puts each number that stands in a column of its own before the words to its right. */
function withLabels(rows: Row[]): Row[] {
  const labels = new Set(rows.filter(({ text }) => text.length < 20 && LONE_LABEL.test(text)));
  if (labels.size === 0) return rows;
  const byHeight = new Map<number, Row[]>();
  for (const row of rows) {
    const height = Math.round(row.baseline / 8);
    // A line of a page has few columns, and the limit keeps a huge table cheap.
    if (!labels.has(row) && (byHeight.get(height)?.length ?? 0) < 20) addTo(byHeight, height, row);
  }
  const placed = new Set<Row>();
  const printed = new Set([...labels].map(({ text }) => text));
  for (const label of labels) {
    // A bare number with no neighbour may be the page's.
    const number = Number(label.text);
    if (!label.text.endsWith(".") && number > 0 && !printed.has(`${number - 1}`) && !printed.has(`${number + 1}`))
      continue;
    const height = Math.round(label.baseline / 8);
    const near = [height - 1, height, height + 1].flatMap((each) => byHeight.get(each) ?? []);
    const row = near.find((each) => isBeside(label, each, 4));
    if (!row) continue;
    Object.assign(row, { text: `${label.text} ${row.text}`, left: label.left, lines: [...label.lines, ...row.lines] });
    placed.add(label);
  }
  return rows.filter((row) => !placed.has(row));
}

/** How far a row lies below another of its column, or null when it is elsewhere. */
export function dropTo(above: Row, row: Row): number | null {
  const drop = row.baseline - above.baseline;
  const reach = row.size * 5;
  const overlaps = row.left < above.right + reach && row.right > above.left - reach;
  return above.page === row.page && drop > row.size * 0.3 && overlaps ? drop : null;
}

export function isSameSize(a: number, b: number): boolean {
  return Math.abs(a - b) <= Math.max(a, b) * 0.07;
}

/** The value that this share of the values lies below. */
export function quantile(values: readonly number[], share: number): number | undefined {
  return [...values].sort((a, b) => a - b)[Math.floor((values.length - 1) * share)];
}

/** The distance between the lines of one entry, among these rows. */
export function pitchOf(rows: readonly Row[]): number {
  const drops = rows.flatMap((row, at) => (at > 0 ? (dropTo(rows[at - 1] ?? row, row) ?? []) : []));
  return quantile(drops, 0.2) ?? (rows[0]?.size ?? 10) * 1.2;
}
