import { asAgents } from "./agents/limits";
import { Journal, type JournalEntry } from "./changes/journal";
import { withLogEntry } from "./changes/log";
import type { Change, Description, Plan } from "./changes/plan";
import { type LeftFile, revert } from "./changes/revert";
import { type Recovery, Writer, replanning } from "./changes/writer";
import { refreshBlocks, regenerate } from "./compile/regenerate";
import type { Host } from "./ports";
import { Refusal, messageOf } from "./refusal";
import { Cancelled, type Task, unwatched } from "./task";
import { stemOf } from "./text/paths";
import { deleteSnapshot, freeLabel } from "./upkeep/snapshots/list";
import { type SnapshotRequest, commitOperation, takeSnapshot } from "./upkeep/snapshots/take";
import { WikiLoader, loadSettings, textReader } from "./wiki/loader";
import { requireActive } from "./wiki/settings/archived";
import { SETTINGS_FILE } from "./wiki/settings/settings";
import type { Wiki } from "./wiki/wiki";
import { type Operation, WikiDraft } from "./wiki/wiki-draft";
import { requireOwnChanges } from "./workspace/hub/borders";
import { sharedTermWarnings } from "./workspace/hub/shared-terms";
import { inventoryPages } from "./workspace/inventory/record";
import { listsAnyOf } from "./workspace/projects/members";

export interface Planned<Result> {
  plan: Plan;
  result: Result;
  /** Pages that regeneration had to leave as they were. The check says why. */
  held: string[];
  warnings: string[];
}

export interface Applied<Result> extends Planned<Result> {
  /** Null when there was nothing to change. */
  entry: JournalEntry | null;
}

interface PlannedUndo {
  plan: Plan;
  entry: JournalEntry;
  left: LeftFile[];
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
      return (await this.drafted(operation, task)).planned;
    });
  }

  /** Plans an operation against the files as they are now and applies it, planning again if they change meanwhile. */
  async run<Result>(operation: Operation<Result>, task: Task = unwatched): Promise<Applied<Result>> {
    if (operation.prepare) await this.prepare(operation, task);
    let kept: string | undefined;
    const apply = async (writer: Writer): Promise<Applied<Result>> => {
      const { planned, log, inboxes } = await this.drafted(operation, writer.renewing(task));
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

  private async drafted<Result>(
    operation: Operation<Result>,
    task: Task,
  ): Promise<{ planned: Planned<Result>; log: string; inboxes: string[] }> {
    const before = operation.setsUp ? null : await this.loader.load(task);
    if (before && !operation.worksArchived) requireActive(before.settings);
    const draft = new WikiDraft(this.host, before ?? (await this.loader.loadFolder()), task);
    const { subject, details = [], result } = await operation.run(draft);
    const direct = new Set(draft.changes().map(({ path }) => path));
    if (before && direct.has(before.settings.paths.vocabulary))
      draft.warnings.push(...(await sharedTermWarnings(draft, before)));
    // The inventory's views list candidates.
    const isListed = before && direct.has(before.settings.paths.candidates) && inventoryPages(before).views.length > 0;
    // A project's page shows how much of each of its papers has been read.
    const isGraded = before && operation.name === "grade" && listsAnyOf(before, direct);
    const held = operation.isFilingOnly && !isListed && !isGraded ? [] : await regenerate(draft);
    const { paths } = await draft.settings();
    const plan = { operation: operation.name, subject, details, changes: draft.changes(), direct };
    const inboxes = [before?.settings.paths.inbox ?? paths.inbox, paths.inbox];
    if (before) requireOwnChanges(before, plan.changes, [...inboxes, ...(operation.outside ?? [])]);
    if (operation.agent) Object.assign(plan, await asAgents(operation.agent, plan, before, draft));
    return { planned: { plan, result, held, warnings: draft.warnings }, log: paths.log, inboxes };
  }

  private async draftedUndo(
    id: string | undefined,
    task: Task,
    agent?: string,
  ): Promise<{ undo: PlannedUndo; log: string }> {
    const wiki = await this.loader.load(task);
    const standing = (await this.journal.entries()).filter(({ state }) => state === "done");
    const entry = standing.find((each) => (id === undefined || each.id === id) && (!agent || each.agent === agent));
    if (!entry && agent) throw new Refusal(`The agent ${agent} has no such operation of its own to undo.`);
    if (!entry) {
      throw new Refusal(
        id === undefined
          ? "There is nothing to undo on this device."
          : "That operation has been undone already, or is too old.",
      );
    }
    if (entry.operation !== "archive") requireActive(wiki.settings);
    const draft = new WikiDraft(this.host, wiki, task);
    const lookups = {
      blob: (name: string) => this.journal.blob(entry, name),
      movedTo: (path: string) => wiki.sourceNamed(stemOf(path), path)?.path,
    };
    const { left: unmerged, exact } = await revert(draft, await this.journal.steps(entry), lookups, task);
    const remains = (await draft.bytes(SETTINGS_FILE)) !== null;
    const isLast = entry === standing[0];
    if (!remains && !isLast) throw new Refusal("The set-up can be undone only after everything that followed it.");
    const held = remains && !(exact && isLast) ? await refreshBlocks(draft) : null;
    // The bibliography is generated whole, so where it could not be merged it has just been made again.
    const left = unmerged.filter(
      ({ path }) => path !== wiki.settings.paths.bibliography || (held?.includes(path) ?? true),
    );
    const [first] = left;
    if (first && !draft.changes().some(({ kind }) => !kind.endsWith("folder"))) {
      throw new Refusal(
        `Nothing of the ${entry.operation} can be undone as things stand. ${first.path}: ${first.reason} Earlier operations can still be undone from the history.`,
      );
    }
    const undo = plannedUndo(entry, draft.changes(), left);
    if (agent) undo.plan = await asAgents(agent, undo.plan, wiki, draft);
    return {
      undo,
      log: (remains ? await draft.settings() : wiki.settings).paths.log,
    };
  }

  private writing<T>(
    work: (writer: Writer, recovered: Recovery[]) => Promise<T>,
    setUp?: Operation<unknown>,
  ): Promise<T> {
    return this.inTurn(async () => {
      // Taking the lease is a write, so a missing wiki, a newer format or a set-up that cannot work is refused first.
      if (!setUp) await this.loader.checkFormat();
      else if ((await this.journal.unfinished()).length === 0) await this.drafted(setUp, unwatched);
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

function plannedUndo(entry: JournalEntry, changes: Change[], left: LeftFile[]): PlannedUndo {
  const details = left.map(({ path, reason }) => `Left ${path}: ${reason}`);
  return { plan: { operation: "undo", subject: `${entry.operation} ${entry.subject}`, details, changes }, entry, left };
}
