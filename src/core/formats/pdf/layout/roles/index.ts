import type { Block } from "../../page";
import type { BodyType } from "../blocks";
import { markFloats } from "./floats";
import { markHeadings } from "./headings";
import { markInterruptions } from "./interruptions";
import { markImprint, markNotes, markSidebar, textSpan } from "./notes";
import { isRunningText } from "./shapes";

interface BlockedPage {
  width: number;
  height: number;
  blocks: Block[];
}

/**
 * Tells the running text from what is set around it. Running heads are marked already.
 * `opening` is the number of pages up to the one with the title.
 */
export function markRoles(pages: readonly BlockedPage[], opening: number, body: BodyType): void {
  const all = pages.map(({ blocks }) => blocks);
  markHeadings(all, opening, body);
  // Left and right pages mirror each other.
  const spans = [0, 1].map((side) =>
    textSpan(all.flatMap((blocks, at) => (at % 2 === side ? blocks.filter((each) => isRunningText(each, body)) : []))),
  );
  pages.forEach(({ blocks, width, height }, at) => {
    markFloats(blocks, at < opening, body);
    const wide = blocks.filter(({ role, left, right }) => role === "body" && right - left > width * 0.33);
    const span = at < opening ? textSpan(wide) : spans[at % 2];
    if (span) markSidebar(blocks, span, width, at < opening, body);
    markNotes(blocks, height, at < opening, body);
    if (at < opening) markImprint(blocks, body);
  });
  markInterruptions(all, body);
}
