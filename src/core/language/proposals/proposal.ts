/** What is read of one paper. Any part may be empty. */
export interface PaperText {
  key: string;
  title: string;
  keywords: string[];
  abstract: string;
  /** The full text without its references. It is evidence for a term, but tags nothing. */
  prose: string;
}

export type Origin = "keyword" | "acronym" | "phrase" | "model";

/** A term that waits for approval. */
export interface Proposal {
  axis: string;
  slug: string;
  canonical: string;
  aliases: string[];
  /** The slug of a known term on the same axis that is plainly broader. */
  parent: string | null;
  /** Only a model gives one. */
  definition?: string | null;
  /** The keys of the papers that approving it would tag. Never empty. */
  papers: string[];
  examples: { key: string; sentence: string }[];
  origins: Origin[];
}
