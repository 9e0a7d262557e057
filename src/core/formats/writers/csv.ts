import type { Person } from "../../wiki/sources/work";
import { type Citable, flattened } from "./citable";

const COLUMNS: Record<string, (item: Citable) => string | number | null> = {
  key: ({ key }) => key,
  type: ({ work }) => work.entryType,
  title: ({ work }) => work.title,
  authors: ({ work }) => [...work.authors.map(nameOf), ...(work.etAl ? ["et al."] : [])].join("; "),
  editors: ({ work }) => work.editors.map(nameOf).join("; "),
  year: ({ work }) => work.year,
  venue: ({ work }) => work.venue,
  volume: ({ work }) => undated(work.volume),
  issue: ({ work }) => undated(work.issue),
  pages: ({ work }) => undated(work.pages),
  publisher: ({ work }) => work.publisher,
  // Bare, these would be read as numbers: 0704.0010 would lose its zeros, and an ISBN its last digits.
  isbn: ({ work }) => work.isbn && `ISBN ${work.isbn}`,
  doi: ({ work }) => work.doi,
  arxiv: ({ work }) => work.arxiv && `arXiv:${work.arxiv}`,
  pmid: ({ work }) => work.pmid,
  url: ({ work }) => work.url,
  keywords: ({ work }) => work.keywords.join("; "),
  abstract: ({ work }) => work.abstract,
};

/** Without the byte-order mark, Excel does not read UTF-8. */
export const CSV_HEADER = `\ufeff${Object.keys(COLUMNS).join()}\r\n`;

export function csvRow(item: Citable): string {
  const cells = Object.values(COLUMNS).map((valueIn) => cell(String(valueIn(item) ?? "")));
  return `${cells.join()}\r\n`;
}

/** Where the separator is a semicolon, a spreadsheet may start a cell after one, so a formula is disarmed there too. */
function cell(value: string): string {
  const text = flattened(value).replace(/(^|; ?)(?="*[=+@＝＋＠－-])/g, "$1'");
  return /[",;]/.test(text) ? `"${text.replace(/"/g, '""')}"` : text;
}

/** With a hyphen, pages 3-12 would become a date. */
function undated(range: string | null): string | null {
  return range && range.replace(/(\d)\s*-+\s*(?=\d)/g, "$1–");
}

function nameOf({ family, given }: Person): string {
  return given === "" ? family : `${family}, ${given}`;
}
