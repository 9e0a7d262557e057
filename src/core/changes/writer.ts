import type { FileStore, Host } from "../ports";
import { Refusal } from "../refusal";
import { type Task, unwatched } from "../task";
import { foldersAbove, isInside, joinPath, leavesWiki } from "../text/paths";
import { toBytes } from "../text/utf8";
import { Draft } from "./draft";
import { Journal, type JournalEntry } from "./journal";
import { Lease, LeaseLost } from "./lease";
import { type Change, type Plan, touchedPaths } from "./plan";
import { revert } from "./revert";
import { type Step, fingerprint, stepOf } from "./steps";

/** A file is no longer what the plan was based on. Planning again will take the change in. */
export class StalePlan extends Refusal {
  constructor(path: string) {
    super(`${path} kept changing while it was being updated, so nothing was written. Try again.`);
  }
}

/** The only code that changes a wiki's files. It exists only while it holds the lease. */
export class Writer {
  private readonly files: FileStore;
  private readonly journal: Journal;

  private constructor(
    host: Host,
    private readonly lease: Lease,
  ) {
    this.files = host.files;
    this.journal = new Journal(host);
  }

  /** Runs `work` as the wiki's only writer, after clearing up whatever a crash left unfinished. */
  static async holding<T>(host: Host, work: (writer: Writer, recovered: JournalEntry[]) => Promise<T>): Promise<T> {
    const lease = await Lease.take(host);
    try {
      const writer = new Writer(host, lease);
      await host.files.saveOpenNotes();
      return await work(writer, await writer.recover());
    } finally {
      await lease.release();
    }
  }

  /** A task that also keeps the lease alive. */
  renewing(task: Task): Task {
    return {
      step: async (label, done, total) => {
        await this.lease.renew();
        await task.step(label, done, total);
      },
    };
  }

  /** Applies all of a plan or none of it. `outside` lists the folders beyond the wiki that the user has named. */
  async apply(plan: Plan, outside: readonly string[], task: Task): Promise<JournalEntry> {
    for (const change of plan.changes) requireAllowed(change, outside);
    await this.files.saveOpenNotes();
    const steps: Step[] = (await this.missingFolders(plan.changes)).map((path) => ({ kind: "add-folder", path }));
    for (const [index, change] of plan.changes.entries()) {
      await this.renewing(task).step("Preparing", index, plan.changes.length);
      steps.push(stepOf(change));
    }
    const entry = await this.journal.begin(plan, steps, touchedPaths(plan).length);
    const progress = { done: 0 };
    try {
      await this.perform(plan.changes, task, progress);
    } catch (error) {
      const reached = steps.length - plan.changes.length + progress.done;
      if (!(error instanceof LeaseLost)) await this.rollBack(entry, steps.slice(0, reached));
      throw error;
    }
    await this.journal.mark(entry, "done");
    await this.journal.prune();
    return { ...entry, state: "done" };
  }

  /** An undo that has begun is always finished, so it cannot be cancelled. */
  async applyUndo(entry: JournalEntry, plan: Plan): Promise<void> {
    await this.journal.mark(entry, "undoing");
    await this.perform(plan.changes, unwatched);
    await this.journal.mark(entry, "undone");
  }

  /** For the log, which is no part of any plan because undo never shortens it. */
  async append(path: string, extend: (text: string | null) => string): Promise<void> {
    for (let attempts = 3; ; attempts--) {
      const draft = new Draft(this.files, []);
      if (await draft.bytes(path)) await draft.edit(path, extend);
      else draft.create(path, extend(null));
      try {
        return await this.perform(draft.changes(), unwatched);
      } catch (error) {
        if (!(error instanceof StalePlan) || attempts === 1) throw error;
      }
    }
  }

  private async recover(): Promise<JournalEntry[]> {
    const unfinished = (await this.journal.entries()).filter(
      ({ state }) => state === "applying" || state === "undoing",
    );
    for (const entry of unfinished) await this.rollBack(entry, await this.journal.steps(entry).catch(() => []));
    return unfinished;
  }

  private async rollBack(entry: JournalEntry, steps: readonly Step[]): Promise<void> {
    const draft = new Draft(this.files, []);
    await revert(draft, steps, (name) => this.journal.blob(entry, name), this.renewing(unwatched));
    await this.perform(draft.changes(), unwatched);
    await (entry.state === "undoing" ? this.journal.mark(entry, "undone") : this.journal.forget(entry));
  }

  private async perform(changes: readonly Change[], task: Task, progress = { done: 0 }): Promise<void> {
    for (const change of changes) {
      await this.renewing(task).step("Writing", progress.done, changes.length);
      if (!(await this.performOne(change))) throw new StalePlan(change.path);
      progress.done++;
    }
  }

  /** Says whether the file was as the plan expected. */
  private async performOne(change: Change): Promise<boolean> {
    const { files } = this;
    switch (change.kind) {
      case "edit":
        return files.replace(change.path, change.before, change.after);
      case "create":
        if (await files.kindOf(change.path)) return false;
        await files.create(change.path, toBytes(change.content));
        return true;
      case "move":
        if (!(await files.kindOf(change.from))) return false;
        await files.move(change.from, change.path);
        return true;
      case "trash": {
        const current = await files.read(change.path);
        if (!current || fingerprint(current) !== fingerprint(change.content)) return false;
        await files.trash(change.path);
        return true;
      }
      case "add-folder":
        await files.addFolder(change.path);
        return true;
      case "remove-empty-folder":
        await files.removeEmptyFolder(change.path);
        return true;
    }
  }

  /** The folders that these changes will bring into being, so that undo can take them away again. */
  private async missingFolders(changes: readonly Change[]): Promise<string[]> {
    const arriving = changes.filter(({ kind }) => kind === "create" || kind === "move" || kind === "add-folder");
    const missing: string[] = [];
    for (const folder of new Set(arriving.flatMap(({ path }) => foldersAbove(path)))) {
      if (!(await this.files.kindOf(folder))) missing.push(folder);
    }
    return missing;
  }
}

function requireAllowed(change: Change, outside: readonly string[]): void {
  for (const path of change.kind === "move" ? [change.from, change.path] : [change.path]) {
    const isNamed = outside.some((named) => path === named || isInside(path, named));
    if (path !== joinPath(path) || (leavesWiki(path) && !isNamed)) {
      throw new Refusal(`${path} is outside the wiki, so nothing was written.`);
    }
  }
}
