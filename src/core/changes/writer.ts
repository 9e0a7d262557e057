import { nameKey } from "../markdown/names";
import type { FileStore, Host } from "../ports";
import { Refusal } from "../refusal";
import { type Task, gradually, partOf, unwatched } from "../task";
import { hash } from "../text/hash";
import { folderOf, foldersAbove, isInside, joinPath, leavesWiki } from "../text/paths";
import { Draft } from "./draft";
import { Journal, type JournalEntry } from "./journal";
import { Lease, LeaseLost } from "./lease";
import { type Change, type Plan, bytesOf, touchedPaths } from "./plan";
import { type LeftFile, revert } from "./revert";
import { type Step, fingerprint, stepOf } from "./steps";
import { cannotWrite, unfinished } from "./write-failure";

/** A file is no longer what the plan was based on. Planning again will take the change in. */
class StalePlan extends Refusal {
  constructor(path: string) {
    super(`${path} kept changing while it was being updated, so nothing was written. Try again.`);
  }
}

/** An interrupted operation that has been rolled back, or an interrupted undo that has been finished. */
export interface Recovery {
  entry: JournalEntry;
  changes: Change[];
  left: LeftFile[];
}

const ATTEMPTS = 3;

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
  static async holding<T>(host: Host, work: (writer: Writer, recovered: Recovery[]) => Promise<T>): Promise<T> {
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
      steps.push(await gradually(this.renewing(partOf(task, index, plan.changes.length)), "Preparing", stepOf(change)));
    }
    const entry = await this.journal.begin(plan, steps, touchedPaths(plan).length);
    const progress = { done: 0 };
    try {
      await this.perform(plan.changes, task, progress);
      await this.journal.mark(entry, "done");
    } catch (error) {
      if (error instanceof LeaseLost) throw error;
      const reached = steps.length - plan.changes.length + progress.done;
      await this.rollBack(entry, steps.slice(0, reached)).catch((failure: unknown) => {
        throw failure instanceof Refusal ? unfinished(failure, "rolled back") : failure;
      });
      throw error;
    }
    // The operation stands whether or not old entries can be cleared away.
    await this.journal.prune().catch(() => undefined);
    return { ...entry, state: "done" };
  }

  /**
   * An undo that has begun is always finished, so it cannot be cancelled. Where a file changes under it, the rest is
   * worked out again, and the files that then had to be left are returned.
   */
  async applyUndo(entry: JournalEntry, plan: Plan): Promise<LeftFile[] | null> {
    await this.journal.mark(entry, "undoing");
    try {
      await this.perform(plan.changes, unwatched);
      await this.journal.mark(entry, "undone");
      return null;
    } catch (error) {
      if (!(error instanceof StalePlan)) throw error instanceof Refusal ? unfinished(error, "finished") : error;
      return (await this.rollBack({ ...entry, state: "undoing" }, await this.journal.steps(entry))).left;
    }
  }

  /** For the log, which is no part of any plan because undo never shortens it. */
  append(path: string, extend: (text: string | null) => string): Promise<void> {
    return replanning(async () => {
      await this.files.clearLeftovers?.(folderOf(path));
      const draft = new Draft(this.files, []);
      if (await draft.bytes(path)) await draft.edit(path, extend);
      else draft.create(path, extend(null));
      await this.perform(draft.changes(), unwatched);
    });
  }

  private async recover(): Promise<Recovery[]> {
    const recovered: Recovery[] = [];
    for (const entry of await this.journal.unfinished()) {
      const steps = await this.journal.steps(entry).catch(() => []);
      const paths = steps.flatMap((step) => (step.kind === "move" ? [step.from, step.path] : [step.path]));
      for (const folder of new Set(paths.map(folderOf))) await this.files.clearLeftovers?.(folder);
      recovered.push(await this.rollBack(entry, steps));
    }
    return recovered;
  }

  private rollBack(entry: JournalEntry, steps: readonly Step[]): Promise<Recovery> {
    return replanning(async () => {
      const draft = new Draft(this.files, []);
      const { left } = await revert(
        draft,
        steps,
        { blob: (name) => this.journal.blob(entry, name) },
        this.renewing(unwatched),
      );
      const changes = draft.changes();
      await this.perform(changes, unwatched);
      await (entry.state === "undoing" ? this.journal.mark(entry, "undone") : this.journal.forget(entry));
      return { entry, changes, left };
    });
  }

  private async perform(changes: readonly Change[], task: Task, progress = { done: 0 }): Promise<void> {
    for (const change of changes) {
      await this.renewing(task).step("Writing", progress.done, changes.length);
      const wasAsPlanned = await this.performOne(change).catch(cannotWrite(change.path));
      if (!wasAsPlanned) throw new StalePlan(change.path);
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
        await files.create(change.path, await bytesOf(change.content));
        return true;
      case "move":
        if (!(await this.canMove(change))) return false;
        await files.move(change.from, change.path);
        return true;
      case "trash": {
        // The page may have been typed into since the operation began to write.
        await files.saveOpenNotes();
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

  private async canMove({ from, path, sha256 }: Change & { kind: "move" }): Promise<boolean> {
    if (nameKey(from) !== nameKey(path) && (await this.files.kindOf(path))) return false;
    if (sha256 === undefined) return (await this.files.kindOf(from)) !== null;
    const current = await this.files.read(from);
    return current !== null && hash(current) === sha256;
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

/** Does the work again, a few times, while it finds that its plan is stale. */
export async function replanning<T>(work: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof StalePlan) || attempt === ATTEMPTS) throw error;
    }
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
