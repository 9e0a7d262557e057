import { toBytes } from "../text/utf8";

/** Bytes that are read only when they are needed, so that a plan can copy more files than fit in memory. */
export interface Deferred {
  sha256: string;
  size: number;
  load(): Promise<Uint8Array>;
}

export type Content = string | Uint8Array | Deferred;

export function isDeferred(content: Content): content is Deferred {
  return typeof content === "object" && "load" in content;
}

export async function bytesOf(content: Content): Promise<Uint8Array> {
  return isDeferred(content) ? content.load() : toBytes(content);
}

/** One change to one file, with the content it was based on. */
export type Change =
  | { kind: "trash"; path: string; content: Uint8Array | Deferred }
  | { kind: "move"; from: string; path: string; belongsTo?: string; sha256?: string }
  | { kind: "edit"; path: string; before: string; after: string }
  | { kind: "create"; path: string; content: Content; belongsTo?: string }
  | { kind: "add-folder"; path: string }
  | { kind: "remove-empty-folder"; path: string };

export interface Description {
  /** A short verb, such as "ingest". */
  operation: string;
  /** What it was done to, in a few plain words. */
  subject: string;
  /** Further lines for the log. */
  details: string[];
}

/** Everything that an operation will do, as data. Changes are in the order in which they are applied. */
export interface Plan extends Description {
  changes: Change[];
  /** The paths that the operation itself changes, as opposed to the regeneration after it. */
  direct?: ReadonlySet<string>;
  /** The program that asked for it, when the user did not. */
  agent?: string;
}

/** The files that a plan touches. */
export function touchedPaths(plan: Plan): string[] {
  return [...new Set(plan.changes.filter(({ kind }) => !kind.endsWith("folder")).map(({ path }) => path))];
}

const DEED =
  /^(?:added|brought|changed|edited|filed|marked|merged|moved|noted|read|regenerated|registered|removed|renamed|restored|retracted|saved|set|(?:un)?starred|tagged|took) /;

/** An operation in a few words, for people. A subject that says what was done needs no name before it. */
export function titleOfOperation(
  { operation, subject }: Pick<Description, "operation" | "subject">,
  joint = " ",
): string {
  return DEED.test(subject) ? subject : operation + joint + subject;
}
