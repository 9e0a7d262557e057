import { type BlockContent, digest } from "../markdown/auto-blocks";
import { memoised } from "../text/collections";
import type { Page } from "../wiki/page";
import { GUIDE_FILE } from "../wiki/roles";
import type { Wiki } from "../wiki/wiki";
import { conceptBlock } from "./concept-page";
import { GUIDE_BLOCK, guideBlock } from "./guide";
import { indexBlocks } from "./index-pages";
import { sourceBlock } from "./source-block";

/**
 * What every AUTO block should hold, by the path of its page. Regeneration writes it and the check compares with it.
 * While the vocabulary cannot be read there is nothing, since any block might lose its terms.
 */
export const wantedBlocks = memoised((wiki: Wiki): ReadonlyMap<string, BlockContent> => {
  if (!wiki.vocabulary.complete) return new Map();
  const blocks = indexBlocks(wiki);
  for (const source of wiki.sources) blocks.set(source.path, sourceBlock(wiki, source));
  for (const { page, term } of wiki.concepts) blocks.set(page.path, conceptBlock(wiki, page.path, term));
  const hasGuide = wiki.pages.get(GUIDE_FILE)?.blocks.some(({ name }) => name === GUIDE_BLOCK);
  if (hasGuide) blocks.set(GUIDE_FILE, guideBlock(wiki));
  return blocks;
});

/** Answered from the summary, so that pages which are up to date are never opened. */
export function isUpToDate(page: Page, content: BlockContent): boolean {
  const block = page.blocks.find(({ name }) => name === content.name);
  return block?.checksum === "right" && block.digest === digest(content.rows);
}
