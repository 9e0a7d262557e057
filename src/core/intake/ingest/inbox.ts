import { isInside, folderOf } from "../../text/paths";
import { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";

export function isInInbox(wiki: Wiki, path: string): boolean {
  return isInside(path, wiki.settings.paths.inbox);
}

export function withInbox(wiki: Wiki, inbox = wiki.settings.paths.inbox): Wiki {
  const { settings } = wiki;
  if (inbox === settings.paths.inbox) return wiki;
  return new Wiki({ ...wiki, settings: { ...settings, paths: { ...settings.paths, inbox } } });
}

/** With `sha256`, the file moves only if it is still what was read. */
export function takeFromInbox(
  draft: WikiDraft,
  wiki: Wiki,
  path: string,
  destination: string,
  owner: string | undefined,
  sha256?: string,
): void {
  draft.move(path, destination, owner, sha256);
  clearFoldersAbove(draft, wiki, path);
}

/** For a file whose content the wiki already keeps. */
export async function discardFromInbox(draft: WikiDraft, wiki: Wiki, path: string): Promise<void> {
  await draft.trash(path);
  clearFoldersAbove(draft, wiki, path);
}

function clearFoldersAbove(draft: WikiDraft, wiki: Wiki, path: string): void {
  for (let folder = folderOf(path); isInInbox(wiki, folder); folder = folderOf(folder)) draft.removeIfEmpty(folder);
}
