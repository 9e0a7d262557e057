import type { Page } from "../../../wiki/page";
import type { Source } from "../../../wiki/sources/source";
import type { Wiki } from "../../../wiki/wiki";

export const FULL_PART = 25;

export interface Part {
  name: string;
  /** From 0 to 25. */
  points: number;
  /** In whole sentences of plain text. */
  reason: string;
}

/** What is known of one page. No kept copy is opened for it. */
export interface Facts {
  wiki: Wiki;
  today: string;
  /** When a work was last checked for notices. */
  checkedOn: (source: Source) => string | null;
  page: Page;
  /** Those that it cites. A work's page rests on that work, and a concept that cites none on its papers. */
  works: Source[];
  /** The extracts that it holds or cites. */
  extracts: number;
  words: number;
  links: Record<"to" | "from" | "dead", number>;
}

/** `share` is from 0 to 1. */
export function part(name: string, share: number, reason: string): Part {
  return { name, points: Math.round(FULL_PART * Math.min(1, share)), reason };
}
