import type { Block, Box, Line, Run } from "../../page";
import { type BodyType, isSameSize, textOnBaseline } from "../blocks";
import { endsSentence } from "../characters";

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

/** Whether it ends as a paragraph does that is cut off by the foot of a column. */
export function fillsItsLine(block: Block): boolean {
  const { right, text } = lastLine(block);
  return /\p{L}-$/u.test(text.slice(-2)) || (block.lines.length > 1 && block.right - right < block.size * 4);
}

export function isSmall({ size }: Block, body: BodyType): boolean {
  return size < body.size && !isSameSize(size, body.size);
}

/** Whether it is set as sentences are, rather than as a table, a formula or a figure's labels. */
export function isProse(block: Block): boolean {
  const { lines } = block;
  const first = firstLine(block);
  if (lines.length === 1) return isWordy(first, 0.55) && (first.text.length > 50 || !isUnfinished(block));
  if (lines.length === 2) return isWordy(first, 0.45);
  // Results are reported in sentences that are mostly numbers.
  const sample = lines.slice(0, Math.min(5, lines.length - 1));
  return sample.filter((line) => isWordy(line, 0.3)).length > sample.length * 0.55;
}

export function isInBodyType(block: Block, body: BodyType): boolean {
  if (Math.abs(block.size - body.size) < 0.06) return true;
  return (
    isSameSize(block.size, body.size) && (block.lines.length > 3 || block.lines.some(({ font }) => font === body.font))
  );
}

export function isRunningText(block: Block, body: BodyType): boolean {
  return block.role === "body" && isInBodyType(block, body) && isProse(block);
}

export function isTabular({ runs, size }: Line): boolean {
  // One gap near the start follows a label.
  for (let at = 1; at < runs.length; at++)
    if ((runs[at] as Run).left - (runs[at - 1] as Run).right > size * (at === 1 ? 3 : 1.8)) return true;
  return false;
}

export function hasLetters(text: string, share: number): boolean {
  let letters = 0;
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) > 64) letters++;
  return letters > text.length * share;
}

function isWordy(line: Line, share: number): boolean {
  return line.right - line.left >= line.size * 11 && !isTabular(line) && hasLetters(line.text, share);
}

export function sharesColumn(one: Box, other: Pick<Box, "left" | "right">): boolean {
  return one.left < other.right && other.left < one.right;
}
