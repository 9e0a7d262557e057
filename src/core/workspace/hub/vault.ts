import type { JournalEntry } from "../../changes/journal";
import type { Plan } from "../../changes/plan";
import type { FileStore, Host } from "../../ports";
import { Refusal } from "../../refusal";
import type { Task } from "../../task";
import { fold } from "../../text/fold";
import { joinPath, nameOf } from "../../text/paths";
import { listed } from "../../text/wording";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import type { Member } from "./members";

/** As much of an open wiki as work of several operations needs. */
export interface Runner {
  host: Host;
  scratch(task: Task): Promise<WikiDraft>;
  plan<Result>(operation: Operation<Result>, task: Task): Promise<{ plan: Plan; result: Result }>;
  run<Result>(operation: Operation<Result>, task: Task): Promise<{ plan: Plan; result: Result; warnings: string[] }>;
  history(): Promise<JournalEntry[]>;
  planUndo(id: string, task: Task): Promise<{ plan: Plan }>;
  undo(id: string, task: Task): Promise<{ plan: Plan }>;
}

/** The wikis of a vault, as a host gives them. */
export interface WikiVault {
  /** From the vault's root. */
  files: FileStore;
  /** With the archived ones. */
  members: readonly Member[];
  open(folder: string): Runner;
}

/** By its folder, or by the last part of that when only one wiki has it. */
export function requireMember(members: readonly Member[], given: string): Member {
  const wanted = joinPath(given.replace(/\\/g, "/"));
  const exact = members.find(({ folder, name }) => name === wanted || (folder === "" && given === "."));
  const fitting = exact
    ? [exact]
    : members.filter(({ name }) => [name, nameOf(name)].some((each) => fold(each) === fold(wanted)));
  if (fitting[0] && fitting.length === 1) return fitting[0];
  throw new Refusal(
    fitting.length > 1
      ? `"${given}" fits ${namesOf(fitting)}. Give the whole folder.`
      : `No wiki is named "${given}". This vault has ${namesOf(members) || "none"}.`,
  );
}

export function namesOf(members: readonly Member[]): string {
  return listed(members.map(({ name }) => name));
}
