import { readHeader } from "../../markdown/properties";
import type { FileEntry } from "../../ports";
import { Refusal } from "../../refusal";
import { unique } from "../../text/collections";
import { compareText } from "../../text/fold";
import { extensionOf, folderOf, foldersAbove, isInside, nameOf } from "../../text/paths";
import { isPagePath, textReader } from "../../wiki/loader";
import { LARGEST_PAGE, type Page } from "../../wiki/page";
import { readSettings } from "../../wiki/settings/properties";
import { FORMAT_PROPERTY, SETTINGS_FILE, type Settings } from "../../wiki/settings/settings";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { paperNotes } from "./paper-notes";

/** What a folder holds before it is adopted. */
export interface Survey {
  files: ReadonlyMap<string, FileEntry>;
  /** The shallowest first. */
  folders: string[];
  /** Set when the folder is a wiki already. */
  settings: Settings | null;
  /** Their folder of originals, which are never edited. */
  raw: string | null;
  rawNotes: Page[];
  /** Every note outside that folder. */
  notes: Page[];
  papers: Page[];
}

export async function surveyFolder(draft: WikiDraft): Promise<Survey> {
  const entries = (await draft.host.files.list("")).sort((a, b) => compareText(a.path, b.path));
  const folders = unique(entries.flatMap(({ path }) => foldersAbove(path))).sort((a, b) => depth(a) - depth(b));
  const text = await textReader(draft.host.files)(SETTINGS_FILE);
  const settings = text !== null && FORMAT_PROPERTY in readHeader(text).values ? readSettings(text) : null;
  const raw = settings?.paths.raw ?? folders.find((folder) => /^([\w -]+\/)?raw$/i.test(folder)) ?? null;
  const markdown = entries.filter(({ path, size }) => extensionOf(path) === "md" && size <= LARGEST_PAGE);
  const [rawNotes, notes]: [Page[], Page[]] = [[], []];
  for (const [index, { path }] of markdown.entries()) {
    await draft.task.step("Reading the notes", index, markdown.length);
    const page = await draft.page(path);
    if (!page) continue;
    if (path !== SETTINGS_FILE && nameOf(path) === SETTINGS_FILE && FORMAT_PROPERTY in page.properties) {
      throw new Refusal(`This folder holds the wiki ${folderOf(path)}. Adopt a folder that lies beside that one.`);
    }
    if (raw !== null && isInside(path, raw)) rawNotes.push(page);
    else if (!settings || isPagePath(path, settings)) notes.push(page);
  }
  const files = new Map(entries.map((entry) => [entry.path, entry]));
  // A reference library lies in a project, and has a card for every work.
  const writings = files.has("library.toml") ? [""] : (settings?.manuscripts ?? []);
  const papers = paperNotes(notes, nameOf(draft.host.vault.folder), writings);
  return { files, folders, settings, raw, rawNotes, notes, papers };
}

function depth(path: string): number {
  return path.split("/").length;
}
