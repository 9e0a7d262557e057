import type { BlockContent } from "../markdown/auto-blocks";
import type { Wiki } from "../wiki/wiki";
import type { WikiDraft } from "../wiki/wiki-draft";

export function namePageBlocks(_wiki: Wiki): Map<string, BlockContent> {
  return new Map();
}

export function createDueNamePages(_draft: WikiDraft, _wiki: Wiki): Promise<void> {
  return Promise.resolve();
}
