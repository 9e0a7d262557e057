import { bodyStartOf } from "../../markdown/properties";
import { visibleText } from "../../markdown/structure";
import { plainLine } from "../../wiki/sources/extracts";

/** A row of a table, by its headings in lower case, or an open task, whose one cell is "task". */
export type Row = Partial<Record<string, string>>;

const OPEN_TASK = /^\s*(?:[-*+]|\d+[.)]) \[ \] +(\S.*)/;
const RULER = /^[\s|:-]+$/;

/** Code and comments are passed over. A cell that is only a link to the web gives its address as well, as "url". */
export function rowsIn(page: string): Row[] {
  const [start, rows] = [bodyStartOf(page), [] as Row[]];
  const [lines, visible] = [page, visibleText(page)].map((text) => text.slice(start).split("\n")) as [
    string[],
    string[],
  ];
  let headings: string[] = [];
  for (const [index, line] of lines.entries()) {
    const [shown = "", next = ""] = [visible[index], visible[index + 1]];
    const task = /\[ \]/.test(shown) && OPEN_TASK.exec(line)?.[1];
    if (task) rows.push({ task: plain(task) });
    if (!shown.includes("|")) headings = [];
    else if (headings.length === 0 && next.includes("-") && RULER.test(next))
      headings = cellsOf(line).map((cell) => plain(cell).toLowerCase().replace(/[_-]/g, " "));
    else if (headings.length > 0 && !RULER.test(line)) {
      const cells = cellsOf(line).map((cell, column) => [headings[column] ?? "", plain(cell)] as const);
      const url = /\]\((https?:\/\/[^\s)]+)\)/.exec(line)?.[1];
      rows.push({ url, ...Object.fromEntries(cells.filter(([, text]) => !/^[-–—]?$/.test(text))) });
    }
  }
  return rows;
}

function cellsOf(line: string): string[] {
  return (
    line
      .trim()
      .replace(/^\|/, "")
      .match(/(?:\\.|[^|\\])+\|?|\|/g)
      ?.map((cell) => cell.replace(/\|$/, "")) ?? []
  );
}

function plain(markdown: string): string {
  return plainLine(
    markdown
      .replace(/\[([^[\]]*)\]\(https?:[^\s)]*\)/g, "$1")
      .replace(/\*\*|`/g, "")
      .replaceAll("\\|", "|"),
  );
}
