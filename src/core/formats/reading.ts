import type { Completeness, Work } from "../wiki/work";

export type { Completeness };

/** What a reader makes of one file. */
export interface Reading {
  work: Work;
  /** The edition that the file says it is, such as "v2" on arXiv. */
  version: string | null;
  completeness: Completeness;
  /** The paper's running text as plain paragraphs: no reference list, navigation or other page furniture. */
  prose: string;
  /** Things the user should know about this file, each a full sentence. */
  warnings: string[];
}
