import type { Block, Box, Line } from "../page";
import { type BodyType, isSameSize, textOnBaseline } from "./blocks";
import { endsSentence } from "./characters";

export function firstLine({ lines }: Block): Line {
  return lines[0] as Line;
}

export function lastLine({ lines }: Block): Line {
  return lines[lines.length - 1] as Line;
}

/** Its first few lines, which are enough to tell what it is. */
export function openingOf({ lines }: Block, count = 3): string {
  if (lines.length === 1) return (lines[0] as Line).text;
  return lines
    .slice(0, count)
    .map(({ text }) => text)
    .join(" ");
}

export function isUnfinished(block: Block): boolean {
  return !endsSentence(textOnBaseline(lastLine(block)));
}

export function isSmall({ size }: Block, body: BodyType): boolean {
  return size < body.size && !isSameSize(size, body.size);
}

/** Whether it is set as sentences are, rather than as a table, a formula or a figure's labels. */
export function isProse(block: Block): boolean {
  const [first, second] = block.lines as [Line, Line?];
  if (!second) return isWordy(first) && (first.text.length > 50 || !isUnfinished(block));
  return isWordy(first) ? isWordy(second) || block.lines.length === 2 : isWordy(second) && block.lines.length > 3;
}

export function isRunningText(block: Block, body: BodyType): boolean {
  return block.role === "body" && isSameSize(block.size, body.size) && isProse(block);
}

export function isTabular({ runs, size }: Line): boolean {
  return (
    runs.some((run, at) => at > 1 && run.left - (runs[at - 1]?.right ?? 0) > size * 1.8) ||
    (runs.length === 2 && (runs[1]?.left ?? 0) - (runs[0]?.right ?? 0) > size * 3)
  );
}

function isWordy(line: Line): boolean {
  const { text } = line;
  if (line.right - line.left < line.size * 11 || isTabular(line)) return false;
  let letters = 0;
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) > 64) letters++;
  return letters > text.length * 0.55;
}

export function sharesColumn(one: Box, other: Box): boolean {
  return one.left < other.right && other.left < one.right;
}
