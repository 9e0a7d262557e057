import { type Task, inSlices } from "../../task";
import { counted } from "../../text/wording";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import { type Tally, axisFor, leadingTerms, rolledUp, tallyTerms, untagged } from "./terms";

export const MATRIX_SIZE = { usual: 16, most: 32 };
/** Where chance would give two papers, it gives none about one time in seven. */
const SURPRISING = 2;
const LABEL = "Counting pairs";

export interface Cell {
  row: Tally;
  column: Tally;
  papers: number;
  /** How many there would be if the two terms had nothing to do with each other. */
  expected: number;
  isSurprising: boolean;
  filter: string;
}

interface GapMatrix {
  axes: { rows: string; columns: string };
  rows: Tally[];
  columns: Tally[];
  /** By row, then by column. */
  cells: Cell[][];
  /** The most surprising first, without those that follow from a gap between broader terms. */
  gaps: Cell[];
  /** How many papers have a term on both axes. */
  papers: number;
  leftOut: { papers: number; terms: number };
}

export async function gapMatrix(
  wiki: Wiki,
  sources: readonly Source[],
  task: Task,
  asked: { rows?: string; columns?: string; limit?: number } = {},
): Promise<GapMatrix> {
  const tallies = await tallyTerms(wiki, sources, task);
  const down = axisFor(wiki, tallies, asked.rows, asked.columns);
  const across = axisFor(wiki, tallies, asked.columns, down);
  const limit = Math.min(asked.limit ?? MATRIX_SIZE.usual, MATRIX_SIZE.most);
  const [rows, columns] = [leadingTerms(wiki, tallies, down, limit), leadingTerms(wiki, tallies, across, limit)];
  // A paper that is untagged on one axis says nothing of which terms go together.
  const isOn = (source: Source, axis: string): boolean => rolledUp(wiki)(source).some((term) => term.axis === axis);
  const both = new Set<Source>();
  await inSlices(task, LABEL, sources, (source) => isOn(source, down) && isOn(source, across) && both.add(source));
  const within = ({ sources }: Tally): Source[] => sources.filter((source) => both.has(source));
  const sets: [Tally, Set<Source>][] = [];
  for (const column of columns.shown) {
    await task.step(LABEL, sets.length, columns.shown.length);
    sets.push([column, new Set(within(column))]);
  }
  const cells: Cell[][] = [];
  for (const row of rows.shown) {
    await task.step(LABEL, cells.length, rows.shown.length);
    const own = within(row);
    cells.push(
      sets.map(([column, theirs]) => {
        const papers = own.filter((source) => theirs.has(source)).length;
        const expected = (own.length * theirs.size) / (both.size || 1);
        const isSurprising = papers === 0 && expected >= SURPRISING;
        return { row, column, papers, expected, isSurprising, filter: `${row.filter} ${column.filter}` };
      }),
    );
  }
  return {
    axes: { rows: down, columns: across },
    rows: rows.shown,
    columns: columns.shown,
    cells,
    gaps: broadestGaps(wiki, cells.flat()),
    papers: both.size,
    leftOut: { papers: sources.length - both.size, terms: rows.leftOut + (down === across ? 0 : columns.leftOut) },
  };
}

function broadestGaps({ vocabulary }: Wiki, cells: readonly Cell[]): Cell[] {
  const isUnder = (a: Tally, b: Tally): boolean => vocabulary.lineage(a.term).includes(b.term);
  const follows = (gap: Cell, row: Tally, column: Tally): boolean =>
    isUnder(gap.row, row) && isUnder(gap.column, column);
  const kept: Cell[] = [];
  const gaps = cells.filter(({ isSurprising }) => isSurprising);
  // A broader gap is at least as surprising, and comes first in a tie. On one axis, a gap has a mirror image.
  for (const gap of gaps.sort((a, b) => b.expected - a.expected))
    if (!kept.some(({ row, column }) => follows(gap, row, column) || follows(gap, column, row))) kept.push(gap);
  return kept;
}

/** Also the topic to research. */
export function pairName({ row, column }: Cell): string {
  return `${row.term.canonical} and ${column.term.canonical}`;
}

export function describeCell(cell: Cell): string {
  const chance = cell.isSurprising ? `, where chance would give ${Math.round(cell.expected)}` : "";
  return `${pairName(cell)}: ${cell.papers > 0 ? counted(cell.papers, "paper") : "no paper"}${chance}`;
}

export function describeMatrix({ axes, rows, columns, papers, leftOut }: GapMatrix): string {
  if (rows.length === 0 || columns.length === 0) return untagged(rows.length === 0 ? axes.rows : axes.columns);
  const terms = leftOut.terms > 0 ? ` Left out: ${counted(leftOut.terms, "rarer term")}.` : "";
  return `Tagged on both axes: ${papers} of ${counted(papers + leftOut.papers, "paper")}.${terms}`;
}
