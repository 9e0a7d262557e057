import { Journal, type JournalEntry } from "./changes/journal";
import { withLogEntry } from "./changes/log";
import type { Description, Plan } from "./changes/plan";
import { type Recovery, Writer, replanning } from "./changes/writer";
import { type Planned, draftOperation } from "./planning/operation";
import { type PlannedUndo, draftUndo, plannedUndo } from "./planning/undo";
import type { Host } from "./ports";
import { Refusal, messageOf } from "./refusal";
import { Cancelled, type Task, unwatched } from "./task";
import { deleteSnapshot, freeLabel } from "./upkeep/snapshots/list";
import { type SnapshotRequest, commitOperation, takeSnapshot } from "./upkeep/snapshots/take";
import { WikiLoader, loadSettings, textReader } from "./wiki/loader";
import { requireActive } from "./wiki/settings/archived";
import { SETTINGS_FILE } from "./wiki/settings/settings";
import type { Wiki } from "./wiki/wiki";
import { type Operation, WikiDraft } from "./wiki/wiki-draft";

export type { Planned };

export interface Applied<Result> extends Planned<Result> {
  /** Null when there was nothing to change. */
  entry: JournalEntry | null;
}

/** What both hosts hold: it loads a wiki, and plans, applies and undoes operations on it, one at a time. */
export class OpenWiki {
  private readonly loader: WikiLoader;
  private readonly journal: Journal;
  private readonly prepared = new WeakSet<Operation<unknown>>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(readonly host: Host) {
    this.loader = new WikiLoader(host);
    this.journal = new Journal(host);
  }

  /** The wiki as it is on disk. Writes nothing. */
  load(task: Task = unwatched): Promise<Wiki> {
    return this.inTurn(() => this.loader.load(task));
  }

  /** A draft for reading and trying things out. It is never applied. */
  async scratch(task: Task = unwatched): Promise<WikiDraft> {
    return new WikiDraft(this.host, await this.load(task), task);
  }

  /** What an operation would do. Writes nothing. */
  async plan<Result>(operation: Operation<Result>, task: Task = unwatched): Promise<Planned<Result>> {
    if (operation.prepare) await this.prepare(operation, task);
    return this.inTurn(async () => {
      await this.host.files.saveOpenNotes();
      return (await draftOperation(this.host, this.loader, operation, task)).planned;
    });
  }

  /** Plans an operation against the files as they are now and applies it, planning again if they change meanwhile. */
  async run<Result>(operation: Operation<Result>, task: Task = unwatched): Promise<Applied<Result>> {
    if (operation.prepare) await this.prepare(operation, task);
    let kept: string | undefined;
    const apply = async (writer: Writer): Promise<Applied<Result>> => {
      const { planned, log, inboxes } = await draftOperation(this.host, this.loader, operation, writer.renewing(task));
      if (planned.plan.changes.length === 0) return { ...planned, entry: null };
      if (operation.snapshotFirst) kept ??= await this.keepPresent(writer, operation.snapshotFirst, task);
      if (kept) planned.warnings.push(`The wiki as it was just before is in ${kept}.`);
      try {
        const entry = await writer.apply(planned.plan, [...inboxes, ...(operation.outside ?? [])], task);
        await this.log(writer, log, planned.plan);
        return { ...planned, entry };
      } finally {
        this.loader.forget(planned.plan.changes.map(({ path }) => path));
      }
    };
    return this.writing(async (writer) => {
      const applied = await replanning(() => apply(writer));
      if (applied.entry) applied.warnings.push(...(await this.commit(writer, applied.plan, task)));
      return applied;
    }, operation.setsUp && operation);
  }

  /** This device's operations, newest first. */
  history(): Promise<JournalEntry[]> {
    return this.journal.entries();
  }

  planUndo(id?: string, task: Task = unwatched, agent?: string): Promise<PlannedUndo> {
    return this.inTurn(async () => {
      await this.host.files.saveOpenNotes();
      return (await this.draftedUndo(id, task, agent)).undo;
    });
  }

  /** Takes back the operation with this id, or else the last one that still stands. An agent has only its own. */
  undo(id?: string, task: Task = unwatched, agent?: string): Promise<PlannedUndo> {
    return this.writing(async (writer, [interrupted]) => {
      // Whoever asks after a crash means the work that was interrupted, not the operation before it as well.
      if (interrupted && (id ?? interrupted.entry.id) === interrupted.entry.id) {
        return plannedUndo(interrupted.entry, interrupted.changes, interrupted.left);
      }
      const { undo, log } = await this.draftedUndo(id, writer.renewing(task), agent);
      const { entry, plan } = undo;
      const left = await writer
        .applyUndo(entry, plan)
        .finally(() => this.loader.forget(plan.changes.map(({ path }) => path)));
      const done = left ? plannedUndo(entry, plan.changes, left) : undo;
      await this.log(writer, log, done.plan);
      done.plan.details.push(...(await this.commit(writer, done.plan, task)));
      return done;
    });
  }

