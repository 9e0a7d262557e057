import { renderHeader } from "../markdown/properties";
import { type YamlMap, asList, isMap } from "../markdown/yaml/read";
import { Refusal } from "../refusal";
import { toBytes } from "../text/utf8";
import { fileSize } from "../text/wording";
import { LARGEST_PAGE } from "./page";
import { setRecord } from "./record";
import type { Settings } from "./settings/settings";
import type { Wiki } from "./wiki";
import type { WikiDraft } from "./wiki-draft";

/** A page whose record is a list of entries, one to a line, so that a sync tool can merge two versions of it. */
export interface Ledger {
  /** The page's type, and the name of the list in its record. */
  name: string;
  pathIn(settings: Settings): string;
  /** What the page says of itself when it is made. */
  opening: string;
}

/** It refuses a page that cannot be read, since taking that for an empty one would forget what was decided. */
export function entriesOf(wiki: Wiki, ledger: Ledger): unknown[] {
  const page = wiki.pages.get(ledger.pathIn(wiki.settings));
  if (page?.problem)
    throw new Refusal(`${page.path} cannot be read at line ${page.problem.line}: ${page.problem.message}. Correct it.`);
  return asList(page?.record[ledger.name]);
}

export function readEntries<Entry>(wiki: Wiki, ledger: Ledger, read: (written: YamlMap) => Entry | null): Entry[] {
  return entriesOf(wiki, ledger).flatMap((written) => (isMap(written) && read(written)) || []);
}

/** Replaces the entries that `read` understands. The others are kept, after them. */
export async function writeEntries(
  draft: WikiDraft,
  ledger: Ledger,
  read: (written: YamlMap) => unknown,
  entries: readonly YamlMap[],
): Promise<void> {
  const wiki = await draft.wiki();
  const path = ledger.pathIn(wiki.settings);
  const unread = entriesOf(wiki, ledger).filter((written) => !isMap(written) || !read(written));
  if (!wiki.pages.has(path)) {
    if (entries.length === 0) return;
    draft.create(path, `${renderHeader({ type: ledger.name })}\n${ledger.opening}\n`);
  }
  await draft.edit(path, (text) => {
    const after = setRecord(text, { [ledger.name]: [...entries, ...unread] });
    if (after.length > text.length && toBytes(after).length > LARGEST_PAGE)
      throw new Refusal(`it would be over ${fileSize(LARGEST_PAGE)}, so remove entries that you no longer need`);
    return after;
  });
}
