import type { Block } from "../page";
import { type BodyType, isSameSize } from "./blocks";
import { startsLowerCase } from "./characters";
import { markFloats } from "./floats";
import { markHeadings } from "./headings";
import { markImprint, markNotes } from "./notes";
import { firstLine, isProse, isRunningText, isSmall, isUnfinished, lastLine } from "./shapes";

export interface BlockedPage {
  width: number;
  height: number;
  blocks: Block[];
}

/** Tells the running text from what is set around it. Running heads are marked already. */
export function markRoles(pages: readonly BlockedPage[], opening: number, body: BodyType): void {
  markHeadings(
    pages.map(({ blocks }) => blocks),
    opening,
    body,
  );
  pages.forEach(({ blocks, width, height }, at) => {
    markFloats(blocks, body);
    markNotes(blocks, height, body);
    if (at < opening) markImprint(blocks, width, body);
  });
  markInterruptions(pages, body);
}

/** What stands inside a sentence that goes on in another column is no part of it, whatever it looks like. */
function markInterruptions(pages: readonly BlockedPage[], body: BodyType): void {
  let open: { block: Block; page: number } | null = null;
  let between: { block: Block; isAtFoot: boolean }[] = [];
  pages.forEach(({ blocks }, page) => {
    for (const block of blocks) {
      const resumes =
        block.role === "body" &&
        isSameSize(block.size, body.size) &&
        startsLowerCase(firstLine(block).text) &&
        firstLine(block).font === body.font;
      if (!isRunningText(block, body) && !(resumes && !isUnfinished(block))) {
        between.push({ block, isAtFoot: open?.page === page && block.top > open.block.top });
        continue;
      }
      const hasMoved = open !== null && (open.page !== page || block.top < open.block.bottom);
      const hasFloat = between.some((each) => each.block.role === "float");
      if (
        open &&
        page - open.page <= 3 &&
        (hasMoved || hasFloat) &&
        (resumes || (fillsItsLine(open.block) && !between.some((each) => each.block.role === "heading")))
      ) {
        for (const { block: other, isAtFoot } of between) {
          if (other.role !== "body" && other.role !== "heading") continue;
          // A displayed formula is part of its sentence.
          if (isSameSize(other.size, body.size) && other.role === "body" && !(hasFloat && fillsItsLine(open.block)))
            continue;
          if (!resumes && !isSmall(other, body)) continue;
          if (!isProse(other) && !fillsItsLine(open.block) && !hasFloat) continue;
          other.role = isAtFoot && isSmall(other, body) && isProse(other) ? "note" : "float";
        }
      }
      open = isUnfinished(block) ? { block, page } : null;
      between = [];
    }
  });
}

function fillsItsLine(block: Block): boolean {
  return block.lines.length > 1 && block.right - lastLine(block).right < block.size * 4;
}
