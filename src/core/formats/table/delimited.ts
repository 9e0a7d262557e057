import { freeName } from "../../markdown/names";
import { type Gradual, atOnce } from "../../task";
import { areSame, groupBy } from "../../text/collections";
import { oneLine } from "../../text/lines";
import { literalPattern } from "../../text/patterns";
import type { Row, Table } from "./table";

const DELIMITERS = ["\t", ";", ",", "|"];
const SAMPLE_LENGTH = 200_000;
const ROWS_SAMPLED = 50;
const ROWS_A_STEP = 500;

/** Reads a sheet as a spreadsheet program or a person saved it. The text has LF line ends. */
export function* readDelimited(text: string): Gradual<Table> {
  const [statement = "", stated] = /^"?sep=(.)"?[,;\t]*\n/i.exec(text) ?? [];
  const body = statement === "" ? text : text.slice(statement.length - 1);
  const all = yield* rowsOf(body, stated ?? delimiterOf(body));
  const start = headerAt(all.slice(0, ROWS_SAMPLED));
  const header = all[start]?.cells ?? [];
  const rows = all.slice(start + 1).filter(({ cells }) => !areSame(cells, header));
  const width = header.map((name, at) => name !== "" || rows.some(({ cells }) => cells[at])).lastIndexOf(true) + 1;
  const taken = new Set<string>();
  for (const [index, name] of header.slice(0, width).entries())
    taken.add(freeName(oneLine(name) || `Column ${index + 1}`, (each) => taken.has(each), " "));
  const columns = [...taken];
  const fitted = (row: Row, index: number): Row => {
    const cells = columns.map((_, column) => row.cells[column] ?? "");
    if (row.cells.slice(header.length).some(Boolean))
      return { ...row, cells, fault: "It has more cells than the header. Put quotation marks around its text." };
    const isFooter = index >= rows.length - 3 && /^(grand )?(totals?|sum):?$/i.test(cells.find(Boolean) ?? "");
    return isFooter ? { ...row, cells, fault: "It is a row of totals." } : { ...row, cells };
  };
  return { columns, rows: rows.map(fitted) };
}

/** Blank rows are left out. A quotation mark that opens no whole cell is text, as Web of Science writes it. */
function* rowsOf(text: string, delimiter: string): Gradual<Row[]> {
  const mark = literalPattern(delimiter);
  const cell = new RegExp(`(?: *"([^"]*(?:""[^"]*)*)" *|([^\\n${mark}]*))(${mark}|\\n|$)`, "y");
  const lastQuote = text.lastIndexOf('"');
  const rows: Row[] = [];
  for (let line = 1; cell.lastIndex < text.length;) {
    if (rows.length % ROWS_A_STEP === 0) yield [cell.lastIndex, text.length];
    const row: Row = { line, cells: [] };
    for (let end = delimiter; end === delimiter;) {
      if (cell.lastIndex === lastQuote && delimiter !== "\t")
        row.fault = "It opens a quotation that is never closed. The file may have been cut short.";
      const [whole = "", quoted, bare = "", ending = ""] = cell.exec(text) ?? [];
      // Excel keeps the zeros of a number that is written as ="007".
      row.cells.push((quoted?.replaceAll('""', '"') ?? bare).trim().replace(/^="([^"]*)"$/, "$1"));
      line += whole.split("\n").length - 1;
      end = ending;
    }
    // A sheet that was pasted from a chat stands in a code fence.
    if (row.cells.some(Boolean) && !/^```\w*$/.test(row.cells.join())) rows.push(row);
  }
  return rows;
}

/** The one that parts the most rows alike, under a header that is as wide as they are. */
function delimiterOf(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const rows = atOnce(rowsOf(text.slice(0, SAMPLE_LENGTH), delimiter)).slice(0, ROWS_SAMPLED);
    const width = rows[headerAt(rows)]?.cells.length ?? 0;
    const fitting = rows.filter(({ cells }) => cells.length === width && !cells.some((cell) => /^"[^"]*$/.test(cell)));
    return width < 2 ? 0 : fitting.length + 1 - 1 / width;
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ",";
}

/** Titles and remarks above the header are narrower than the table, or hold figures. */
function headerAt(rows: readonly Row[]): number {
  const filled = ({ cells }: Row): number => cells.filter(Boolean).length;
  const size = (alike: Row[]): number => alike.length * (alike[0]?.cells.length ?? 0);
  const byWidth = [...groupBy(rows, ({ cells }) => cells.length).values()];
  const usual = byWidth.sort((a, b) => size(b) - size(a))[0] ?? [];
  const most = Math.max(...usual.map(filled));
  const mayLackOneName = ({ cells }: Row): boolean =>
    (cells[0] === "" || most > 3) && !cells.some((cell) => /\d|:$|^#./.test(cell));
  const isHeader = (row: Row): boolean => filled(row) >= most - Number(mayLackOneName(row));
  return Math.max(0, rows.slice(0, -1).findIndex(isHeader));
}
