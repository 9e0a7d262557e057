import { literalPattern } from "../text/patterns";
import type { Source } from "../wiki/sources/source";

/** A longer page is slow to open and to rewrite. */
export const PAPERS_PER_PAGE = 300;
export const MENTIONS_PER_PAGE = 100;

/** Every paper's own page links to its terms, authors and venue. */
export const IN_BACKLINKS = "are among the backlinks of this page.";

/** The rows of the newest papers, then one that says where the others are. `papers` is newest first. */
export function newestRows(
  papers: readonly Source[],
  most: number,
  whereOthersAre: string,
  rowsOf: (shown: readonly Source[]) => string[],
): string[] {
  const rows = rowsOf(papers.slice(0, most));
  return papers.length > most
    ? [...rows, "", `These are the newest ${most}. All ${papers.length} ${whereOthersAre}`]
    : rows;
}

/** Matches that last row whatever its numbers, and with no other words. */
export function pointerShape(whereOthersAre: string): RegExp {
  return new RegExp(`^These are the newest \\d+\\. All \\d+ ${literalPattern(whereOthersAre)}$`);
}
