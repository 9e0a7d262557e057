import { asAgents } from "../agents/limits";
import type { Journal, JournalEntry } from "../changes/journal";
import type { Change, Plan } from "../changes/plan";
import { type LeftFile, revert } from "../changes/revert";
import { refreshBlocks } from "../compile/regenerate";
import { Refusal } from "../refusal";
import { stemOf } from "../text/paths";
import { requireActive } from "../wiki/settings/archived";
import { SETTINGS_FILE } from "../wiki/settings/settings";
import type { WikiDraft } from "../wiki/wiki-draft";

export interface PlannedUndo {
  plan: Plan;
  entry: JournalEntry;
  left: LeftFile[];
}

/** Takes an operation back on a fresh draft: the one with this id, or else the last that still stands. */
export async function draftUndo(
  draft: WikiDraft,
  journal: Journal,
  id?: string,
  agent?: string,
): Promise<{ undo: PlannedUndo; log: string }> {
  const wiki = await draft.wiki();
  const standing = (await journal.entries()).filter(({ state }) => state === "done");
  const entry = entryToUndo(standing, id, agent);
  if (entry.operation !== "archive") requireActive(wiki.settings);
  const lookups = {
    blob: (name: string) => journal.blob(entry, name),
    movedTo: (path: string) => wiki.sourceNamed(stemOf(path), path)?.path,
  };
  const { left: unmerged, exact } = await revert(draft, await journal.steps(entry), lookups, draft.task);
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

function entryToUndo(standing: readonly JournalEntry[], id?: string, agent?: string): JournalEntry {
  const entry = standing.find((each) => (id === undefined || each.id === id) && (!agent || each.agent === agent));
  if (!entry && agent) throw new Refusal(`The agent ${agent} has no such operation of its own to undo.`);
  if (!entry) {
    throw new Refusal(
      id === undefined
        ? "There is nothing to undo on this device."
        : "That operation has been undone already, or is too old.",
    );
  }
  return entry;
}

export function plannedUndo(entry: JournalEntry, changes: Change[], left: LeftFile[]): PlannedUndo {
  const details = left.map(({ path, reason }) => `Left ${path}: ${reason}`);
  return { plan: { operation: "undo", subject: `${entry.operation} ${entry.subject}`, details, changes }, entry, left };
}
