import type { Block } from "../page";
import type { BodyType } from "./blocks";
import { firstLine, isRunningText, isSmall, isUnfinished, openingOf, sharesColumn } from "./shapes";

const MARK = /^(\d{1,3} ?[\p{L}„“"‘«]|[*∗⋆†‡§¶⁎✉☆])/u;
const IMPRINT =
  /©|\(c\) ?\d{4}|copyright|all rights reserved|creative ?commons|permission to make digital|open.access article|\bissn\b|\$\d+\.\d\d|downloaded from|licensed under/i;
const LIST_HEADING = /^[\d. ]*(references?|bibliograph|literatur|notes|endnotes|referências|works cited)/i;
/** It bounds the work on a page that is all labels. */
const MOST_BLOCKS = 400;

/** Marks the small type under the running text of each column. */
export function markNotes(blocks: readonly Block[], height: number, body: BodyType): void {
  if (blocks.length > MOST_BLOCKS) return;
  const text = blocks.filter((block) => block.role === "heading" || (block.role === "body" && !isSmall(block, body)));
  const isAtFoot = (block: Block): boolean =>
    block.role === "body" &&
    isSmall(block, body) &&
    block.bottom > height * 0.4 &&
    !text.some(
      (other) =>
        other.top > block.top && sharesColumn(other, block) && (other.role === "heading" || isRunningText(other, body)),
    );
  for (let at = 0; at < blocks.length; at++) {
    const first = blocks[at] as Block;
    if (!isAtFoot(first)) continue;
    const stack = [first];
    for (let next = blocks[at + 1]; next && next.top > first.top && isAtFoot(next); next = blocks[++at + 1])
      stack.push(next);
    const above = text
      .filter((other) => other.top < first.top && sharesColumn(other, first))
      .sort((a, b) => b.top - a.top)[0];
    if (!above || LIST_HEADING.test(firstLine(above).text) || LIST_HEADING.test(firstLine(first).text)) continue;
    const marked = stack.findIndex(isMarked);
    if (above.role === "heading" && marked !== 0) continue;
    // A note that is carried over from the page before has no mark.
    const isCarried =
      (isRunningText(above, body) && isUnfinished(above)) || (marked === 1 && /^\p{Ll}/u.test(firstLine(first).text));
    if (isCarried || marked >= 0) for (const block of stack.slice(isCarried ? 0 : marked)) block.role = "note";
  }
}

function isMarked(block: Block): boolean {
  const { text, runs } = firstLine(block);
  return runs[0]?.isRaised === true || MARK.test(text);
}

/** Marks what a publisher puts around an opening page: the copyright, and a sidebar of dates and addresses. */
export function markImprint(blocks: readonly Block[], width: number, body: BodyType): void {
  const text = blocks.filter(
    (block) => block.role === "body" && block.lines.length > 2 && block.right - block.left > width * 0.33,
  );
  const left = text.reduce((least, block) => Math.min(least, block.left), Infinity);
  const right = text.reduce((most, block) => Math.max(most, block.right), 0);
  for (const block of blocks) {
    if (block.role === "margin" || block.role === "heading" || !isSmall(block, body)) continue;
    const isBeside = right - left > width * 0.5 && (block.right < left || block.left > right);
    // An abstract may end with the copyright.
    const isImprint = block.lines.length <= 12 && IMPRINT.test(openingOf(block, block.lines.length <= 4 ? 4 : 2));
    if (isBeside || isImprint) block.role = "margin";
  }
}
