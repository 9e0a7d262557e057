import { structuredPatch } from "diff";
import { readHeader } from "../markdown/properties";
import { asText } from "../markdown/yaml/read";
import { splitLines } from "../text/lines";
import { counted, listed } from "../text/wording";
import type { Change, Plan } from "./plan";

export interface DiffLine {
  /** "gap" stands for unchanged lines that are left out. */
  kind: "added" | "removed" | "same" | "gap";
  text: string;
}

const LONGEST_DIFF = 2000;
const KINDS: Record<string, DiffLine["kind"] | undefined> = { "+": "added", "-": "removed", " ": "same" };

/** The changes that a person would want to look over: what was asked for first, kept copies last, and none to folders. */
export function shownChanges(plan: Plan): Change[] {
  const rank = (change: Change): number => (isOfCopy(change) ? 2 : plan.direct?.has(change.path) ? 0 : 1);
  return plan.changes.filter(({ kind }) => !kind.endsWith("folder")).sort((a, b) => rank(a) - rank(b));
}

function isOfCopy(change: Change): boolean {
  return (change.kind === "create" || change.kind === "move") && change.belongsTo !== undefined;
}

/** The title of a page that the change makes, which says more than its key does. */
export function titleMadeBy(change: Change): string | null {
  const isPage = change.kind === "create" && change.path.endsWith(".md") && !isOfCopy(change);
  return isPage && typeof change.content === "string" ? asText(readHeader(change.content).values.title) : null;
}

/** "Creates 3 files and edits 2". */
export function describePlan(plan: Plan): string {
  const verbs = { create: "creates", edit: "edits", move: "moves", trash: "trashes" };
  const counts = Object.entries(verbs).map(([kind, verb]) => ({
    verb,
    count: plan.changes.filter((change) => change.kind === kind).length,
  }));
  const parts = counts
    .filter(({ count }) => count > 0)
    .map(({ verb, count }, index) => `${verb} ${index === 0 ? counted(count, "file") : count}`);
  return `This ${listed(parts) || "changes nothing"}.`;
}

/** The lines of a change to a text. Worked out on request, since a plan may have thousands of changes. */
export function diffOf(change: Change): DiffLine[] {
  const whole = (text: string, kind: DiffLine["kind"]): DiffLine[] =>
    splitLines(text).map((line) => ({ kind, text: line.trimEnd() }));
  if (change.kind === "create") return typeof change.content === "string" ? whole(change.content, "added") : [];
  if (change.kind !== "edit") return [];
  const patch = structuredPatch("", "", change.before, change.after, "", "", {
    context: 2,
    maxEditLength: LONGEST_DIFF,
  });
  if (!patch) return [...whole(change.before, "removed"), ...whole(change.after, "added")];
  return patch.hunks.flatMap(({ lines }, index): DiffLine[] => [
    ...(index > 0 ? [{ kind: "gap" as const, text: "" }] : []),
    ...lines.flatMap((line) => {
      const kind = KINDS[line.charAt(0)];
      return kind ? [{ kind, text: line.slice(1).trimEnd() }] : [];
    }),
  ]);
}
