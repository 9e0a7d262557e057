import { shortened } from "../../text/wording";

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
  /** The list of authors is known to be cut short. */
  etAl: boolean;
  editors: Person[];
  year: number | null;
  /** YYYY-MM or YYYY-MM-DD, when more than the year is known. */
  date: string | null;
  venue: string | null;
  volume: string | null;
  issue: string | null;
  pages: string | null;
  publisher: string | null;
  isbn: string | null;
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
    etAl: false,
    editors: [],
    year: null,
    date: null,
    venue: null,
    volume: null,
    issue: null,
    pages: null,
    publisher: null,
    isbn: null,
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

/** Editors stand in for the authors of a work that has none. */
export function namedPeople({ authors, editors }: Work): Person[] {
  return authors.length > 0 ? authors : editors;
}

/** "Vale 2021", "Vale and ter Moor 2021" or "Vale et al. 2021"; the start of the title when there is no author. */
export function shortCitation(work: Work, fallback: string): string {
  const { year, title, etAl } = work;
  const authors = namedPeople(work);
  const [first, second] = authors.map(({ family }) => shortened(family, 40));
  const names =
    authors.length > 2 || (etAl && first) ? `${first} et al.` : second === undefined ? first : `${first} and ${second}`;
  if (names === undefined && title === null) return fallback;
  return [names ?? shortened(title ?? "", 32), year].filter(Boolean).join(" ");
}
