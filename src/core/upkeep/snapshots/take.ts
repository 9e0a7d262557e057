import { withLogEntry } from "../../changes/log";
import { type Description, type Plan, touchedPaths } from "../../changes/plan";
import type { Host } from "../../ports";
import type { Task } from "../../task";
import { exactText, toBytes } from "../../text/utf8";
import { counted } from "../../text/wording";
import type { Wiki } from "../../wiki/wiki";
import { GIT_DIR } from "./git-folder";
import { requireLabel, tagOf } from "./labels";
import { MANIFEST, manifestText } from "./manifest";
import { HEADS, TAGS, refsIn } from "./refs";
import { Repository } from "./repository";
import { Scope } from "./scope";
import { type Storing, survey } from "./survey";
import { BRANCH, writingTo } from "./writing";

export interface SnapshotRequest {
  label: string;
  withCopies?: boolean;
}

interface PlannedSnapshot {
  gitDir: string;
  tag: string;
  /** What it holds, in a sentence. */
  summary: string;
  warnings: string[];
  logEntry: Description;
}

/** Checks the label, and says what the snapshot would hold. Writes nothing. */
export async function planSnapshot(host: Host, wiki: Wiki, request: SnapshotRequest): Promise<PlannedSnapshot> {
  const label = requireLabel(request.label, (await refsIn(new Repository(host).folder, TAGS)).keys());
  const scope = new Scope(wiki);
  const copies = scope.files.filter(({ path }) => scope.isCopy(path)).length;
  const ofCopies = `, and ${request.withCopies ? "" : "the hashes of "}${counted(copies, "copy", "copies")}`;
  const summary = `${counted(scope.files.length - copies, "file")}${copies > 0 ? ofCopies : ""}.`;
  const warnings = scope.unfit.map((path) => `${path} is left out, because git cannot take its name. Rename it.`);
  const logEntry = { operation: "snapshot", subject: label, details: [summary, ...warnings] };
  return { gitDir: GIT_DIR, tag: tagOf(label), summary, warnings, logEntry };
}

/**
 * For the holder of the lease. The snapshot's log already has `logEntry`, which the caller then appends to the wiki's,
 * so the log never tells of a snapshot that failed.
 */
export async function takeSnapshot(
  host: Host,
  wiki: Wiki,
  request: SnapshotRequest,
  task: Task,
): Promise<PlannedSnapshot & { commit: string }> {
  const planned = await planSnapshot(host, wiki, request);
  const { tag, summary, logEntry } = planned;
  const repository = new Repository(host);
  const path = wiki.settings.paths.log;
  const log = await host.files.read(path);
  const text = log && exactText(log);
  // A log that is not UTF-8 cannot be added to, and is stored as it is.
  const texts = new Map(log && text === null ? [] : [[path, withLogEntry(text, host.clock.today(), logEntry)]]);
  const message = `snapshot: ${logEntry.subject}\n\n${summary}`;
  return writingTo(repository, task, async () => {
    const storing = { withCopies: request.withCopies === true, fresh: [path] };
    const commit = await commitWiki(repository, wiki, { message, texts, ...storing }, task);
    await repository.folder.write(`refs/tags/${tag}`, `${await repository.addTag(tag, commit, message)}\n`);
    return { ...planned, commit };
  });
}

/** For the holder of the lease, once an operation has been applied and logged. */
export function commitOperation(host: Host, wiki: Wiki, plan: Plan, task: Task): Promise<string> {
  const repository = new Repository(host);
  const message = `${plan.operation}: ${plan.subject}`.replace(/\p{Cc}+/gu, " ");
  const fresh = [...touchedPaths(plan), wiki.settings.paths.log];
  return writingTo(repository, task, () =>
    commitWiki(repository, wiki, { message, texts: new Map(), withCopies: false, fresh }, task),
  );
}

async function commitWiki(
  repository: Repository,
  wiki: Wiki,
  { message, ...storing }: Omit<Storing, "held"> & { message: string },
  task: Task,
): Promise<string> {
  const parent = (await refsIn(repository.folder, HEADS)).get(BRANCH);
  const held = new Set(parent ? (await repository.tree(parent, task)).values() : []);
  const { tree, copies } = await survey(repository, new Scope(wiki), task, { ...storing, held });
  for (const [path, text] of new Map(storing.texts).set(MANIFEST, manifestText(copies)))
    tree.set(path, await repository.addBlob(toBytes(text), (id) => !held.has(id)));
  const commit = await repository.addCommit(await repository.addTree(tree, task), parent ? [parent] : [], message);
  // Copies stay off the branch. Otherwise pushing any later snapshot would pass them on.
  if (!storing.withCopies) await repository.folder.write(`${HEADS}/${BRANCH}`, `${commit}\n`);
  return commit;
}
