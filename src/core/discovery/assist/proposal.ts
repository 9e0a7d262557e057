/** Words that stand in a paper or on a page of the wiki. Only code makes one. */
export interface Passage {
  text: string;
  /** The work's key, or the path of a page that is no work's. */
  of: string;
  /** Such as "Vale 2021". */
  label: string;
  /** The kept copy that has the words. Null when they stand on the page itself. */
  copy: string | null;
  /** The PDF's page. */
  page: number | null;
  /** What follows the target of a link to it, such as "#page=4" or "#^e1". */
  subpath: string;
  /** Such as "p. 104" or "abstract". */
  place: string;
  /** They are the user's own words, and not a paper's. */
  isNote?: true;
}

/** One thing that can be accepted or left out. */
export interface Item {
  /** The heading that it goes under. */
  section: string;
  /** The model's words, which have passed the sieve. Empty when the passages stand alone. */
  text: string;
  /** Set when the user has reworded `text`: what the model had said. */
  proposed?: string;
  passages: Passage[];
  /** A term's name, a column of a comparison, or a part of a thesis. */
  name?: string;
  /** For a term. */
  axis?: string;
}

export const RELATIONS_OF_PAIRS = ["claim", "result", "contradicts", "extends"] as const;
export type PairRelation = (typeof RELATIONS_OF_PAIRS)[number];

/** What waits in Review. It is JSON. */
export interface Proposal {
  id: string;
  kind: "paper" | "concept" | "pair" | "answer" | "thesis" | "suggestions" | "output";
  /** A work's key, a term as "axis/slug", the question or claim, or an output's path. */
  subject: string;
  title: string;
  /** Null when no model took part. */
  model: string | null;
  items: Item[];
  /** Whole sentences by the code, about what was read and what was not found. */
  remarks: string[];
  /** How many statements the sieve dropped. */
  dropped: number;
  /** A hash of what was read. It tells when a paper or a concept is due again. */
  basis?: string;
  isLight?: boolean;
  relation?: PairRelation;
  /** Set by `revised`: the items that were left out, the relation as it was proposed, and the user's reason. */
  review?: { without: Item[]; relation?: PairRelation; reason: string };
}

export function passagesIn(items: readonly Item[]): Passage[] {
  return items.flatMap(({ passages }) => passages);
}

/** The works that some items rest on. The user's notes are none. */
export function worksIn(items: readonly Item[]): string[] {
  return [...new Set(passagesIn(items).flatMap(({ of, isNote }) => (isNote ? [] : of)))];
}
