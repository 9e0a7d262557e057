import type { Plan } from "../../changes/plan";
import type { Host } from "../../ports";
import { Refusal } from "../../refusal";
import { ServiceClient } from "../../services/client";
import { Cancelled, type Task, partOf } from "../../task";
import { unique } from "../../text/collections";
import type { Source } from "../../wiki/sources/source";
import { withoutInternal } from "../../wiki/standing/evidence";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { Batch } from "../ingest/batch";
import { type CopyResult, copyTally, resultFor } from "./report";

/** Downloads wait in memory until they are written, and a crash loses no more than one group. */
const GROUP = { items: 20, bytes: 30_000_000 };

interface Written {
  plan: Plan;
  held: string[];
  entry: { id: string } | null;
}

/** What a host lends for a run of downloads. */
export interface Downloading {
  open: {
    host: Host;
    scratch(task: Task): Promise<WikiDraft>;
    run<Result>(operation: Operation<Result>, task: Task): Promise<Written & { result: Result }>;
  };
  task: Task;
  /** Says what would be tried. It makes no request and writes nothing. */
  isDryRun?: boolean;
  /** The largest PDF that this device can take, where that is less than can be read. */
  largest?: number;
}

export interface Downloads {
  results: CopyResult[];
  /** Oldest first. The plans are left out, since they hold the downloaded bytes. */
  operations: string[];
  written: string[];
  held: string[];
  /** Why it ended early, if it did. What had arrived by then is kept. */
  stopped: string | null;
}

/** What one item has to work with. `draft` is for reading, and `task` shows the progress of the whole run. */
export interface Turn {
  wiki: Wiki;
  draft: WikiDraft;
  client: ServiceClient;
  host: Host;
  task: Task;
  isDryRun: boolean;
  largest: number | undefined;
}

/** A download that waits to be written. `write` gets the work as it is by then. */
export interface Pending {
  size: number;
  write(batch: Batch, source: Source): Promise<CopyResult>;
}

interface Job<Item> {
  /** The name of its operations. */
  name: string;
  /** It may refuse, since nothing has been asked or written yet. */
  items(wiki: Wiki): Item[];
  obtain(item: Item, turn: Turn): Promise<CopyResult | Pending>;
}

type Waiting = Pending & { key: string; index: number };

/** Downloads item by item, and writes what has arrived in groups, each of them one operation. */
export async function inGroups<Item extends { source: Source }>(
  { open, task, isDryRun = false, largest }: Downloading,
  job: Job<Item>,
): Promise<Downloads> {
  const draft = await open.scratch(task);
  const wiki = await draft.wiki();
  const items = job.items(wiki);
  const client = new ServiceClient(open.host, task);
  const done: Downloads = { results: [], operations: [], written: [], held: [], stopped: null };
  const results = new Map<number, CopyResult>();
  let group: Waiting[] = [];

  const flush = async (): Promise<void> => {
    const waiting = group;
    group = [];
    if (waiting.length === 0) return;
    try {
      const { result, plan, held, entry } = await open.run(writing(job.name, waiting), unstoppable(task));
      for (const [index, each] of result) results.set(index, each);
      if (entry) done.operations.push(entry.id);
      done.written.push(...plan.changes.flatMap(({ kind, path }) => (kind.endsWith("folder") ? [] : [path])));
      done.held = held;
    } catch (error) {
      if (!(error instanceof Refusal) || results.size === 0) throw error;
      for (const each of waiting) results.set(each.index, resultFor(each, "failed", error.message));
      done.stopped = "Stopped, since the wiki could not be written to.";
    }
  };

  for (const [index, item] of items.entries()) {
    const { source } = item;
    client.progress = { label: `Fetching ${source.label}`, done: index, total: items.length };
    const part = partOf(task, index, items.length);
    try {
      await task.step(`Fetching ${source.label}`, index, items.length);
      const got = await job.obtain(item, { wiki, draft, client, host: open.host, task: part, isDryRun, largest });
      if ("write" in got) group.push({ ...got, key: source.key, index });
      else results.set(index, got);
    } catch (error) {
      if (error instanceof Cancelled && results.size + group.length > 0)
        done.stopped = `Cancelled after ${index} of ${items.length}. What had arrived is kept.`;
      else if (error instanceof Refusal) results.set(index, resultFor(source, "failed", error.message));
      else throw error;
    }
    if (group.length >= GROUP.items || group.reduce((sum, { size }) => sum + size, 0) >= GROUP.bytes) await flush();
    if (done.stopped !== null) break;
  }
  await flush();
  const inOrder = [...results].sort(([a], [b]) => a - b).map(([, result]) => result);
  return { ...done, results: inOrder, written: unique(done.written) };
}

function writing(name: string, group: readonly Waiting[]): Operation<Map<number, CopyResult>> {
  return {
    name,
    async run(draft) {
      const batch = await Batch.begin(draft);
      const result = new Map<number, CopyResult>();
      for (const waiting of group) {
        await draft.task.step("Keeping the copies", result.size, group.length);
        try {
          const source = batch.known.get(waiting.key) ?? batch.wiki.requireSource(waiting.key);
          result.set(waiting.index, await waiting.write(batch, source));
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          result.set(waiting.index, resultFor(waiting, "failed", error.message));
        }
      }
      const all = [...result.values()];
      const details = all.map(({ status, key, message }) => `${status}: ${key}. ${message}`);
      return { subject: (all.length === 1 && all[0]?.key) || copyTally(all), details, result };
    },
  };
}

/** A cancellation ends the downloading, not the keeping of what has arrived. */
function unstoppable(task: Task): Task {
  return {
    step: (...progress) =>
      task.step(...progress).catch((error: unknown) => {
        if (!(error instanceof Cancelled)) throw error;
      }),
  };
}

/** The works that were named, each once. */
export function worksNamed(wiki: Wiki, references: readonly string[]): Source[] {
  return withoutInternal(unique(references.map((reference) => wiki.requireSource(reference))));
}
