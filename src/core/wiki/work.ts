/** An author. An organisation has its whole name in `family`, an empty `given` and `organisation` set. */
export interface Person {
  /** Includes particles: "ter Moor". */
  family: string;
  given: string;
  organisation?: true;
}

/** What is known about a work. Text is plain (TeX mathematics aside), and what is unknown is null or empty. */
export interface Work {
  /** A BibTeX type in lower case, such as "article". */
  entryType: string | null;
  title: string | null;
  authors: Person[];
  year: number | null;
  venue: string | null;
  volume: string | null;
  issue: string | null;
  pages: string | null;
  /** Bare, without a resolver prefix. */
  doi: string | null;
  /** Without its version. */
  arxiv: string | null;
  pmid: string | null;
  url: string | null;
  /** Paragraphs are separated by a blank line. */
  abstract: string | null;
  keywords: string[];
  /** The reference list, one entry to a string. */
  references: string[];
}

export function emptyWork(): Work {
  return {
    entryType: null,
    title: null,
    authors: [],
    year: null,
    venue: null,
    volume: null,
    issue: null,
    pages: null,
    doi: null,
    arxiv: null,
    pmid: null,
    url: null,
    abstract: null,
    keywords: [],
    references: [],
  };
}