  /** Tags the wiki as it is. It changes no file but the log, so there is nothing to undo. */
  snapshot(request: SnapshotRequest, task: Task = unwatched): ReturnType<typeof takeSnapshot> {
    return this.writing((writer) => this.tag(writer, request, task));
  }

  /** Gives the label as it was stored. */
  deleteSnapshot(typed: string): Promise<string> {
    return this.writing(async (writer) => {
      const { paths, archived } = await loadSettings(textReader(this.host.files));
      requireActive({ archived });
      const label = await deleteSnapshot(this.host, typed);
      await this.log(writer, paths.log, { operation: "snapshot", subject: `deleted ${label}`, details: [] });
      return label;
    });
  }

  private async tag(writer: Writer, request: SnapshotRequest, task: Task): ReturnType<typeof takeSnapshot> {
    const wiki = await this.loader.load(writer.renewing(task));
    requireActive(wiki.settings);
    const taken = await takeSnapshot(this.host, wiki, request, writer.renewing(task));
    await this.log(writer, wiki.settings.paths.log, taken.logEntry);
    return taken;
  }

  /** Undo is one device's, and forgets. Gives the tag. */
  private async keepPresent(writer: Writer, stem: string, task: Task): Promise<string> {
    return (await this.tag(writer, { label: await freeLabel(this.host, stem) }, task)).tag;
  }

  /** Commits what was just done, if the wiki asks for that. The work stands either way, so a failure is a warning. */
  private async commit(writer: Writer, plan: Plan, task: Task): Promise<string[]> {
    const settings = await loadSettings(textReader(this.host.files)).catch(() => null);
    if (!settings?.tools.includes("commits")) return [];
    try {
      await commitOperation(this.host, await this.loader.load(writer.renewing(task)), plan, writer.renewing(task));
      return [];
    } catch (error) {
      const cause = error instanceof Cancelled ? "The next commit will take it in." : messageOf(error);
      return [`This was done, but not committed. ${cause}`];
    }
  }

  private async prepare(operation: Operation<unknown>, task: Task): Promise<void> {
    if (this.prepared.has(operation)) return;
    const draft = await this.scratch(task);
    if (!operation.worksArchived) requireActive((await draft.wiki()).settings);
    await operation.prepare?.(draft);
    this.prepared.add(operation);
  }

  private async draftedUndo(id: string | undefined, task: Task, agent?: string): ReturnType<typeof draftUndo> {
    return draftUndo(new WikiDraft(this.host, await this.loader.load(task), task), this.journal, id, agent);
  }

  private writing<T>(
    work: (writer: Writer, recovered: Recovery[]) => Promise<T>,
    setUp?: Operation<unknown>,
  ): Promise<T> {
    return this.inTurn(async () => {
      // Taking the lease is a write, so a missing wiki, a newer format or a set-up that cannot work is refused first.
      if (!setUp) await this.loader.checkFormat();
      else if ((await this.journal.unfinished()).length === 0)
        await draftOperation(this.host, this.loader, setUp, unwatched);
      return Writer.holding(this.host, async (writer, recovered) => {
        for (const recovery of recovered) await this.noteRecovery(writer, recovery);
        return work(writer, recovered);
      });
    });
  }

  private async noteRecovery(writer: Writer, { entry, changes, left }: Recovery): Promise<void> {
    this.loader.forget(changes.map(({ path }) => path));
    // Once a set-up is rolled back there is no wiki, and so no log.
    if (!(await this.host.files.kindOf(SETTINGS_FILE))) return;
    const { paths } = (await this.loader.load(writer.renewing(unwatched))).settings;
    const { subject, details } = plannedUndo(entry, changes, left).plan;
    const outcome = entry.state === "undoing" ? "finished undoing" : "rolled back";
    await this.log(writer, paths.log, { operation: "recover", subject: `${outcome} ${subject}`, details });
  }

  private async log(writer: Writer, path: string, description: Description): Promise<void> {
    try {
      await writer.append(path, (log) => withLogEntry(log, this.host.clock.today(), description));
    } catch (error) {
      // The operation stands and is in the journal. A log that cannot be edited is reported by the check.
      if (!(error instanceof Refusal)) throw error;
    }
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }
}
