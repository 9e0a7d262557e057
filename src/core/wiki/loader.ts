import type { FileEntry, FileStore, Host } from "../ports";
import { Refusal, messageOf } from "../refusal";
import type { Task } from "../task";
import { decodeText } from "../text/decode";
import { compareText } from "../text/fold";
import { numberHash } from "../text/hash";
import { extensionOf, folderOf, isInside } from "../text/paths";
import { exactText } from "../text/utf8";
import { LARGEST_PAGE, type Page, summarise } from "./page";
import { handOnPrint } from "./print";
import { readSettings } from "./settings/properties";
import { FORMAT_PROPERTY, SETTINGS_FILE, type Settings } from "./settings/settings";
import { SummaryCache } from "./summary-cache";
import { type TextReader, readVocabulary } from "./vocabulary/read";
import { Wiki, type WikiParts } from "./wiki";

const LABEL = "Reading the wiki";
const FORMAT_LINE = new RegExp(`^["']?${FORMAT_PROPERTY}["']? *:`, "m");

interface Conventions extends Pick<WikiParts, "settings" | "vocabulary"> {
  /** What they were read from, by path. */
  texts: Map<string, string | null>;
}

interface Load {
  wiki: Wiki;
  /** In the order that the host gave. */
  listed: readonly FileEntry[];
  /** As they were read, before an adopted folder's are placed. */
  pages: ReadonlyMap<string, Page>;
  /** A page, or what may be the settings of a wiki inside, could not be opened, and must be tried again. */
  hasGaps: boolean;
}

/** Turns the files into a Wiki, opening only those that changed since it last looked. */
export class WikiLoader {
  private readonly summaries: SummaryCache;
  private conventions: Conventions | undefined;
  private last: Load | undefined;

  constructor(private readonly host: Host) {
    this.summaries = new SummaryCache(host.cache);
  }

  /** Gives the same wiki as last time when no file has changed, so that what was derived from it is not lost. */
  async load(task: Task): Promise<Wiki> {
    const { settings, vocabulary } = await this.loadConventions();
    await task.step(LABEL, 0, 1);
    const listed = await this.host.files.list("");
    await task.step(LABEL, 0, 1);
    await this.summaries.open(task);
    const last = this.last?.wiki.settings === settings ? this.last : undefined;
    const edited = last && editedAmong(listed, last);
    if (last && edited?.length === 0) return last.wiki;
    // Most loads follow an edit, which leaves every file where it was. They start from the last load.
    const earlier = edited ? last : undefined;
    const entries = edited ?? listed.toSorted((a, b) => compareText(a.path, b.path));
    const [files, pages] = [new Map(earlier?.wiki.files), new Map(earlier?.pages)];
    let hasGaps = false;
    const nested = earlier?.wiki.nested ?? (await this.nestedAmong(entries, () => (hasGaps = true)));
    for (const [index, entry] of entries.entries()) {
      const { path } = entry;
      files.set(path, entry);
      if (!isPagePath(path, settings) || nested.some((folder) => isInside(path, folder))) continue;
      const known = this.summaries.get(entry);
      if (!known || index % 256 === 0) await task.step(LABEL, index, entries.length);
      const page = known ?? (await this.readPage(entry));
      if (page) pages.set(path, page);
      else pages.delete(path);
      hasGaps ||= !known && entry.size <= LARGEST_PAGE && !this.summaries.get(entry);
    }
    if (!earlier) this.summaries.keepOnly(pages);
    await this.summaries.store();
    const wiki = new Wiki({ settings, vocabulary, files, pages, nested, folder: this.host.vault.folder });
    if (earlier) handOnPrint(earlier.wiki, wiki, entries);
    this.last = { wiki, listed, pages, hasGaps };
    return wiki;
  }

  /** A folder that is not yet a wiki. */
  async loadFolder(): Promise<Pick<WikiParts, "files" | "pages">> {
    return { files: new Map((await this.host.files.list("")).map((entry) => [entry.path, entry])), pages: new Map() };
  }

