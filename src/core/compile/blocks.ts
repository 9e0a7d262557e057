import { type BlockContent, digest } from "../markdown/auto-blocks";
import type { Task } from "../task";
import type { Page } from "../wiki/page";
import { GUIDE_FILE } from "../wiki/roles";
import type { Wiki } from "../wiki/wiki";
import { conceptBlock } from "./concept-page";
import { GUIDE_BLOCK, guideBlock } from "./guide";
import { indexBlocks } from "./index-pages";
import { namePageBlocks } from "./name-pages";
import { describe } from "./rows";
import { sourceBlock } from "./source-block";

const rendered = new WeakMap<Wiki, ReadonlyMap<string, BlockContent>>();

/**
 * What every AUTO block should hold, by the path of its page. Regeneration writes it and the check compares with it.
 * While the vocabulary cannot be read there is nothing, since any block might lose its terms.
 */
export async function wantedBlocks(wiki: Wiki, task: Task): Promise<ReadonlyMap<string, BlockContent>> {
  if (!wiki.vocabulary.complete) return new Map();
  const known = rendered.get(wiki);
  if (known) return known;
  const blocks = new Map<string, BlockContent>();
  // The first paper's block needs every reference matched, which would otherwise be done in one turn.
  for (const [index, source] of wiki.sources.entries()) {
    if (source.page.cited === "") continue;
    await task.step("Matching references", index, wiki.sources.length);
    wiki.referenceMatches(source);
  }
  for (const [index, source] of wiki.everySource.entries()) {
    await task.step("Listing papers", index, wiki.everySource.length);
    // The lists below need every paper's row. Working them out here spreads that over many turns.
    describe(source);
    blocks.set(source.path, sourceBlock(wiki, source));
  }
  for (const [index, { page, term }] of wiki.concepts.entries()) {
    await task.step("Listing concepts", index, wiki.concepts.length);
    blocks.set(page.path, conceptBlock(wiki, page.path, term));
  }
  for (const [path, content] of indexBlocks(wiki)) if (!blocks.has(path)) blocks.set(path, content);
  for (const [path, content] of namePageBlocks(wiki)) if (!blocks.has(path)) blocks.set(path, content);
  const hasGuide = wiki.pages.get(GUIDE_FILE)?.blocks.some(({ name }) => name === GUIDE_BLOCK);
  if (hasGuide) blocks.set(GUIDE_FILE, guideBlock(wiki));
  rendered.set(wiki, blocks);
  return blocks;
}

/** Answered from the summary, so that pages which are up to date are never opened. */
export function isUpToDate(page: Page, content: BlockContent): boolean {
  const block = page.blocks.find(({ name }) => name === content.name);
  return block?.checksum === "right" && block.digest === digest(content.rows);
}
