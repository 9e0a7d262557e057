import type { Range } from "../../../../markdown/splice";
import { type Quoted, type Scan, rangeOf, rangesOf } from "../scan";

export interface Line extends Range {
  text: string;
}

const QUOTE_MARKS = /^[ \t\ufdd0]*(?:(?:[-*+]|\d{1,9}[.)]) +)?(?:>[ \t]?)+/;
const CALLOUT = /^\[!([\w-]{1,40})[^\]]{0,40}\][+-]?/;
/** "> **Note:** …" is the writer's own aside. */
const ASIDE = /^(?:(\*\*|__)[^*_]{1,60}(?:[:.]\1|\1 ?[:(])|(?:Note|NB|TODO|Tip|Warning):)/;
export const LIST_MARK = /^[ \t]*(?:[-*+•]|\d{1,9}[.)])[ \t]+(?:\[[ xX]\] )?/;
export const HEADING = /^\ufdd0* {0,3}(#{1,6})[ \t]+/;
const RULE = /^ {0,3}(?:[-=*_][ \t]?){3,}\s*$|^:::/;
/** With its later lines, and the indented paragraphs that follow. */
const FOOTNOTE =
  /^ {0,3}\[\^([^\]\s]{1,100})\]:(.*(?:\r?\n(?!\[\^|#|\s*$).*|(?:\r?\n[ \t]*){1,4}\r?\n(?: {4}|\t).*){0,200})/gm;
const INLINE_FOOTNOTE = /\^\[(?:[^[\]]|\[(?:[^[\]]|\[[^[\]]{0,300}\]){0,300}\]){1,3000}\]/g;

export function linesOf(text: string): Line[] {
  let from = 0;
  return text.split("\n").map((whole) => {
    const line = whole.endsWith("\r") ? whole.slice(0, -1) : whole;
    from += whole.length + 1;
    return { from: from - whole.length - 1, to: from - whole.length - 1 + line.length, text: line };
  });
}

/** Block quotations, where paragraphs end, and the marks that open lines. */
export function blocksOf(lines: readonly Line[]): Pick<Scan, "cuts" | "quoted"> & { marks: Range[] } {
  const [cuts, quoted, marks]: [number[], Quoted[], Range[]] = [[], [], []];
  let block: Quoted | "aside" | null = null;
  let isInParagraph = false;
  for (const { from, to, text } of lines) {
    const depth = QUOTE_MARKS.exec(text)?.[0].length ?? 0;
    const rest = text.slice(depth);
    const isBlank = rest.trim() === "";
    const callout = depth > 0 ? CALLOUT.exec(rest) : null;
    const opener =
      (callout ?? HEADING.exec(rest) ?? LIST_MARK.exec(rest))?.[0].length ?? (RULE.test(rest) ? rest.length : 0);
    // As in CommonMark, a line without the mark goes on with a quoted paragraph.
    if (depth === 0 && (isBlank || opener > 0 || !isInParagraph)) block = null;
    if (callout && !/^(?:quote|cite)$/i.test(callout[1] ?? "")) block ??= "aside";
    else if (depth > 0 && block === null && ASIDE.test(rest)) block = "aside";
    else if (depth > 0 && (block === null || (callout && block === "aside"))) {
      block = { from, to, inner: { from: callout ? to : from, to }, kind: "block" };
      quoted.push(block);
    }
    if (block !== null && block !== "aside") block.to = block.inner.to = to;
    if (depth + opener > 0) marks.push({ from, to: from + depth + opener });
    if (opener > 0 || (isBlank && depth > 0)) cuts.push(from);
    if (callout || HEADING.test(rest)) cuts.push(to);
    if (/^\s*\|/.test(rest)) cuts.push(from, to);
    isInParagraph = !isBlank;
  }
  return { cuts, quoted, marks };
}

export function footnoteBodies(text: string): (Range & { label: string; start: number })[] {
  return Array.from(text.matchAll(FOOTNOTE), (match) => {
    const { from: start, to } = rangeOf(match);
    return { start, from: to - (match[2]?.length ?? 0), to, label: match[1] ?? "" };
  });
}

/** Footnotes with their marks, and what is only their syntax. */
export function footnotesOf(text: string): { footnotes: Scan["footnotes"]; labels: Range[] } {
  const bodies = footnoteBodies(text);
  const footnotes = bodies.map(({ from, to }) => ({ body: { from, to }, marks: [] as Range[] }));
  const byLabel = new Map(bodies.map(({ label }, index) => [label, footnotes[index]]));
  const ends = new Set(bodies.map(({ from }) => from - 1));
  const labels = bodies.map(({ start, from }) => ({ from: start, to: from }));
  for (const mark of rangesOf(text, /\[\^[^[\]\s]{1,100}\]/g)) {
    labels.push(mark);
    if (!ends.has(mark.to)) byLabel.get(text.slice(mark.from + 2, mark.to - 1))?.marks.push(mark);
  }
  for (const mark of rangesOf(text, INLINE_FOOTNOTE)) {
    footnotes.push({ marks: [mark], body: { from: mark.from + 2, to: mark.to - 1 } });
    labels.push({ from: mark.from, to: mark.from + 2 }, { from: mark.to - 1, to: mark.to });
  }
  return { footnotes, labels };
}
