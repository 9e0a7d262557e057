import type { Block } from "../../page";
import { type BodyType, isSameSize } from "../blocks";
import { startsLowerCase } from "../characters";
import { fillsItsLine, firstLine, isInBodyType, isProse, isRunningText, isUnfinished, lastLine } from "./shapes";

interface Placed {
  block: Block;
  page: number;
}

/** Whole pages of floats may stand inside a sentence. */
const MOST_PAGES_BETWEEN = 4;

/** What stands inside a sentence that goes on elsewhere is no part of it, whatever it looks like. */
export function markInterruptions(pages: readonly (readonly Block[])[], body: BodyType): void {
  const all = pages.flatMap((blocks, page) => blocks.map((block) => ({ block, page })));
  // An abstract or the methods may have a size of their own, so each size has its own open sentence.
  const open = new Map<number, number>();
  all.forEach((placed, at) => {
    const { block } = placed;
    if (block.role !== "body") return;
    const isBody = isInBodyType(block, body);
    const isLastWords = startsLowerCase(firstLine(block).text) && /\p{L}{2}[.:]$/u.test(lastLine(block).text);
    if (!isLastWords && !isProse(block)) return;
    const size = isBody ? body.size : block.size;
    const from = open.get(size);
    if (from !== undefined && from < at - 1) bridge(all.slice(from, at + 1), isBody, body);
    if (isBody || open.size > 8) open.clear();
    if (isUnfinished(block) && (isBody || (block.lines.length > 2 && fillsItsLine(block)))) open.set(size, at);
    else open.delete(size);
  });
}

/** `stretch` goes from an unfinished paragraph to the next one in its type. */
function bridge(stretch: Placed[], isBody: boolean, body: BodyType): void {
  const [start, end] = [stretch.shift() as Placed, stretch.pop() as Placed];
  const [before, after] = [start.block, end.block];
  if (end.page - start.page > MOST_PAGES_BETWEEN) return;
  const resumes = startsLowerCase(firstLine(after).text);
  const isFull = fillsItsLine(before);
  const hasMoved = start.page !== end.page || after.top < before.top;
  const isNextLine =
    !hasMoved && firstLine(after).baseline - lastLine(before).baseline < body.leading(before.size) * 1.1;
  const hasFloat = stretch.some(({ block }) => block.role === "float");
  const headings = stretch.filter(({ block }) => block.role === "heading").length;
  const hasPullQuote = stretch.some(({ block }) => block.size > before.size * 1.25 && block.lines.length > 1);
  if (!hasMoved && !hasFloat && !isNextLine && !hasPullQuote) return;
  if (!resumes && !(isBody && isFull && headings === 0)) return;
  if (!isBody && (headings > 0 || !hasMoved || firstLine(after).font !== lastLine(before).font)) return;
  for (const { block, page } of stretch) {
    if (block.role !== "body" && block.role !== "heading") continue;
    const isSmaller = block.size < before.size && !isSameSize(block.size, before.size);
    if (!isSmaller && (!resumes || isRunningText(block, body))) continue;
    // A displayed formula is part of its sentence.
    const mayBeFormula = block.role === "body" && !isProse(block);
    const isApart = isNextLine ? isSmaller : isFull && (hasFloat || !isInBodyType(block, body));
    if (mayBeFormula && !isApart && !(hasFloat && isSmaller)) continue;
    if (!mayBeFormula && !isSmaller && !isFull) continue;
    const isAtFoot = hasMoved && page === start.page && block.top > before.top;
    block.role = isAtFoot && isSmaller && isProse(block) ? "note" : "float";
  }
}
