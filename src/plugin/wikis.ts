import { type App, Component, Events, type TAbstractFile, debounce } from "obsidian";
import { messageOf } from "../core/refusal";
import { Cancelled, type Task } from "../core/task";
import { isInside, nameOf } from "../core/text/paths";
import { isScratchPath } from "../core/upkeep/self-test/scratch-name";
import { SETTINGS_FILE } from "../core/wiki/settings/settings";
import { type Member, findMembers, isBoundBy } from "../core/workspace/hub/members";
import type { WikiVault } from "../core/workspace/hub/vault";
import { VaultHosts } from "./host/vault-host";
import { LiveWiki } from "./live-wiki";
import { type YieldingTask, withProgress } from "./ui/progress";

const CHOSEN_KEY = "literature-wiki-chosen";
const QUIET_BEFORE_READING = 400;
/** Obsidian saves a note that is being typed in every two seconds. Changes that come closer are a sync or an operation. */
const LONE_CHANGE_AFTER = 1500;

/** The wikis of the vault. It follows their files, and only ever reads. */
export class Wikis extends Component {
  private hasLooked = false;
  private members: Member[] = [];
  private readonly events = new Events();
  private readonly hosts: VaultHosts;
  private readonly running = new Set<YieldingTask>();
  private readonly changed = new Set<LiveWiki>();
  private readonly catchUpSoon = debounce(() => void this.catchUp(), QUIET_BEFORE_READING, true);
  private known = new Map<string, LiveWiki>();
  private mayHaveOthers = true;
  private noticedAt = -Infinity;
  private catchingUp: Promise<void> = Promise.resolve();

  constructor(private readonly app: App) {
    super();
    this.hosts = new VaultHosts(app);
  }

  override onload(): void {
    // Until the layout is ready, the vault announces every file as newly created.
    this.app.workspace.onLayoutReady(() => {
      const { vault, workspace } = this.app;
      const noticeFile = ({ path }: TAbstractFile): void => this.notice(path);
      this.registerEvent(vault.on("create", noticeFile));
      this.registerEvent(vault.on("modify", noticeFile));
      this.registerEvent(vault.on("delete", noticeFile));
      this.registerEvent(
        vault.on("rename", ({ path }, oldPath) => [path, oldPath].forEach((each) => this.notice(each))),
      );
      this.registerEvent(workspace.on("file-open", (file) => this.choose(file && this.holding(file.path))));
      void this.catchUp();
    });
  }

  override onunload(): void {
    this.catchUpSoon.cancel();
    for (const task of this.running) task.cancel();
    this.hosts.close();
  }

  /** Without the archived ones, which are read only when the user asks for something there. */
  get all(): LiveWiki[] {
    return [...this.known.values()].filter(({ isArchived }) => !isArchived);
  }

  get archived(): Member[] {
    return this.members.filter(({ settings }) => settings.archived);
  }

  /** False for as long as the vault has not been looked through. */
  get areNone(): boolean {
    return this.hasLooked && this.members.length === 0;
  }

  get areSeveral(): boolean {
    return this.all.length > 1;
  }

  get vault(): WikiVault {
    return { files: this.hosts.hostFor("").files, members: this.members, open: (folder) => this.at(folder).open };
  }

  /** " · Name", to follow the title of an action that could be meant for another wiki. */
  suffixFor(live: LiveWiki): string {
    return this.areSeveral || live.isArchived ? ` · ${live.name}` : "";
  }

  /** The wiki that commands act on: the one last worked in. */
  get current(): LiveWiki | null {
    return this.chosen ?? this.all[0] ?? null;
  }

  /** The innermost wiki that a path of the vault belongs to. A shared inbox is the current wiki's, if that shares it. */
  holding(path: string): LiveWiki | null {
    const awaiting = this.all.filter((wiki) => wiki.awaits(path));
    const around = [...this.known.values()].findLast(({ folder }) => isInside(path, folder));
    // A wiki may lie in the folder that another has as its inbox.
    if (around && awaiting.some((wiki) => wiki.awaits(around.folder))) return around;
    return awaiting.find((wiki) => wiki === this.current) ?? awaiting[0] ?? around ?? null;
  }

  /** Whether a file may be a wiki's own, for as long as that wiki has not been read. */
  mayBeOwn(path: string): boolean {
    return !this.hasLooked || this.members.some((member) => isBoundBy(member, path));
  }

