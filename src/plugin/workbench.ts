import { type App, type PaneType, TFile, type WorkspaceLeaf } from "obsidian";
import { titleOfOperation } from "../core/changes/plan";
import type { Applied } from "../core/open-wiki";
import { Refusal } from "../core/refusal";
import { capitalised, counted } from "../core/text/wording";
import type { Wiki } from "../core/wiki/wiki";
import type { Operation } from "../core/wiki/wiki-draft";
import type { LiveWiki } from "./live-wiki";
import { confirmPlan } from "./ui/preview";
import { type NoticeAction, announce } from "./ui/toasts";
import type { Wikis } from "./wikis";
import { Checks } from "./writing/manuscript/checks";

export const SIDEBAR_VIEW = "literature-wiki";
export const LIBRARY_VIEW = "literature-wiki-library";
export type TabName = "check" | "review" | "history";
export type ReviewPart = "terms" | "papers";

interface Presentation<Result> {
  /** Shows the plan under this title and waits for a yes. */
  preview?: { title: string; button: string; notes?(result: Result): string[] };
  /** The notice. By default it gives the operation's own words. */
  message?(result: Result): string | string[];
  /** The notice when there was nothing to change. */
  whenUnchanged?: string;
  actions?(result: Result): NoticeAction[];
}

/** What every command and view uses to act on a wiki, so that each operation is previewed, told and undone alike. */
export class Workbench {
  /** Until the user asks for something, views that were restored at start-up open no PDF. */
  hasBeenUsed = false;
  /** Until one is chosen, Review shows the papers if any wait. */
  reviewPart: ReviewPart | undefined;
  readonly checks: Checks;

  constructor(
    readonly app: App,
    readonly wikis: Wikis,
  ) {
    this.checks = wikis.addChild(new Checks(app, wikis));
  }

  /** The wiki as it is now, with what has been typed into open notes. */
  async read(live: LiveWiki): Promise<Wiki> {
    await live.open.host.files.saveOpenNotes();
    return this.wikis.work((task) => live.load(task));
  }

  /** Null when the user turned the preview down. */
  async perform<Result>(
    live: LiveWiki,
    operation: Operation<Result>,
    shown: Presentation<Result> = {},
  ): Promise<Applied<Result> | null> {
    this.hasBeenUsed = true;
    const told = new Set<string>();
    if (shown.preview) {
      const { plan, result, warnings } = await this.wikis.work((task) => live.open.plan(operation, task));
      if (plan.changes.length > 0) for (const warning of warnings) told.add(warning);
      const [title, { button }] = [shown.preview.title + this.wikis.suffixFor(live), shown.preview];
      const notes = (shown.preview.notes?.(result) ?? []).toSpliced(1, 0, ...warnings);
      if (plan.changes.length > 0 && !(await confirmPlan(this.app, { title, button, plan, notes }))) return null;
    }
    const applied = await this.wikis.work((task) => live.open.run(operation, task));
    await this.wikis.catchUp();
    const { entry, plan, result, held } = applied;
    const message =
      (entry ? undefined : shown.whenUnchanged) ??
      shown.message?.(result) ??
      (entry ? capitalised(plan.subject).replace(/[^.?!]$/, "$&.") : "Nothing needed changing.");
    const heldLine = `${counted(held.length, "page")} could not be brought up to date. The check says why.`;
    const untold = applied.warnings.filter((warning) => !told.has(warning));
    announce([message, this.whereLine(live), untold, held.length > 0 ? heldLine : []].flat(), [
      ...(shown.actions?.(result) ?? []),
      ...(held.length > 0 ? [{ label: "Open check", run: () => this.showWikiCheck() }] : []),
      ...(entry ? [{ label: "Undo", run: () => this.undo(live, entry.id) }] : []),
    ]);
    return applied;
  }

  /** Asks first when it is told to, and whenever a file would have to be left as it is. */
  async undo(live: LiveWiki, id: string | undefined, alwaysAsk = false): Promise<void> {
    const { plan, entry, left } = await this.wikis.work((task) => live.open.planUndo(id, task));
    const asks = alwaysAsk || left.length > 0;
    if (
      asks &&
      !(await confirmPlan(this.app, {
        title: `Undo: ${titleOfOperation(entry)}${this.wikis.suffixFor(live)}`,
        button: "Undo",
        plan,
        notes: plan.details,
      }))
    )
      return;
    const undone = await this.wikis.work((task) => live.open.undo(entry.id, task));
    await this.wikis.catchUp();
    announce([`Undone: ${titleOfOperation(entry)}`, ...this.whereLine(live), ...undone.plan.details.slice(0, 3)]);
  }

  private whereLine({ name }: LiveWiki): string[] {
    return this.wikis.areSeveral ? [`Wiki: ${name}`] : [];
  }

  fileOf(live: LiveWiki, path: string): TFile {
    const file = this.app.vault.getAbstractFileByPath(live.toVault(path));
    if (!(file instanceof TFile)) throw new Refusal(`${path} is not there. It may have been moved or deleted.`);
    return file;
  }

  /** `line` is counted from 1. */
  async openPage(live: LiveWiki, path: string, line = 1, pane: PaneType | boolean = false): Promise<void> {
    const file = this.fileOf(live, path);
    await this.app.workspace.getLeaf(pane).openFile(file, { active: true, eState: line > 1 ? { line: line - 1 } : {} });
  }

  /** `place` is what follows a link's target, such as "#page=4". */
  async openPlace(live: LiveWiki, path: string, place: string, pane: PaneType | boolean = false): Promise<void> {
    await this.app.workspace
      .getLeaf(pane)
      .openFile(this.fileOf(live, path), { active: true, eState: { subpath: place } });
  }

  /** The Check tab, for the whole wiki even if it was narrowed to a manuscript. */
  showWikiCheck(): Promise<void> {
    const live = this.wikis.current;
    if (live && this.checks.manuscriptOf(live) !== null) this.checks.choose(live, null);
    return this.showSidebar("check");
  }

  showReview(part: ReviewPart): Promise<void> {
    this.reviewPart = part;
    return this.showSidebar("review");
  }

  async showLibrary(): Promise<WorkspaceLeaf> {
    const { workspace } = this.app;
    const [open] = workspace.getLeavesOfType(LIBRARY_VIEW);
    const leaf = open ?? workspace.getLeaf("tab");
    if (!open) await leaf.setViewState({ type: LIBRARY_VIEW, active: true });
    await workspace.revealLeaf(leaf);
    workspace.setActiveLeaf(leaf);
    return leaf;
  }

  async showSidebar(tab: TabName): Promise<void> {
    this.hasBeenUsed = true;
    const leaf = await this.app.workspace.ensureSideLeaf(SIDEBAR_VIEW, "right", { reveal: true });
    await leaf.setViewState({ type: SIDEBAR_VIEW, active: true, state: { tab } });
    await this.app.workspace.revealLeaf(leaf);
  }
}
