import { findLinks } from "../../markdown/links";
import { addTo, memoised } from "../../text/collections";
import { extensionOf, joinPath, relativePath } from "../../text/paths";
import { textReader } from "../loader";
import type { WikiDraft } from "../wiki-draft";
import { LinkResolver } from "./resolver";

interface OutsideLink {
  /** The linking note, from the vault's root and from the wiki's folder. */
  note: string;
  path: string;
  target: string;
}

/**
 * The notes elsewhere in the vault that link to each file of the wiki, as it is on disk. We never write to those
 * notes, so a file that they link to keeps its name where it can, and otherwise the user is told.
 */
export const linksFromOutside = memoised(async (draft: WikiDraft): Promise<Map<string, OutsideLink[]>> => {
  const { files, vault } = draft.host;
  const otherFiles = await vault.otherFiles();
  const nested = [...draft.pathsOnDisk()].filter((path) => draft.isInNested(path));
  const notes = [...otherFiles, ...nested.map((path) => joinPath(vault.folder, path))].filter(
    (path) => extensionOf(path) === "md",
  );
  const linking = new Map<string, OutsideLink[]>();
  if (notes.length === 0) return linking;
  const resolver = new LinkResolver(draft.pathsOnDisk(), vault.folder, otherFiles);
  for (const [index, note] of notes.entries()) {
    await draft.task.step("Looking for links to the wiki", index, notes.length);
    const path = relativePath(vault.folder, note);
    const text = (await textReader(files)(path).catch(() => null)) ?? "";
    const targets = /\[\[|\]\(/.test(text) ? findLinks(text).map(({ target }) => target) : [];
    for (const target of new Set(targets)) {
      const destination = target === "" ? null : resolver.resolve(target, path);
      if (destination !== null) addTo(linking, destination, { note, path, target });
    }
  }
  return linking;
});
