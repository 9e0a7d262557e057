import { type App, Component, Events, MarkdownView, debounce } from "obsidian";
import type { Range } from "../../../core/markdown/splice";
import { Refusal } from "../../../core/refusal";
import { Cancelled, type Task } from "../../../core/task";
import { groupBy } from "../../../core/text/collections";
import { exactText } from "../../../core/text/utf8";
import { type CheckReport, checkWiki } from "../../../core/upkeep/lint/check";
import type { CheckScope, Finding } from "../../../core/upkeep/lint/rule";
import type { LiveWiki } from "../../live-wiki";
import { YieldingTask } from "../../ui/progress";
import { guarded } from "../../ui/toasts";
import type { Wikis } from "../../wikis";
import { rangePlacer } from "./placing";

/** Long enough for a sidebar that is in sight to take the work on itself. */
const WAIT_FOR_SIDEBAR = 100;

/** Where a finding came from. Its fix and its dismissal need the same. */
export interface Origin {
  live: LiveWiki;
  scope: CheckScope;
}

export interface Checked extends Origin {
  report: CheckReport;
}

interface PlacedFinding extends Range, Origin {
  finding: Finding;
}

/** The text that the ranges of a file's findings count in. */
interface CheckedFile extends Origin {
  text: string;
  findings: Finding[];
}

/** What is being checked, a manuscript or the whole wiki, and what the last check found. It only ever reads. */
export class Checks extends Component {
  private readonly events = new Events();
  private readonly followSoon = debounce(
    guarded(() => this.follow()),
    WAIT_FOR_SIDEBAR,
    true,
  );
  private chosen: { live: LiveWiki; path: string } | null = null;
  /** By path in the vault. */
  private files = new Map<string, CheckedFile>();
  /** The files that were saved during the latest run. */
  private savedMeanwhile = new Set<string>();
  private background: YieldingTask | undefined;
  private isOutOfDate = false;

  constructor(
    private readonly app: App,
    private readonly wikis: Wikis,
  ) {
    super();
  }

  override onload(): void {
    const { vault, workspace } = this.app;
    this.wikis.onChange(this, () => {
      this.isOutOfDate = true;
      this.followSoon();
    });
    this.registerEvent(workspace.on("file-open", () => this.followSoon()));
    this.registerEvent(vault.on("modify", ({ path }) => this.savedMeanwhile.add(path)));
    this.registerEvent(
      vault.on("rename", ({ path }, oldPath) => {
        const { chosen } = this;
        if (chosen?.live.toVault(chosen.path) === oldPath) this.choose(chosen.live, chosen.live.fromVault(path));
      }),
    );
  }

  override onunload(): void {
    this.followSoon.cancel();
    this.background?.cancel();
  }

  /** The manuscript or folder that the check of a wiki is narrowed to. */
  manuscriptOf(live: LiveWiki): string | null {
    return this.chosen?.live === live ? this.chosen.path : null;
  }

  /** Null goes back to the whole wiki. */
  choose(live: LiveWiki, path: string | null): void {
    this.background?.cancel();
    this.chosen = path === null ? null : { live, path };
    live.checkedPaths = path === null ? [] : [path];
    this.publish(new Map());
  }

  /** Checks the files as they are saved. What has been typed since is allowed for when a finding is placed. */
  async run(live: LiveWiki, opensPdfs: boolean, task: Task): Promise<Checked> {
    this.followSoon.cancel();
    this.isOutOfDate = false;
    if (task !== this.background) this.background?.cancel();
    const saved = (this.savedMeanwhile = new Set<string>());
    const manuscript = this.manuscriptOf(live);
    const origin = { live, scope: manuscript === null ? { opensPdfs } : { opensPdfs, manuscripts: [manuscript] } };
    const draft = await live.scratch(task);
    const report = await checkWiki(draft, origin.scope);
    await task.step("Checking", 0, 1);
    const files = new Map<string, CheckedFile>();
    const marked = report.findings.filter(({ range }) => range);
    for (const [path, findings] of groupBy(marked, (finding) => finding.path)) {
      await task.step("Checking", files.size, marked.length);
      const bytes = await draft.bytes(path);
      const text = bytes && exactText(bytes);
      if (text !== null) files.set(live.toVault(path), { ...origin, text, findings });
    }
    if (saved !== this.savedMeanwhile || manuscript !== this.manuscriptOf(live)) throw new Cancelled();

    live.checkedPaths = [...(origin.scope.manuscripts ?? []), ...(report.files ?? [])];
    for (const path of saved) {
      // Its ranges may count in either text, so the earlier findings stand until the next run.
      const earlier = this.files.get(path);
      if (earlier) files.set(path, earlier);
      else files.delete(path);
      this.wikis.notice(path);
    }
    this.publish(files);
    return { ...origin, report };
  }

  /** The text of a file of the vault as it was when this finding was made. */
  textBehind(path: string, finding: Finding): string | null {
    const file = this.files.get(path);
    const same = file?.findings.find(({ id }) => id === finding.id)?.range;
    return file && same?.from === finding.range?.from && same?.to === finding.range?.to ? file.text : null;
  }

  /** Whether the last check found something to mark in a file of the vault. */
  marks(path: string): boolean {
    return this.files.has(path);
  }

  /** The findings of a file of the vault whose words still stand in an editor's text. */
  placedIn(path: string, shown: () => string): PlacedFinding[] {
    const file = this.files.get(path);
    if (!file) return [];
    const place = rangePlacer(file.text, shown());
    return file.findings.flatMap((finding) => {
      const range = finding.range && place(finding.range);
      return range ? [{ ...range, finding, live: file.live, scope: file.scope }] : [];
    });
  }

  /** Takes away the marks of findings that were dealt with, since a sidebar out of sight does not check again. */
  forget(ids: readonly string[]): void {
    const gone = new Set(ids);
    for (const file of this.files.values()) file.findings = file.findings.filter(({ id }) => !gone.has(id));
    this.publish(this.files);
  }

  /** Calls back whenever the findings to mark have changed. Returns a function that ends that. */
  onMarks(callback: () => void): () => void {
    const listening = this.events.on("marks", callback);
    return () => this.events.offref(listening);
  }

  private publish(files: Map<string, CheckedFile>): void {
    this.files = files;
    this.events.trigger("marks");
  }

  /** Keeps a manuscript's marks true while the sidebar is closed, as it always is while one types on a phone. */
  private async follow(): Promise<void> {
    const live = this.chosen?.live;
    if (!live || !this.isOutOfDate) return;
    const isOpen = this.app.workspace
      .getLeavesOfType("markdown")
      .some(
        ({ view }) => view instanceof MarkdownView && live.checkedPaths.includes(live.fromVault(view.file?.path ?? "")),
      );
    if (!isOpen) return;
    this.background?.cancel();
    await this.run(live, true, (this.background = new YieldingTask())).catch((error: unknown) => {
      // The sidebar says why a check was refused. Nobody asked for this one.
      if (!(error instanceof Cancelled || error instanceof Refusal)) throw error;
    });
  }
}
