import type { Completeness, Work } from "../wiki/sources/work";
import type { FullText } from "./full-text";

export type { Completeness };

/** What a reader makes of one file. */
export interface Reading {
  work: Work;
  /** The edition that the file says it is, such as "v2" on arXiv. */
  version: string | null;
  completeness: Completeness;
  /** The paper's running text as plain paragraphs: no reference list, navigation or other page furniture. */
  prose: string;
  /** All of its text, by place. */
  text: FullText;
  /** `words` is a short hash of the letters as the file has them. Annotating leaves it, and so does a change of our layout rules. */
  pdf?: { pages: number; words: string };
  /** Things the user should know about this file, each a full sentence. */
  warnings: string[];
}
