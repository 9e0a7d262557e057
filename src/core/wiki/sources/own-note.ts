import type { YamlMap } from "../../markdown/yaml/read";

/** Whose words a captured note repeats. */
export type Quoting = "paper" | "model";

type Recorded = { record: YamlMap };

export function quotingOf({ record }: Recorded): Quoting | null {
  return record.quoting === "paper" || record.quoting === "model" ? record.quoting : null;
}

/** What a captured note is called in lists and links, and the heading of its words. */
export function noteLabel(page: Recorded): string {
  const quoting = quotingOf(page);
  return quoting ? `Your note, quoting a ${quoting}` : "Your note";
}

/** Any of them heads a note's words, so that they are still read when its record has been edited. */
export const NOTE_HEADINGS = ["Your note", "Your note, quoting a paper", "Your note, quoting a model"] as const;
