import type { Block, Box } from "../../page";
import type { BodyType } from "../blocks";
import { startsLowerCase } from "../characters";
import {
  fillsItsLine,
  firstLine,
  isProse,
  isRunningText,
  isSmall,
  isUnfinished,
  openingOf,
  sharesColumn,
} from "./shapes";

type Span = Pick<Box, "left" | "right">;

const MARK = /^(\d{1,3} ?[\p{L}„“"‘«]|[*∗⋆†‡§¶⁎✉☆])/u;
const IMPRINT =
  /©|\(c\) ?\d{4}|copyright|all rights reserved|creative ?commons|permission to make digital|open.access article|\bissn\b|\$\d+\.\d\d|downloaded from|licensed under/i;
const LIST_HEADING = /^[\d. ]{0,6}(references?|bibliograph|literatur|notes|endnotes|referências|works cited)/i;
/** It bounds the work on a page that is all labels. */
const MOST_BLOCKS = 400;

/** Marks the small type under the running text of each column. */
export function markNotes(blocks: readonly Block[], height: number, isOpening: boolean, body: BodyType): void {
  if (blocks.length > MOST_BLOCKS) return;
  const text = blocks.filter((block) => block.role === "heading" || isRunningText(block, body));
  const isAtFoot = (block: Block): boolean =>
    block.role === "body" &&
    isSmall(block, body) &&
    block.bottom > height * 0.3 &&
    !text.some((other) => other.top > block.top && sharesColumn(other, block) && !isFootLine(other, height));
  for (let at = 0; at < blocks.length; at++) {
    const first = blocks[at] as Block;
    if (!isAtFoot(first)) continue;
    const stack = [first];
    for (let next = blocks[at + 1]; next && next.top > first.top && isAtFoot(next); next = blocks[++at + 1])
      stack.push(next);
    const above = text.filter((other) => other.top < first.top && sharesColumn(other, first)).at(-1);
    const start = firstNoteIn(stack, above, height, isOpening);
    if (start < 0) continue;
    for (const block of stack.slice(start)) block.role = "note";
    const below = blocks[at + 1];
    if (below?.role === "body" && below.top > first.top && isFootLine(below, height)) below.role = "margin";
  }
}

/** `stack` is the small type at the foot of a column, and `above` the heading or the running text over it. */
function firstNoteIn(stack: readonly Block[], above: Block | undefined, height: number, isOpening: boolean): number {
  const first = stack[0] as Block;
  if ([above ?? first, first].some((block) => LIST_HEADING.test(firstLine(block).text))) return -1;
  if (above?.role !== "body") {
    // Addresses and an abstract in small type may fill an opening page, and a list may go on from the column before.
    if (!isOpening && first.top < height * 0.6) return -1;
    const marked = stack.findIndex(
      (block) => block.top > height * 0.6 && (isOpening ? isMarked(block) : firstLine(block).runs[0]?.isRaised),
    );
    return marked >= 0 && stack.slice(marked + 1).some((block) => !isMarked(block) && block.lines.length > 6)
      ? -1
      : marked;
  }
  const marked = stack.findIndex(isMarked);
  // A note that is carried over from the page before has no mark, and nor have an opening page's dates and addresses.
  if (marked === 1 && startsLowerCase(firstLine(first).text)) return 0;
  // After a short line, small type is a quotation.
  const isCutOff = isUnfinished(above) && (above.lines.length === 1 || fillsItsLine(above));
  if (isCutOff && (marked >= 0 || stack.some(isProse))) return 0;
  return isOpening && above.lines.length > 2 && first.top > height * 0.7 ? 0 : marked;
}

function isMarked(block: Block): boolean {
  const { text, runs } = firstLine(block);
  return runs[0]?.isRaised === true || MARK.test(text);
}

/** A journal's name and volume, printed under the notes of one page only. */
function isFootLine(block: Block, height: number): boolean {
  const { text } = firstLine(block);
  return (
    block.lines.length === 1 &&
    block.top > height * 0.85 &&
    /\d{4}/.test(text) &&
    isUnfinished(block) &&
    !startsLowerCase(text)
  );
}

/** How far the paragraphs among these blocks reach to either side. */
export function textSpan(blocks: readonly Block[]): Span {
  const span = { left: Infinity, right: -Infinity };
  for (const { left, right, lines } of blocks) {
    if (lines.length < 3) continue;
    span.left = Math.min(span.left, left);
    span.right = Math.max(span.right, right);
  }
  return span;
}

/** Marks the small type beside the text. */
export function markSidebar(
  blocks: readonly Block[],
  text: Span,
  width: number,
  isOpening: boolean,
  body: BodyType,
): void {
  if (text.right - text.left < width * 0.5) return;
  for (const block of blocks) {
    if (block.role === "margin" || block.role === "float" || !isSmall(block, body) || sharesColumn(block, text))
      continue;
    if (isOpening) block.role = "margin";
    else if (block.role === "body" && block.right - block.left < width * 0.24)
      block.role = isMarked(block) ? "note" : "margin";
  }
}

/** Marks the copyright on an opening page. */
export function markImprint(blocks: readonly Block[], body: BodyType): void {
  for (const block of blocks) {
    if (block.role === "heading" || !isSmall(block, body) || block.lines.length > 12) continue;
    // An abstract may end with the copyright.
    if (IMPRINT.test(openingOf(block, block.lines.length <= 4 ? 4 : 2))) block.role = "margin";
  }
}
