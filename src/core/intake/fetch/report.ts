import { ServiceFailure } from "../../services/failure";
import { counted } from "../../text/wording";
import type { Source } from "../../wiki/sources/source";

/** "planned" is what a dry run gives in place of a download. */
type CopyStatus = "fetched" | "new-version" | "restored" | "attached" | "planned" | "skipped" | "failed";

/** A place that gave no copy, and why, in whole sentences. */
export interface Miss {
  place: string;
  why: string;
  /** It could not be reached, and may answer later. */
  isPassing?: true;
}

/** What became of one work, or of one of its copies. */
export interface CopyResult {
  key: string;
  status: CopyStatus;
  /** The kept copy. */
  path: string | null;
  message: string;
  tried: Miss[];
  /** The address of a PDF that could not be shown to be the paper. It is kept when a reason is given. */
  doubtful: string | null;
}

export function missAt(place: string, error: Error): Miss {
  return {
    place,
    why: error.message,
    ...(error instanceof ServiceFailure && error.isPassing ? { isPassing: true } : {}),
  };
}

export function resultFor(
  { key }: Pick<Source, "key">,
  status: CopyStatus,
  message: string,
  rest: Partial<CopyResult> = {},
): CopyResult {
  return { key, status, path: null, message, tried: [], doubtful: null, ...rest };
}

/** "3 fetched, 1 failed". */
export function copyTally(results: readonly CopyResult[]): string {
  const count = (status: CopyStatus): number => results.filter((result) => result.status === status).length;
  const parts = [
    `${count("fetched")} fetched`,
    counted(count("new-version"), "new version"),
    ...(["restored", "attached", "planned", "skipped", "failed"] as const).map(
      (status) => `${count(status)} ${status}`,
    ),
  ];
  return parts.filter((part) => !part.startsWith("0 ")).join(", ") || "nothing to fetch";
}
