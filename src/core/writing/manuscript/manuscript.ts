import type { Range } from "../../markdown/splice";

/** A place in one of a manuscript's files. Offsets are those of the file's text as it is edited, its byte order mark and line endings included. */
export interface Spot extends Range {
  /** From the wiki's folder. */
  path: string;
  line: number;
}

/** One work named in the text. Its range is that of the key, or of the name and year. */
export interface Citation extends Spot {
  /** "prefix" is the wiki's cite prefix and a key; "author-year" is "Vale (2021)"; "number" is "[3]". */
  syntax: "wikilink" | "pandoc" | "latex" | "prefix" | "author-year" | "number";
  /** As it is written: a key, a link's target, or the name and year. */
  key: string;
  /** For "author-year": the first family name, and the year with any letter. */
  named?: { family: string; year: string };
  /** For "number": the entry of the numbered list that it points to. */
  entry?: ReferenceEntry;
  /** The id of the extract that it names. */
  extract: string | null;
  /** Such as "p. 104". */
  locator: (Range & { text: string }) | null;
  /** It puts the work in the bibliography and says nothing of it, as `\nocite` does. */
  isSilent: boolean;
}

/** Quoted words. Its range is what stands inside the quotation marks, or the text of a block quotation. */
export interface Quotation extends Spot {
  /** Plain, with TeX mathematics, ellipses and square brackets as they are written. */
  text: string;
  isBlock: boolean;
  /** The sentence up to the quotation, as plain text. */
  lead: string;
  /** The citations that it is credited to, nearest first. */
  citations: Citation[];
  /**
   * Where they stand: straight after it or in its attribution, elsewhere in its sentence or a block's lead-in, or
   * "earlier" (the sentence before, or what "ibid." points to), which is only a guess. Null when there are none.
   */
  credit: "attached" | "sentence" | "earlier" | null;
  /** A page that follows it apart from any citation, as in `Vale (2021) wrote "…" (p. 4)`. */
  locator?: Spot & { text: string };
  /** One to three words without a number, or in title case: more likely a term or a title than a work's own words. */
  isScareOrTitle: boolean;
}

/** An entry under the references heading, or a `\bibitem`. */
export interface ReferenceEntry extends Spot {
  /** Plain. */
  text: string;
  /** A `\bibitem`'s key. */
  key: string | null;
}

export interface Sentence extends Spot {
  /** Plain. */
  text: string;
  citations: Citation[];
  hasQuotation: boolean;
}

export interface Manuscript {
  /** The main file. */
  path: string;
  format: "markdown" | "latex";
  /** The text of the main file and of each that it takes in, by path, in reading order. */
  files: Map<string, string>;
  /** The same texts at the same offsets, with markup, code and mathematics blotted out. */
  prose?: Map<string, string>;
  citations: Citation[];
  quotations: Quotation[];
  entries: ReferenceEntry[];
  /** Those that cite something. */
  sentences: Sentence[];
  /** What could not be read, such as a missing `\input`, each in a whole sentence. */
  faults: (Spot & { message: string })[];
}

export interface ManuscriptSyntax {
  /** Such as "lib:". */
  citePrefix: string;
  referencesHeading: string;
}
