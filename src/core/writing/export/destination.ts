import { freeName, nameKey, safeName } from "../../markdown/names";
import { Refusal } from "../../refusal";
import { extensionOf, isAbsolute, isInside, joinPath, leavesWiki, nameOf } from "../../text/paths";
import { exactText } from "../../text/utf8";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";

export type Saved = "created" | "replaced" | "unchanged";

export function datedPath({ settings }: Wiki, today: string, label: string, extension: string): string {
  return joinPath(settings.paths.outputs, "bib", `${today}-${safeName(label.replace(/\s+/g, "-"))}.${extension}`);
}

/** The user did not name this file, so one that differs is left alone and the next number taken. */
export async function pathForTitle(draft: WikiDraft, wanted: string, text: string): Promise<string> {
  const extension = `.${extensionOf(wanted)}`;
  const passed = new Set<string>();
  for (;;) {
    const path = freeName(wanted.slice(0, -extension.length), (stem) => passed.has(stem + extension)) + extension;
    const bytes = await draft.bytes(path);
    if (bytes ? exactText(bytes) === text : !draft.isTaken(path)) return path;
    passed.add(path);
  }
}

export async function requireDestination(draft: WikiDraft, wiki: Wiki, path: string): Promise<void> {
  const isFolder = (await draft.host.files.kindOf(path)) === "folder";
  const fault = isFolder ? `${path || "That"} is a folder. Name a file in it.` : destinationFault(wiki, path);
  if (fault) throw new Refusal(fault);
}

export function destinationFault(wiki: Wiki, path: string): string | null {
  const cause = whyReserved(wiki, path);
  return cause && `${nameOf(path)} ${cause}. Name another file to export to.`;
}

function whyReserved({ settings, vocabulary }: Wiki, path: string): string | null {
  const key = nameKey(path);
  if (extensionOf(path) === "md") return "would be a note, and an export never replaces or makes one";
  if (key === nameKey(settings.paths.bibliography))
    return "is the wiki's own bibliography, which is kept up to date for you";
  // A file outside the vault is linked by its full path, of which a relative one gives only the end.
  const isLinked = (linked: string): boolean =>
    linked === path ||
    (leavesWiki(path) && isAbsolute(linked) && linked.replace(/\\/g, "/").endsWith(path.replace(/^(\.\.\/)+/, "/")));
  if (settings.linkedBibliographies.some(isLinked)) return "is linked, and belongs to the program that exports it";
  if (isInside(key, nameKey(settings.paths.raw))) return "is among the kept copies, which are never changed";
  if (/(?:^|\/)\.(?:litwiki|obsidian|git)\//.test(key)) return "is in a folder that a program keeps for itself";
  if (vocabulary.terms.some((term) => vocabulary.placeOf(term)?.path === path)) return "holds terms of the vocabulary";
  return null;
}

export async function save(draft: WikiDraft, path: string, text: string): Promise<Saved> {
  const bytes = await draft.bytes(path);
  if (bytes && exactText(bytes) !== null) return (await draft.edit(path, () => text)) ? "replaced" : "unchanged";
  // Only UTF-8 can be edited. From the trash, undo brings back any bytes.
  if (bytes) await draft.trash(path);
  draft.create(path, text);
  return bytes ? "replaced" : "created";
}