  /** Refuses a folder that is no wiki, or one of a newer format. */
  async checkFormat(): Promise<void> {
    await loadSettings(textReader(this.host.files));
  }

  /** For files just written, whose stamps may be too coarse to show it. */
  forget(paths: readonly string[]): void {
    for (const path of paths) this.summaries.delete(path);
    this.last = undefined;
  }

  /** A wiki whose settings are broken for now is still not this one's to read or write. */
  private async nestedAmong(entries: readonly FileEntry[], onFailure: () => void): Promise<string[]> {
    const [nested, ending] = [[] as string[], `/${SETTINGS_FILE}`];
    for (const { path } of entries.filter((entry) => entry.path.endsWith(ending))) {
      const text = await textReader(this.host.files)(path).catch(() => void onFailure());
      if (text && FORMAT_LINE.test(text)) nested.push(folderOf(path));
    }
    return nested;
  }

  private async loadConventions(): Promise<Conventions> {
    const read = textReader(this.host.files);
    let known = this.conventions;
    for (const [path, text] of known?.texts ?? []) if (known && (await read(path)) !== text) known = undefined;
    if (known) return known;
    const texts: Conventions["texts"] = new Map();
    const noting: TextReader = async (path) => texts.set(path, await read(path)).get(path) ?? null;
    const settings = await loadSettings(noting);
    return (this.conventions = { settings, vocabulary: await readVocabulary(settings, noting), texts });
  }

  private async readPage(entry: FileEntry): Promise<Page | null> {
    if (entry.size > LARGEST_PAGE) return unreadable(entry.path, "", `it is larger than ${LARGEST_PAGE / 1e6} MB`);
    let bytes: Uint8Array | null;
    try {
      bytes = await this.host.files.read(entry.path);
    } catch (error) {
      return unreadable(entry.path, "", messageOf(error));
    }
    return bytes && this.summaries.set(entry, pageFromBytes(entry.path, bytes));
  }
}

/** Null when more than the contents of its own files may have changed. */
function editedAmong(listed: readonly FileEntry[], last: Load): FileEntry[] | null {
  if (listed.length !== last.listed.length || last.hasGaps) return null;
  const edited: FileEntry[] = [];
  for (let at = 0; at < listed.length; at++) {
    const [entry, before] = [listed[at] as FileEntry, last.listed[at] as FileEntry];
    if (entry === before) continue;
    if (entry.path !== before.path) return null;
    if (entry.stamp === before.stamp) continue;
    if (entry.path.endsWith(`/${SETTINGS_FILE}`)) return null;
    edited.push(entry);
  }
  return edited;
}

export function pageFromBytes(path: string, bytes: Uint8Array): Page {
  const text = exactText(bytes);
  return text === null ? unreadable(path, decodeText(bytes) ?? "", "it is not saved as UTF-8") : summarise(path, text);
}

export function isPagePath(path: string, { paths }: Settings): boolean {
  const isElsewhere = path === paths.log || isInside(path, paths.raw) || isInside(path, paths.inbox);
  return extensionOf(path) === "md" && !isElsewhere && !isPandocCopy(path);
}

/** Such a copy is neither a page nor a manuscript. */
export function isPandocCopy(path: string): boolean {
  return path.endsWith(".pandoc.md");
}

/** Reads text in whatever encoding it was saved. For reading only: edits need the exact text. */
export function textReader(files: Pick<FileStore, "read">): TextReader {
  return async (path) => {
    const bytes = await files.read(path);
    return bytes && decodeText(bytes);
  };
}

export async function loadSettings(read: TextReader): Promise<Settings> {
  const text = await read(SETTINGS_FILE);
  if (text === null) throw new Refusal(`There is no wiki here: ${SETTINGS_FILE} is missing. Set one up first.`);
  return readSettings(text);
}

function unreadable(path: string, text: string, message: string): Page {
  const page = summarise(path, text);
  return { ...page, problem: { part: "file", line: 1, message }, print: numberHash(`${page.print} ${message}`) };
}
