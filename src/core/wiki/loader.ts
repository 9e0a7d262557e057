import { decodeText } from "../text/decode";
import type { FileEntry, FileStore, Host } from "../ports";
import { Refusal, messageOf } from "../refusal";
import type { Task } from "../task";
import { compareText } from "../text/fold";
import { extensionOf, folderOf, isInside, nameOf } from "../text/paths";
import { exactText } from "../text/utf8";
import { LARGEST_PAGE, type Page, summarise } from "./page";
import { FORMAT_PROPERTY, SETTINGS_FILE, type Settings, readSettings } from "./settings";
import { SummaryCache } from "./summary-cache";
import { type TextReader, readVocabulary } from "./vocabulary/read";
import { Wiki, type WikiParts } from "./wiki";

/** Turns the files into a Wiki, opening only those that changed since it last looked. */
export class WikiLoader {
  private readonly summaries: SummaryCache;

  constructor(private readonly host: Host) {
    this.summaries = new SummaryCache(host.cache);
  }

  async load(task: Task): Promise<Wiki> {
    const read = textReader(this.host.files);
    const settings = await loadSettings(read);
    const entries = (await this.host.files.list("")).sort((a, b) => compareText(a.path, b.path));
    const candidates = entries.filter(({ path }) => isPagePath(path, settings));
    await this.summaries.open();
    const pages: Page[] = [];
    for (const [index, entry] of candidates.entries()) {
      await task.step("Reading the wiki", index, candidates.length);
      const page = this.summaries.get(entry) ?? (await this.readPage(entry));
      if (page) pages.push(page);
    }
    await this.summaries.keepOnly(new Set(candidates.map(({ path }) => path)));

    const nested = pages.filter(isSettingsOfNestedWiki).map(({ path }) => folderOf(path));
    const own = pages.filter(({ path }) => !nested.some((folder) => isInside(path, folder)));
    return new Wiki({
      settings,
      vocabulary: await readVocabulary(settings, read),
      files: new Map(entries.map((entry) => [entry.path, entry])),
      pages: new Map(own.map((page) => [page.path, page])),
      folder: this.host.vault.folder,
    });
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

export function pageFromBytes(path: string, bytes: Uint8Array): Page {
  const text = exactText(bytes);
  return text === null ? unreadable(path, decodeText(bytes) ?? "", "it is not saved as UTF-8") : summarise(path, text);
}

export function isPagePath(path: string, { paths }: Settings): boolean {
  return extensionOf(path) === "md" && path !== paths.log && !isInside(path, paths.raw) && !isInside(path, paths.inbox);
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
  return { ...summarise(path, text), problem: { part: "file", line: 1, message } };
}

function isSettingsOfNestedWiki({ path, properties }: Page): boolean {
  return path !== SETTINGS_FILE && nameOf(path) === SETTINGS_FILE && FORMAT_PROPERTY in properties;
}
