import { nameKey } from "../markdown/names";
import { Refusal } from "../refusal";
import type { Task } from "../task";
import { exactText } from "../text/utf8";
import type { Draft } from "./draft";
import { mergeReversal, reverse } from "./hunks";
import { type Step, fingerprint, ownFingerprint } from "./steps";

/** A file that undo could not take back without losing something. */
export interface LeftFile {
  path: string;
  reason: string;
}

interface Reverted {
  left: LeftFile[];
  /** False when a file had changed since, so that generated blocks may now be out of step. */
  exact: boolean;
}

/** What reverting needs to know besides the steps. */
interface Lookups {
  /** The content of a file that the operation trashed. */
  blob(name: string): Promise<Uint8Array | null>;
  /** Where the user has moved a page that is no longer at this path. */
  movedTo?(path: string): string | undefined;
}

type Verdict = "exact" | "merged" | { reason: string };

/**
 * Drafts the reverse of an operation. A step that never happened, or has been reversed already, is passed over,
 * so this serves both undo and recovery from a crash.
 */
export async function revert(draft: Draft, applied: readonly Step[], lookups: Lookups, task: Task): Promise<Reverted> {
  const steps = applied.toReversed();
  const belongsTo = (step: Step): string | undefined => ("belongsTo" in step ? step.belongsTo : undefined);
  // Pages go first, since the files that belong to one stay if it has to.
  const isPage = (step: Step): boolean => ["create", "edit"].includes(step.kind) && belongsTo(step) === undefined;
  const origins = new Map(steps.flatMap((step) => (step.kind === "move" ? [[step.path, step.from] as const] : [])));
  const left = new Map<string, string>();
  let exact = true;
  for (const [index, step] of [...steps.filter(isPage), ...steps.filter((step) => !isPage(step))].entries()) {
    await task.step("Undoing", index, steps.length);
    const owner = belongsTo(step);
    if (owner !== undefined && left.has(owner)) continue;
    // An undo that was cut short may have moved a file back without yet taking back its edit.
    const isBack = step.kind === "edit" && origins.has(step.path) && !(await draft.bytes(step.path));
    const path = (isBack && origins.get(step.path)) || step.path;
    const verdict = await revertStep(draft, { ...step, path }, lookups).catch((error: unknown) => {
      if (error instanceof Refusal) return { reason: error.message };
      throw error;
    });
    exact &&= verdict === "exact";
    if (typeof verdict === "object") left.set(step.path, verdict.reason);
  }
  return { left: [...left].map(([path, reason]) => ({ path, reason })), exact };
}

async function revertStep(draft: Draft, step: Step, lookups: Lookups): Promise<Verdict> {
  switch (step.kind) {
    case "add-folder":
      draft.removeIfEmpty(step.path);
      return "exact";
    case "remove-empty-folder":
      return "exact";
    case "create":
      return revertCreation(draft, step, lookups);
    case "edit":
      return revertEdit(draft, step);
    case "move": {
      const isBack = (await draft.bytes(step.from)) !== null;
      if (!(await draft.bytes(step.path))) return isBack ? "exact" : { reason: "It has been moved or deleted since." };
      if (isBack && nameKey(step.from) !== nameKey(step.path))
        return { reason: `Another file now stands at ${step.from}.` };
      draft.move(step.path, step.from);
      return "exact";
    }
    case "trash": {
      const present = await draft.bytes(step.path);
      if (present)
        return fingerprint(present) === step.blob
          ? "exact"
          : { reason: "Another file now has its name. The old one is in the trash." };
      const content = await lookups.blob(step.blob);
      if (!content) return { reason: "The journal has lost its content. Look for it in the trash." };
      draft.create(step.path, step.path.endsWith(".md") ? (exactText(content) ?? content) : content);
      return "exact";
    }
  }
}

async function revertCreation(draft: Draft, step: Step & { kind: "create" }, lookups: Lookups): Promise<Verdict> {
  const bytes = await draft.bytes(step.path);
  if (!bytes) {
    const place = lookups.movedTo?.(step.path);
    return place === undefined ? "merged" : { reason: `It has been moved to ${place} since.` };
  }
  const isUnchanged = fingerprint(bytes) === step.hash;
  if (!isUnchanged && ownFingerprint(exactText(bytes) ?? "\0") !== step.ownHash) {
    return { reason: "It has been edited since it was made." };
  }
  await draft.trash(step.path);
  return isUnchanged ? "exact" : "merged";
}

async function revertEdit(draft: Draft, step: Step & { kind: "edit" }): Promise<Verdict> {
  const text = await draft.text(step.path);
  const now = fingerprint(text);
  if (now === step.before) return "exact";
  const restored = now === step.after ? reverse(text, step.reversal) : mergeReversal(text, step.reversal);
  if (restored === null) return { reason: "The same lines have been edited since." };
  await draft.edit(step.path, () => restored);
  return now === step.after ? "exact" : "merged";
}
