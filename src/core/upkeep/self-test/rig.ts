import type { Host } from "../../ports";
import type { Task } from "../../task";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import type { Check } from "./check";

/** The part of an open wiki that the checks use. */
export interface Opened {
  readonly host: Host;
  scratch(task?: Task): Promise<WikiDraft>;
  run<Result>(operation: Operation<Result>, task?: Task): Promise<{ result: Result }>;
  undo(id?: string, task?: Task): Promise<unknown>;
}

/**
 * Where a host lets the self-test keep its folder. Paths start from there.
 * It does not go through the file adapter, so that a broken adapter can still be cleared up after.
 */
interface Ground {
  /** The names of the folders directly in it. */
  folders(): Promise<string[]>;
  /** Throws when the name is taken. */
  makeFolder(name: string): Promise<void>;
  write(path: string, text: string): Promise<void>;
  read(path: string): Promise<string>;
  /** With all that it holds, and not to the trash. An absent folder is no error. */
  removeFolder(path: string): Promise<void>;
  /** Of every host under this scratch folder. */
  removeCache(name: string): Promise<void>;
}

/** What a host gives the self-test. */
export interface Rig extends Pick<Host, "clock" | "device" | "pdf"> {
  ground: Ground;
  /** The real ports, for a folder inside the scratch folder of this name. */
  hostAt(name: string, folder: string): Host;
  open(host: Host): Opened;
  /** Such as `{ Obsidian: "1.13.2" }`, in the order to show them. */
  versions: Record<string, string>;
  /** Set where the hosts delete what they are asked to trash, since the trash is the user's. */
  sparesTrash?: true;
  /** Checks of what only this host has. */
  checks?: readonly Check[];
}
