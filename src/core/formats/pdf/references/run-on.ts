import { opensOtherMatter } from "./headings";
import type { Entry, Label } from "./numbered";
import { type Row, isSameSize } from "./rows";

const MARKS: Record<string, RegExp> = {
  "[]": /(?:^| )\[(\d{1,3})\] ?/g,
  "()": /(?:^| )\((\d{1,3})\) (?=\D)/g,
  ".": /(?:^| )(\d{1,3})\. (?=\p{Lu})/gu,
};
const LONGEST_ENTRY = 8;

/** The entries of a numbered list that is set as one paragraph to save room, or none when it is not. */
export function runOnEntries(rows: readonly Row[], first: Label): Entry[] {
  const marks = MARKS[first.style];
  if (!marks || first.number !== 1) return [];
  const entries: Entry[] = [];
  let inMidLine = 0;
  const add = (row: Row, text: string): void => {
    if (text.trim() === "") return;
    entries.at(-1)?.rows.push(row);
    entries.at(-1)?.lines.push(text.trim());
  };
  for (let row: Row | undefined = first.row; row; row = rows[row.index + 1]) {
    if (!isSameSize(row.size, first.row.size) || opensOtherMatter(row.text)) break;
    if ((entries.at(-1)?.rows.length ?? 0) >= LONGEST_ENTRY) break;
    let from = 0;
    for (const mark of row.text.matchAll(marks)) {
      if (Number(mark[1]) !== entries.length + 1) continue;
      add(row, row.text.slice(from, mark.index));
      entries.push({ rows: [], lines: [] });
      from = mark.index + mark[0].length;
      if (mark.index > 0) inMidLine++;
    }
    add(row, row.text.slice(from));
  }
  return inMidLine >= Math.max(2, entries.length / 2) ? entries : [];
}
