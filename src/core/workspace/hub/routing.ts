import type { Plan } from "../../changes/plan";
import { ingest } from "../../intake/ingest/ingest";
import { type IngestResult, failure, outcomeOf, tally } from "../../intake/ingest/report";
import { Refusal } from "../../refusal";
import { Cancelled, type Task, inSlices } from "../../task";
import { groupBy } from "../../text/collections";
import { shortHash } from "../../text/hash";
import { relativePath } from "../../text/paths";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { leaningAmong } from "./leaning";
import { type Fit, fitsIn, likeliest } from "./likeliest";
import { type Member, activeOf, placeOf } from "./members";
import type { WikiVault } from "./vault";
import { type Waiting, waitingIn } from "./waiting";

/** Where a file of an inbox should go. With no wiki it stays. */
export interface Route extends Pick<Waiting, "path" | "inbox"> {
  title: string | null;
  to: Member | null;
  reason: string;
}

interface Delivery {
  wiki: Member;
  results: IngestResult[];
}

const OPERATION = "route";
const BATCH = /\(routing \w+\)$/;

/** For the files in the inboxes of all active wikis. It writes nothing. */
export async function proposeRoutes(vault: WikiVault, task: Task): Promise<Route[]> {
  const drafts = new Map<Member, WikiDraft>();
  for (const member of activeOf(vault.members)) {
    // Without one wiki, its papers would be sent to the others.
    const draft = await vault
      .open(member.folder)
      .scratch(task)
      .catch((error: unknown) => {
        throw error instanceof Refusal ? new Refusal(`${member.name}: ${error.message}`) : error;
      });
    drafts.set(member, draft);
  }
  if (drafts.size < 2) throw new Refusal("Routing needs two wikis that are not archived. With one, ingest its inbox.");
  const waiting = new Map<string, Waiting>();
  for (const [first] of groupBy(drafts, ([member]) => placeOf(member, "inbox")).values())
    for (const file of first ? await waitingIn(first[1], first[0]) : []) waiting.set(file.path, file);
  const papers = [...waiting.values()].flatMap(({ paper }) => (typeof paper === "string" ? [] : paper));
  const [fits, wikis]: [Fit[][], Wiki[]] = [[], []];
  for (const [member, draft] of papers.length > 0 ? drafts : []) {
    const wiki = await draft.wiki();
    wikis.push(wiki);
    fits.push(await fitsIn(member, wiki, papers, task));
  }
  const leaningsOf = await leaningAmong(wikis, task);
  const places = new Map(papers.map((paper, index) => [paper, index]));
  return inSlices(task, "Routing", [...waiting.values()], ({ paper, ...file }) => {
    if (typeof paper === "string") return { ...file, title: null, to: null, reason: paper };
    const its = fits.flatMap((each) => each[places.get(paper) ?? -1] ?? []);
    return { ...file, title: paper.work.title, ...likeliest(its, leaningsOf(paper.work)) };
  });
}

/**
 * Each wiki takes its files in one operation, which moves them straight from the inbox to its copies. Wherever this
 * stops, a file is therefore in one place or the other.
 */
export async function deliver(
  vault: WikiVault,
  routes: readonly Route[],
  task: Task,
  how: "run" | "plan" = "run",
): Promise<Delivery[]> {
  const deliveries: Delivery[] = [];
  let [batch, isCancelled] = ["", false];
  for (const [wiki, its] of groupBy(routes, ({ to }) => to)) {
    if (!wiki) continue;
    const open = vault.open(wiki.folder);
    batch ||= shortHash(String(open.host.clock.now())).slice(0, 6);
    const failed = (message: string): IngestResult[] => its.map(({ path }) => failure(path, message));
    try {
      if (isCancelled) throw new Cancelled();
      deliveries.push({ wiki, results: (await open[how](intake(wiki, its, batch), task)).result });
    } catch (error) {
      isCancelled = error instanceof Cancelled;
      if (isCancelled ? deliveries.length === 0 : !(error instanceof Refusal)) throw error;
      deliveries.push({ wiki, results: failed(error instanceof Refusal ? error.message : "Routing was cancelled.") });
    }
  }
  return deliveries;
}

export function describeDeliveries(deliveries: readonly Delivery[], isDone = true): string[] {
  return deliveries.flatMap(({ wiki, results }) => [
    `${wiki.name}: ${tally(results, isDone)}.`,
    ...results.flatMap(({ status, input, message }) => (status === "failed" ? `${input} stays. ${message}` : [])),
  ]);
}

/** Takes back the last routing of this device, in every wiki that it reached. */
export async function undoRouting(
  vault: WikiVault,
  task: Task,
  how: "undo" | "planUndo" = "undo",
): Promise<{ wiki: Member; plan: Plan }[]> {
  const standing = [];
  for (const wiki of vault.members) {
    for (const { id, time, operation, state, subject } of await vault.open(wiki.folder).history())
      if (operation === OPERATION && state === "done") standing.push({ wiki, id, time, of: BATCH.exec(subject)?.[0] });
  }
  const [last] = standing.sort((a, b) => b.time - a.time);
  if (!last) throw new Refusal("There is no routing to undo on this device.");
  const entries = standing.filter(({ of }) => of === last.of);
  // A wiki that would refuse does so before any other has changed.
  for (const { wiki, id } of entries) await vault.open(wiki.folder).planUndo(id, task);
  const undone = [];
  for (const { wiki, id } of entries) undone.push({ wiki, plan: (await vault.open(wiki.folder)[how](id, task)).plan });
  return undone;
}

function intake({ folder }: Member, routes: readonly Route[], batch: string): Operation<IngestResult[]> {
  const byInbox = groupBy(routes, ({ inbox }) => relativePath(folder, inbox));
  const ingests = [...byInbox].map(([inbox, files]) => {
    const inputs = files.map(({ path }) => ({ given: path, path: relativePath(folder, path) }));
    return ingest(inputs, { inbox });
  });
  return {
    name: OPERATION,
    outside: [...byInbox.keys()],
    async prepare(draft) {
      for (const each of ingests) await each.prepare?.(draft);
    },
    async run(draft) {
      let results: IngestResult[] = [];
      for (const each of ingests) results = results.concat((await each.run(draft)).result);
      return { ...outcomeOf(results), subject: `${tally(results)} (routing ${batch})` };
    },
  };
}
