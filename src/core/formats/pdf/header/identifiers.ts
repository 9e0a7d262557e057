import { type ArxivId, parseArxiv } from "../../../text/identifiers";
import { isbn13 } from "../../../text/isbn";
import type { Front } from "./front";
import { isAtEdge } from "./rows";

export interface Stamp extends ArxivId {
  /** Of this version. */
  year: number | null;
}

const STAMP = /arXiv: ?(\S+v\d+) ?(?:\[[\w.-]+\])? ?\d\d? [A-Z][a-z]{2} (\d{4})/;

/** arXiv's stamp, or an id that stands alone at the page's edge. An id inside a sentence is another paper's. */
export function arxivStamp({ sheets, first }: Front): Stamp | null {
  for (const sheet of sheets.filter(({ number }) => number <= first.number)) {
    const stamped = [...sheet.turned, ...sheet.rows.map(({ text }) => text)]
      .map((text) => STAMP.exec(text))
      .find(Boolean);
    const edges = sheet.passages.flatMap(({ rows }) =>
      rows.length <= 3 ? rows.filter((row) => isAtEdge(sheet, row) && row.y < sheet.height / 2) : [],
    );
    const alone = [...sheet.turned, ...edges.map(({ text }) => text)].find((text) =>
      /^arXiv: ?\S+(?: \[\S+\])?$/.test(text),
    );
    const id = parseArxiv(stamped?.[1] ?? alone ?? "");
    if (id) return { ...id, year: Number(stamped?.[2]) || null };
  }
  return null;
}

export function ownPmid({ sheets, first }: Front): string | null {
  const passages = sheets.filter(({ number }) => number <= first.number).flatMap((sheet) => sheet.passages);
  const rows = passages.flatMap((passage) => (passage.rows.length <= 3 ? passage.rows : []));
  const ids = new Set(
    rows.flatMap(({ text, role }) =>
      role === "reference" ? [] : (/(?:^|[|;] )(?:PMID|PubMed ID):? ?(\d{5,9})\b/.exec(text)?.[1] ?? []),
    ),
  );
  return ids.size === 1 ? ([...ids][0] ?? null) : null;
}

/** The first ISBN of a book's imprint page whose check digit is right. */
export function ownIsbn({ sheets }: Front): string | null {
  for (const { text, role } of sheets.flatMap(({ rows }) => rows)) {
    const digits = /\bISBN(?:-1[03])?:? ?(\d[\d‐–-]{8,16}[\dX])(?![\d/])/.exec(text)?.[1]?.replace(/[^\dX]/g, "");
    if (digits !== undefined && role !== "reference" && isbn13(digits)) return digits;
  }
  return null;
}
