import type { Line } from "../../page";
import type { BodyType } from "../blocks";
import { isLevel } from "../fragments";
import { pageNumbersOf } from "./page-numbers";

export interface LinedPage {
  height: number;
  lines: readonly Line[];
}

/** The lines near the top or the foot of a page, outermost first. */
type Edge = Line[];

/** As a share of the page's height. A small type area on a large sheet has its head and foot far in. */
const EDGE = 0.22;
const MOST_AT_EDGE = 8;
/** In points. Scans do not lie exactly alike. */
const DRIFT = 5;

/** Finds the running heads and feet, and the page numbers among them. */
export function marginsOf(
  pages: readonly LinedPage[],
  fileLabels: readonly string[] | null,
  body: BodyType,
): { margins: Set<Line>; labels: (string | null)[] } {
  const edges = pages.map(edgesOf);
  const repeated = repeatedLines(edges.map((page) => page.flat()));
  const outermost = edges.map((page) => page.flatMap((edge) => outerPart(edge, repeated)));
  const numbers = pageNumbersOf(outermost, fileLabels);
  const margins = new Set<Line>();
  edges.forEach((page, at) => {
    const numbered = numbers[at]?.lines ?? [];
    for (const edge of page) {
      const isNumbered = (line: Line): boolean =>
        numbered.some((other) => isLevel(line, other) && (other.text.length < 12 || standsClear(other, edge, body)));
      let passed = 0;
      for (const line of edge) {
        if ((repeated.has(line) && (passed === 0 || standsClear(line, edge, body))) || isNumbered(line))
          margins.add(line);
        else if (++passed > 2) break;
      }
      // What is level with a running head, or beyond it, is outside the text too.
      const innermost = edge.filter((line) => margins.has(line)).pop();
      const end = innermost ? edge.indexOf(innermost) : -1;
      edge.forEach((line, index) => {
        if (innermost && line.size <= body.size * 1.05 && (index < end || isLevel(line, innermost))) margins.add(line);
      });
    }
  });
  return { margins, labels: numbers.map(({ label }) => label) };
}

function edgesOf({ lines, height }: LinedPage): Edge[] {
  const head = lines.filter(({ baseline }) => baseline < height * EDGE).sort((a, b) => a.baseline - b.baseline);
  const foot = lines.filter(({ baseline }) => baseline > height * (1 - EDGE)).sort((a, b) => b.baseline - a.baseline);
  return [head.slice(0, MOST_AT_EDGE), foot.slice(0, MOST_AT_EDGE)];
}

/** The lines that could hold a page number: the outermost, and those just inside a stamp or a running foot. */
function outerPart(edge: Edge, repeated: ReadonlySet<Line>): Line[] {
  const first = edge.find((line) => !repeated.has(line));
  return edge.filter(
    (line, at) =>
      !first ||
      at <= edge.indexOf(first) ||
      isLevel(line, first) ||
      (at < 4 && /^\d+$/.test(line.text) && line.size >= first.size * 0.75),
  );
}

/** Whether there is more white between a line and the text than between two lines of the text. */
function standsClear(line: Line, edge: Edge, body: BodyType): boolean {
  const inner = edge.slice(edge.indexOf(line) + 1).find((other) => !isLevel(other, line));
  return !inner || Math.abs(inner.baseline - line.baseline) > Math.min(body.leading(inner.size) * 1.3, inner.size * 2);
}

/** Lines whose letters are printed at the same height and size on other pages. */
function repeatedLines(pages: readonly Line[][]): Set<Line> {
  const seen = new Map<string, { line: Line; page: number }[]>();
  pages.forEach((lines, page) => {
    for (const line of lines) {
      const letters = line.text.replace(/[\d -@]+/g, "");
      if (letters.length < 4) continue;
      const others = seen.get(letters);
      if (others) others.push({ line, page });
      else seen.set(letters, [{ line, page }]);
    }
  });
  const repeated = new Set<Line>();
  const needed = pages.length > 6 ? 2 : 1;
  for (const places of seen.values()) {
    if (places.length <= needed) continue;
    places.forEach(({ line, page }, at) => {
      const twins = places
        .slice(Math.max(0, at - 6), at + 7)
        .filter((other) => other.page !== page && Math.abs(other.line.baseline - line.baseline) < DRIFT)
        .filter((other) => Math.abs(other.line.size - line.size) < 1);
      // The first page may have the journal's name and volume at another height.
      const isMoved =
        page < 2 && places.length > 2 && /\d{4}/.test(line.text) && /\d{4}/.test(places.at(-1)?.line.text ?? "");
      if (twins.length >= needed || isMoved) repeated.add(line);
    });
  }
  return repeated;
}
