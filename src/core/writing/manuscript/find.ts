import { unique } from "../../text/collections";
import { compareText } from "../../text/fold";
import { extensionOf, folderOf, isInside, leavesWiki, nameOf } from "../../text/paths";
import { isPandocCopy } from "../../wiki/loader";
import { roleOf } from "../../wiki/roles";
import { SETTINGS_FILE } from "../../wiki/settings/settings";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { isManuscriptType } from "./read";

export interface Found<Read> {
  manuscripts: Read[];
  /** Files and folders that are not on this device. */
  absent: string[];
}

/** Reads the manuscripts at some files and folders. A file that another takes in is not one of its own. */
export async function findManuscripts<Read extends { path: string; files: ReadonlyMap<string, unknown> }>(
  draft: WikiDraft,
  wiki: Wiki,
  named: readonly string[],
  read: (path: string) => Promise<Read>,
): Promise<Found<Read>> {
  const [absent, paths]: [string[], string[]] = [[], []];
  for (const path of unique(named)) {
    const files = await manuscriptFilesAt(draft, wiki, path);
    if (files) paths.push(...files);
    else absent.push(path);
  }
  // A main file seldom lies deeper than its chapters, and reading it first spares reading them twice.
  const inOrder = unique(paths).sort((a, b) => a.split("/").length - b.split("/").length || compareText(a, b));
  let manuscripts: Read[] = [];
  for (const [index, path] of inOrder.entries()) {
    await draft.task.step("Reading manuscripts", index, inOrder.length);
    if (manuscripts.some(({ files }) => files.has(path))) continue;
    const manuscript = await read(path);
    manuscripts = [...manuscripts.filter((earlier) => !manuscript.files.has(earlier.path)), manuscript];
  }
  return { manuscripts, absent };
}

/** The file itself, or the Markdown and LaTeX files in a folder. Null when there is nothing at that path. */
export async function manuscriptFilesAt(draft: WikiDraft, wiki: Wiki, path: string): Promise<string[] | null> {
  const { files } = draft.host;
  // The plugin refuses to look beyond its vault.
  const kind = wiki.files.has(path) ? "file" : await files.kindOf(path).catch(() => null);
  if (kind !== "folder") return kind && [path];
  // A text file in a folder is more often data or a log.
  const isProse = (file: string): boolean =>
    isManuscriptType(file) && extensionOf(file) !== "txt" && !isPandocCopy(file);
  if (!leavesWiki(path))
    return [...wiki.files.keys()].filter((file) => isInside(file, path) && isProse(file) && isWritten(wiki, file));
  const all = (await files.list(path)).map((file) => file.path);
  const wikis = all.filter((file) => nameOf(file) === SETTINGS_FILE).map(folderOf);
  return all.filter((file) => isProse(file) && !wikis.some((one) => one !== path && isInside(file, one)));
}

/** A folder of the wiki may also hold papers and generated pages, which are nobody's manuscript. */
export function isWritten(wiki: Wiki, path: string): boolean {
  const { raw, inbox, log } = wiki.settings.paths;
  const page = wiki.pages.get(path);
  const isWikis = page !== undefined && ["source", "concept", "housekeeping"].includes(roleOf(wiki, page));
  return isManuscriptType(path) && !isWikis && path !== log && !isInside(path, raw) && !isInside(path, inbox);
}