  choose(wiki: LiveWiki | null): void {
    if (!wiki || wiki.isArchived || wiki === this.current) return;
    // The slash keeps the vault's root from being stored as an empty value, which would clear the entry.
    this.app.saveLocalStorage(CHOSEN_KEY, `/${wiki.folder}`);
    this.events.trigger("change");
  }

  /** For a folder that may not be a wiki yet. */
  at(folder: string): LiveWiki {
    return this.known.get(folder) ?? new LiveWiki(folder, this.hosts.hostFor(folder));
  }

  /** Calls back, for as long as `owner` is loaded, whenever a wiki has been read again or another is chosen. */
  onChange(owner: Component, callback: () => void): void {
    owner.registerEvent(this.events.on("change", callback));
  }

  /** For a change that the views should show, and that no file has. */
  tell(): void {
    this.events.trigger("change");
  }

  work<T>(work: (task: Task) => Promise<T>): Promise<T> {
    return withProgress(this.running, work);
  }

  /** For a call from outside, which may be what started the app. */
  async ready(): Promise<void> {
    await new Promise<void>((resolve) => this.app.workspace.onLayoutReady(resolve));
    await this.catchUp();
  }

  /** Reads whatever has changed, without waiting for the vault to go quiet. */
  catchUp(): Promise<void> {
    this.catchUpSoon.cancel();
    const next = this.catchingUp.then(() => this.readChanges());
    this.catchingUp = next.catch(() => undefined);
    return next;
  }

  /** Has the wikis that follow a path of the vault read again: at once for a lone change, else when the vault is quiet. */
  notice(path: string): void {
    if (isScratchPath(path)) return;
    const affected = this.all.filter((wiki) => wiki.follows(path));
    for (const wiki of affected) this.changed.add(wiki);
    // A folder that is moved or trashed may be announced without its files.
    const holdsWiki = this.members.some(({ folder }) => folder === path || isInside(folder, path));
    this.mayHaveOthers ||= holdsWiki || nameOf(path) === SETTINGS_FILE;
    if (affected.length === 0 && !this.mayHaveOthers) return;
    const isLone = performance.now() - this.noticedAt > LONE_CHANGE_AFTER && this.running.size === 0;
    this.noticedAt = performance.now();
    if (isLone) void this.catchUp();
    else this.catchUpSoon();
  }

  private async readChanges(): Promise<void> {
    if (!this.mayHaveOthers && this.changed.size === 0) return;
    if (this.mayHaveOthers) await this.discover();
    const read: LiveWiki[] = [];
    for (const wiki of [...this.changed]) {
      this.changed.delete(wiki);
      try {
        await this.work((task) => wiki.load(task));
        read.push(wiki);
      } catch (error) {
        if (!(error instanceof Cancelled)) [wiki.latest, wiki.failure] = [null, messageOf(error)];
      }
    }
    for (const wiki of read) wiki.isJustRead = !this.changed.has(wiki);
    this.events.trigger("change");
    for (const wiki of read) wiki.isJustRead = false;
  }

  private async discover(): Promise<void> {
    this.mayHaveOthers = false;
    const { vault, workspace } = this.app;
    const paths = vault.getMarkdownFiles().map(({ path }) => path);
    this.members = await findMembers(paths, async (path) => {
      const file = vault.getFileByPath(path);
      return file && vault.cachedRead(file);
    });
    const found = new Map<string, LiveWiki>();
    for (const { folder, settings } of this.members) {
      const wiki = this.at(folder);
      if (!this.known.has(folder) || wiki.isArchived) this.changed.add(wiki);
      wiki.isArchived = settings.archived !== null;
      if (wiki.isArchived) wiki.latest = null;
      found.set(folder, wiki);
    }
    this.known = found;
    this.hasLooked = true;
    for (const wiki of this.changed) if (!this.all.includes(wiki)) this.changed.delete(wiki);
    const open = workspace.getActiveFile();
    if (open && !this.chosen) this.choose(this.holding(open.path));
  }

  private get chosen(): LiveWiki | undefined {
    const stored: unknown = this.app.loadLocalStorage(CHOSEN_KEY);
    return this.all.find(({ folder }) => `/${folder}` === stored);
  }
}
