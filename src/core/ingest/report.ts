import { addTo } from "../text/collections";
import { splitSentences } from "../text/sentences";
import { counted } from "../text/wording";

const KEYS_NAMED = 3;

export type IngestStatus = "added" | "duplicate" | "merged" | "new-version" | "failed";

export interface IngestResult {
  input: string;
  /** The id that it had in a bibliography. */
  entry: string | null;
  /** As it arrived. */
  title: string | null;
  status: IngestStatus;
  key: string | null;
  /** The source page. */
  path: string | null;
  /** What the user should know, in whole sentences. */
  message: string | null;
}

/** "3 added, 1 already here". */
export function tally(results: readonly IngestResult[]): string {
  const count = (status: IngestStatus): number => results.filter((result) => result.status === status).length;
  const parts = [
    `${counted(count("added"), "paper")} added`,
    counted(count("new-version"), "new version"),
    `${count("merged")} merged`,
    `${count("duplicate")} already here`,
    `${count("failed")} failed`,
  ];
  return parts.filter((part) => !part.startsWith("0 ")).join(", ") || "nothing to ingest";
}

/** What a batch has to say about the works that it added, each remark once, with the works that it concerns. */
export function remarksOn(results: readonly IngestResult[]): string[] {
  const concerned = new Map<string, string[]>();
  for (const { key, message, status } of results) {
    if (key === null || status === "duplicate") continue;
    for (const remark of splitSentences(message ?? "")) addTo(concerned, remark, key);
  }
  return [...concerned]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(
      ([remark, keys]) => `${keys.length > KEYS_NAMED ? counted(keys.length, "paper") : keys.join(", ")}: ${remark}`,
    );
}
