import type { Wiki } from "../wiki/wiki";
import type { WikiDraft } from "../wiki/wiki-draft";

export function refreshLibraryBib(_draft: WikiDraft, _wiki: Wiki): Promise<string[]> {
  return Promise.resolve([]);
}
