import { Draft, type DraftFile } from "../changes/draft";
import { isDeferred } from "../changes/plan";
import type { Host } from "../ports";
import type { Task } from "../task";
import { leavesWiki } from "../text/paths";
import { isPagePath, loadSettings, pageFromBytes, textReader } from "./loader";
import { type Page, summarise } from "./page";
import type { Settings } from "./settings/settings";
import { readVocabulary } from "./vocabulary/read";
import { Wiki, type WikiParts } from "./wiki";

/** No two files of any drafts share a stamp, or their wikis could have one print. */
let stampsGiven = 0;

/** A draft that can also say what the wiki will be. Every operation is a function of one. */
export class WikiDraft extends Draft {
  readonly today: string;
  /** What the user should know before accepting the operation, in whole sentences. */
  readonly warnings: string[] = [];
  private latest: { revision: number; wiki: Wiki } | null;
  private readonly summaries = new WeakMap<DraftFile, Page>();

  constructor(
    readonly host: Host,
    private readonly base: Wiki | Pick<WikiParts, "files" | "pages">,
    readonly task: Task,
  ) {
    super(host.files, base.files.keys());
    this.today = host.clock.today();
    this.latest = base instanceof Wiki ? { revision: 0, wiki: base } : null;
  }

  /** The wiki with the changes so far. It takes time in proportion to the wiki, so do not ask once for each item. */
  async wiki(): Promise<Wiki> {
    if (this.latest?.revision !== this.revision) this.latest = { revision: this.revision, wiki: await this.project() };
    return this.latest.wiki;
  }

  /** The settings with the changes so far, without the cost of the whole wiki. */
  settings(): Promise<Settings> {
    return loadSettings(textReader({ read: (path) => this.bytes(path) }));
  }

  pathsOnDisk(): Iterable<string> {
    return this.base.files.keys();
  }

  isInNested(path: string): boolean {
    return this.base instanceof Wiki && this.base.isInNested(path);
  }

  /** One page with the changes so far. */
  async page(path: string): Promise<Page | null> {
    const file = this.touched.get(path);
    if (!file) return this.vacated.has(path) ? null : (this.base.pages.get(path) ?? (await this.readPage(path)));
    const known = this.summaries.get(file);
    const page =
      known ?? (typeof file.content === "string" ? summarise(path, file.content) : await this.readPage(path));
    if (page) this.summaries.set(file, page);
    return page;
  }

  /** Whether the load would have read it, or left it to another wiki. */
  private isAccountedFor(path: string): boolean {
    return this.base instanceof Wiki && (isPagePath(path, this.base.settings) || this.isInNested(path));
  }

  private async readPage(path: string): Promise<Page | null> {
    const bytes = await this.bytes(path);
    return bytes && pageFromBytes(path, bytes);
  }

  private async project(): Promise<Wiki> {
    const read = textReader({ read: (path) => this.bytes(path) });
    const settings = await this.settings();
    const files = new Map([...this.base.files].filter(([path]) => !this.vacated.has(path)));
    const pages = new Map([...this.base.pages].filter(([path]) => files.has(path) && isPagePath(path, settings)));
    let done = 0;
    for (const [path, { origin, content }] of this.touched) {
      await this.task.step("Reading the changes", done++, this.touched.size);
      if (leavesWiki(path) || this.isInNested(path)) continue;
      const size =
        (content && (isDeferred(content) ? content.size : content.length)) ||
        this.base.files.get(origin ?? "")?.size ||
        0;
      files.set(path, { path, size, stamp: `draft ${++stampsGiven}` });
      const page = isPagePath(path, settings) ? await this.page(path) : null;
      if (page) pages.set(path, page);
    }
    for (const path of files.keys()) {
      // A change of settings can turn a file that was not read into a page.
      const page =
        isPagePath(path, settings) && !pages.has(path) && !this.isAccountedFor(path) ? await this.page(path) : null;
      if (page) pages.set(path, page);
    }
    return new Wiki({
      settings,
      vocabulary: await readVocabulary(settings, read),
      files,
      pages,
      folder: this.host.vault.folder,
      nested: this.base instanceof Wiki ? this.base.nested : [],
    });
  }
}

/** What an operation gives back: a few words for the log and the history, and whatever its caller needs. */
export interface Outcome<Result> {
  subject: string;
  details?: string[];
  result: Result;
}

/** A change to the wiki, defined once for both hosts. It may be run again when a file changes under it. */
export interface Operation<Result = null> {
  name: string;
  run(draft: WikiDraft): Promise<Outcome<Result>>;
  /**
   * Slow work that `run` will need, such as requests and reading PDFs. It is done once, on a draft that is thrown away,
   * while other operations can still go ahead. What it learns belongs in the cache or in the operation's own closure.
   */
  prepare?(draft: WikiDraft): Promise<void>;
  /** Paths beyond the wiki that the user named for it. The bound inbox needs no naming. */
  outside?: string[];
  /** It may overwrite what the user wrote, so a snapshot with this label, or a numbered one, is taken first. */
  snapshotFirst?: string;
  /** The program that asks for it in the user's place. Its plan is held to `agents/limits.ts`, and names it. */
  agent?: string;
  /** It runs on a folder that is not yet a wiki. */
  setsUp?: true;
  /** It may run while the wiki is archived. */
  worksArchived?: true;
  /** Nothing generated depends on what it changes, so the regeneration is skipped and it stays quick. */
  isFilingOnly?: boolean;
}
