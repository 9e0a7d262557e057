import { digest } from "../markdown/auto-blocks";
import type { BlockContent } from "../markdown/block-edits";
import { type Task, gradually, inSlices } from "../task";
import { markedRows } from "../upkeep/notices/marks";
import type { Page } from "../wiki/page";
import { GUIDE_FILE } from "../wiki/roles";
import type { Wiki } from "../wiki/wiki";
import { viewBlocks } from "../workspace/inventory/views";
import { projectBlocks } from "../workspace/projects/block";
import { cataloguing } from "./catalogue";
import { conceptBlock } from "./concept-page";
import { GUIDE_BLOCK, guideBlock } from "./guide";
import { indexBlocks } from "./index-pages";
import { namePageBlocks } from "./name-pages";
import { describe } from "./rows";
import { sourceBlock } from "./source-block";

/**
 * What the AUTO blocks should hold, by the path of their page, for the pages that `isWanted` picks. Regeneration writes
 * it and the check compares with it. While the vocabulary cannot be read there is nothing, since any block might lose
 * its terms.
 */
export async function wantedBlocks(
  wiki: Wiki,
  task: Task,
  isWanted: (path: string, content: BlockContent) => boolean,
): Promise<ReadonlyMap<string, BlockContent>> {
  const [blocks, seen] = [new Map<string, BlockContent>(), new Set<string>()];
  if (!wiki.vocabulary.complete) return blocks;
  const offer = (path: string, given: BlockContent): void => {
    // Regeneration marks retracted works in every named block.
    const content = given.name === "" ? given : { ...given, rows: markedRows(wiki, path, given.rows) };
    if (!seen.has(path) && isWanted(path, content)) blocks.set(path, content);
    seen.add(path);
  };
  await gradually(task, "Matching references", cataloguing(wiki));
  await inSlices(task, "Listing papers", wiki.everySource, (source) => {
    // The lists below need every paper's row. Working them out here spreads that over many turns.
    describe(source);
    offer(source.path, sourceBlock(wiki, source));
  });
  for (const [index, { page, term }] of wiki.concepts.entries()) {
    await task.step("Listing concepts", index, wiki.concepts.length);
    offer(page.path, conceptBlock(wiki, page.path, term));
  }
  for (const listed of [indexBlocks(wiki), namePageBlocks(wiki), viewBlocks(wiki), projectBlocks(wiki)]) {
    for (const [path, content] of listed) {
      await task.step("Listing papers", 0, 1);
      offer(path, content);
    }
  }
  const hasGuide = wiki.pages.get(GUIDE_FILE)?.blocks.some(({ name }) => name === GUIDE_BLOCK);
  seen.delete(GUIDE_FILE);
  if (hasGuide) offer(GUIDE_FILE, guideBlock(wiki));
  return blocks;
}

/** Answered from the summary, so that pages which are up to date are never opened. */
export function isUpToDate(page: Page | undefined, content: BlockContent): boolean {
  const block = page?.blocks.find(({ name }) => name === content.name);
  return block?.checksum === "right" && block.digest === digest(content.rows);
}
