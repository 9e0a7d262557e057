import type { CopyRecord } from "../../wiki/record";
import type { Work } from "../../wiki/sources/work";

/** The work that a copy is kept for. Its page may not be made yet. */
export interface Owner {
  key: string;
  path: string;
  work: Work;
  copies: readonly CopyRecord[];
}

export interface KeptCopy {
  path: string;
  record: CopyRecord;
}
