import { WikiSearch } from "../core/discovery/search/search";
import { OpenWiki } from "../core/open-wiki";
import { rehearse } from "../core/papers/library/rehearsal";
import type { Host } from "../core/ports";
import type { Task } from "../core/task";
import { extensionOf, isInside, joinPath, relativePath } from "../core/text/paths";
import type { Wiki } from "../core/wiki/wiki";
import { WikiDraft } from "../core/wiki/wiki-draft";
import { wikiName } from "../core/workspace/hub/members";

const HITS_REHEARSED = 8;

/** One wiki of the vault, with what the interface keeps of it between commands. */
export class LiveWiki {
  readonly open: OpenWiki;
  /** As it was last read. For menus and other things that cannot wait. */
  latest: Wiki | null = null;
  /** Why it could not be read, if it could not. */
  failure: string | null = null;
  /** The files and folders of the manuscripts that were last checked, which may lie anywhere in the vault. */
  checkedPaths: readonly string[] = [];
  /** True only while the views are being told of a load. */
  isJustRead = false;
  isArchived = false;
  private readonly search: WikiSearch;
  private hasSearched = false;
  private holdsBackPdfs = false;
  private indexing: Promise<unknown> = Promise.resolve();

  constructor(
    readonly folder: string,
    host: Host,
  ) {
    this.open = new OpenWiki(host);
    this.search = new WikiSearch(host.files, host);
  }

  get name(): string {
    return wikiName(this.folder);
  }

  async load(task: Task): Promise<Wiki> {
    this.latest = await this.open.load(task);
    this.failure = null;
    return this.latest;
  }

  /** For a view that is refreshing. Straight after the load that prompted it, the wiki is not listed a second time. */
  async scratch(task: Task): Promise<WikiDraft> {
    return this.isJustRead && this.latest ? new WikiDraft(this.open.host, this.latest, task) : this.open.scratch(task);
  }

  /** The search, with every change so far indexed. */
  searchable(task: Task, opensPdfs = true): Promise<WikiSearch> {
    const ready = this.indexing.then(async () => {
      await this.open.host.files.saveOpenNotes();
      const wiki = await this.load(task);
      await this.search.update(wiki, task, opensPdfs);
      if (!this.hasSearched) await rehearse(wiki, task, (typed) => this.search.ask(typed, HITS_REHEARSED));
      this.hasSearched = true;
      return this.search;
    });
    this.indexing = ready.catch(() => undefined);
    return ready;
  }

  /** Takes in the few PDFs that a search without them left unread. Once cancelled, it is not started again. */
  async searchPdfsToo(task: Task): Promise<boolean> {
    if (this.holdsBackPdfs) return false;
    this.holdsBackPdfs = true;
    const hasRead = await this.search.readFewPdfs(task);
    if (hasRead) await this.searchable(task, false);
    this.holdsBackPdfs = false;
    return hasRead;
  }

  toVault(path: string): string {
    return joinPath(this.folder, path);
  }

  fromVault(path: string): string {
    return relativePath(this.folder, path === "/" ? "" : path);
  }

  /** Whether a path of the vault lies in the wiki or in its inbox. */
  covers(path: string): boolean {
    return isInside(path, this.folder) || this.awaits(path);
  }

  /** Whether a path of the vault lies in its inbox. */
  awaits(path: string): boolean {
    const inbox = this.latest?.settings.paths.inbox;
    return inbox !== undefined && isInside(path, this.toVault(inbox));
  }

  /** Whether a change at a path of the vault can alter what the wiki's views show. */
  follows(path: string): boolean {
    const { manuscripts = [], internalFolders = [] } = this.latest?.settings ?? {};
    const vocabularies = this.latest?.vocabulary.files ?? [];
    const others = [...vocabularies, ...manuscripts, ...internalFolders, ...this.checkedPaths].map((each) =>
      this.toVault(each),
    );
    // Any .tex file may be the one that an `\input` was missing.
    const mayBeInput = (other: string): boolean => extensionOf(other) === "tex" && extensionOf(path) === "tex";
    return this.covers(path) || others.some((other) => other === path || isInside(path, other) || mayBeInput(other));
  }
}
