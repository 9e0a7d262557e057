import { asAgents } from "../agents/limits";
import type { Plan } from "../changes/plan";
import { regenerate } from "../compile/regenerate";
import type { Host } from "../ports";
import type { Task } from "../task";
import type { WikiLoader } from "../wiki/loader";
import { requireActive } from "../wiki/settings/archived";
import type { Wiki } from "../wiki/wiki";
import { type Operation, WikiDraft } from "../wiki/wiki-draft";
import { requireOwnChanges } from "../workspace/hub/borders";
import { sharedTermWarnings } from "../workspace/hub/shared-terms";
import { inventoryPages } from "../workspace/inventory/record";
import { listsAnyOf } from "../workspace/projects/members";

export interface Planned<Result> {
  plan: Plan;
  result: Result;
  /** Pages that regeneration had to leave as they were. The check says why. */
  held: string[];
  warnings: string[];
}

interface Drafted<Result> {
  planned: Planned<Result>;
  log: string;
  /** Before and after. Either may lie outside the wiki. */
  inboxes: string[];
}

/** Runs an operation, and the regeneration that follows it, on a draft of the files as they are now. */
export async function draftOperation<Result>(
  host: Host,
  loader: WikiLoader,
  operation: Operation<Result>,
  task: Task,
): Promise<Drafted<Result>> {
  const before = operation.setsUp ? null : await loader.load(task);
  if (before && !operation.worksArchived) requireActive(before.settings);
  const draft = new WikiDraft(host, before ?? (await loader.loadFolder()), task);
  const { subject, details = [], result } = await operation.run(draft);
  const direct = new Set(draft.changes().map(({ path }) => path));
  if (before && direct.has(before.settings.paths.vocabulary))
    draft.warnings.push(...(await sharedTermWarnings(draft, before)));
  const held =
    operation.isFilingOnly && !(before && showsFiling(before, operation.name, direct)) ? [] : await regenerate(draft);
  const { paths } = await draft.settings();
  const plan = { operation: operation.name, subject, details, changes: draft.changes(), direct };
  const inboxes = [before?.settings.paths.inbox ?? paths.inbox, paths.inbox];
  if (before) requireOwnChanges(before, plan.changes, [...inboxes, ...(operation.outside ?? [])]);
  if (operation.agent) Object.assign(plan, await asAgents(operation.agent, plan, before, draft));
  return { planned: { plan, result, held, warnings: draft.warnings }, log: paths.log, inboxes };
}

/** Whether something generated shows what was filed in these pages after all. */
function showsFiling(wiki: Wiki, operation: string, paths: Set<string>): boolean {
  // The inventory's views list candidates.
  if (paths.has(wiki.settings.paths.candidates) && inventoryPages(wiki).views.length > 0) return true;
  // A project's page shows how much of each of its papers has been read.
  return operation === "grade" && listsAnyOf(wiki, paths);
}
