import { shortened } from "../text/wording";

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

/** How much of the paper a copy holds: its text, only the abstract or a fragment, or none of it. */
export type Completeness = "full" | "partial" | "empty";

/** "Vale 2021", "Vale and ter Moor 2021" or "Vale et al. 2021"; the start of the title when there is no author. */
export function shortCitation({ authors, year, title }: Work, fallback: string): string {
  const [first, second] = authors.map(({ family }) => shortened(family, 40));
  const names = authors.length > 2 ? `${first} et al.` : second === undefined ? first : `${first} and ${second}`;
  if (names === undefined && title === null) return fallback;
  return [names ?? shortened(title ?? "", 32), year].filter(Boolean).join(" ");
}
