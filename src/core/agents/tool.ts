import type { JournalEntry } from "../changes/journal";
import { type Plan, touchedPaths } from "../changes/plan";
import type { LeftFile } from "../changes/revert";
import type { WikiSearch } from "../discovery/search/search";
import { Refusal } from "../refusal";
import type { Task } from "../task";
import type { Operation, WikiDraft } from "../wiki/wiki-draft";
import { bounded } from "./bounds";

type Planner = <Result>(
  operation: Operation<Result>,
  task: Task,
) => Promise<{ plan: Plan; result: Result; held: string[]; warnings: string[]; entry?: JournalEntry | null }>;
type Undoer = (id: string | undefined, task: Task, agent: string) => Promise<{ plan: Plan; left: LeftFile[] }>;

/** What a host gives a tool for one call. */
export interface Session {
  agent: string;
  task: Task;
  /** The wiki as it is now, for reading. */
  draft: WikiDraft;
  open: { plan: Planner; run: Planner; planUndo: Undoer; undo: Undoer };
  searchable(): Promise<WikiSearch>;
  /** Paths as they were given, from the wiki's folder. It refuses those that the caller may not reach. */
  reach(given: readonly string[]): string[];
  /** Limits the files that a bibliography names, where the host itself would read any. */
  mayAttach?: (path: string) => boolean;
}

export interface Parameter {
  about: string;
  /** Text, unless it says otherwise. A count is a whole number above zero. */
  kind?: "count" | "flag" | "list";
  required?: true;
  choices?: readonly string[];
}

/** An operation as other programs ask for it: by named values, for JSON. */
export interface Tool<Given = never, In = Session> {
  name: string;
  about: string;
  parameters: Record<string, Parameter>;
  writes?: true;
  run(session: In, given: Given): Promise<object>;
}

export const REF: Parameter = { about: "A work's key, DOI, arXiv id or PubMed id", required: true };
export const DRY_RUN: Parameter = { about: "Say what would change, and write nothing", kind: "flag" };

export async function callTool<In>(
  tool: Tool<never, In>,
  session: In,
  given: Record<string, unknown>,
): Promise<object> {
  const names = Object.keys(tool.parameters);
  const stray = Object.keys(given).find((name) => !names.includes(name));
  if (stray !== undefined) throw new Refusal(`${tool.name} takes no "${stray}". It takes ${names.join(", ")}.`);
  // Some clients send null for what they leave out.
  const values = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
  for (const [name, parameter] of Object.entries(tool.parameters)) {
    const wanted = (name in values || parameter.required) && wantedFor(parameter, values[name]);
    if (wanted) throw new Refusal(`Give "${name}" as ${wanted}.`);
  }
  return bounded(await tool.run(session, values as never));
}

/** Null when the value fits. An empty one does not, lest an unset variable widen a selection. */
function wantedFor({ kind, choices }: Parameter, value: unknown): string | null {
  const isText = (each: unknown): boolean => typeof each === "string" && each.trim() !== "";
  if (kind === "flag") return typeof value === "boolean" ? null : "true or false";
  if (kind === "count") return Number.isInteger(value) && Number(value) > 0 ? null : "a whole number above zero";
  if (kind === "list")
    return Array.isArray(value) && value.length > 0 && value.every(isText) ? null : "a list of texts";
  if (choices) return choices.includes(value as string) ? null : `one of ${choices.join(", ")}`;
  return isText(value) ? null : "a text that is not empty";
}

/** The one way in which a tool writes. `id` is what undo takes. */
export async function perform<Result>(
  { open, agent, task }: Session,
  operation: Operation<Result>,
  dryRun = false,
  describe: (result: Result) => object = () => ({}),
): Promise<object> {
  const { plan, result, held, warnings, entry } = await open[dryRun ? "plan" : "run"]({ ...operation, agent }, task);
  return { ...describe(result), id: entry ? Number(entry.id) : null, ...planJson(plan, dryRun), held, warnings };
}

export function planJson(plan: Plan, dryRun: boolean): object {
  return { summary: plan.subject, written: touchedPaths(plan), dryRun };
}
