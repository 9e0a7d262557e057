import type { Work } from "../../wiki/sources/work";

/** What one kind of work is called in each format. */
export interface WorkType {
  bibtex: string;
  biblatex: string;
  ris: string;
  csl: string;
  /** What its venue is. */
  venue: "journal" | "booktitle" | "school" | "institution" | "publisher";
  /** BibLaTeX's `type`, for a kind that it does not have an entry type for. */
  genre?: string;
}

const TYPES: Record<string, WorkType> = {
  article: { bibtex: "article", biblatex: "article", ris: "JOUR", csl: "article-journal", venue: "journal" },
  inproceedings: type("inproceedings", "CPAPER", "paper-conference", "booktitle"),
  conference: type("inproceedings", "CPAPER", "paper-conference", "booktitle"),
  incollection: type("incollection", "CHAP", "chapter", "booktitle"),
  inbook: type("inbook", "CHAP", "chapter", "booktitle"),
  inreference: { ...type("inreference", "ENCYC", "entry-encyclopedia", "booktitle"), bibtex: "incollection" },
  book: type("book", "BOOK", "book", "publisher"),
  mvbook: { ...type("mvbook", "BOOK", "book", "publisher"), bibtex: "book" },
  collection: { ...type("collection", "EDBOOK", "book", "publisher"), bibtex: "book" },
  proceedings: type("proceedings", "CONF", "book", "booktitle"),
  booklet: type("booklet", "PAMP", "pamphlet"),
  manual: type("manual", "RPRT", "report"),
  phdthesis: { ...type("thesis", "THES", "thesis", "school"), bibtex: "phdthesis", genre: "phdthesis" },
  mastersthesis: { ...type("thesis", "THES", "thesis", "school"), bibtex: "mastersthesis", genre: "mathesis" },
  thesis: { ...type("thesis", "THES", "thesis", "school"), bibtex: "phdthesis" },
  techreport: { ...type("report", "RPRT", "report", "institution"), bibtex: "techreport", genre: "techreport" },
  report: { ...type("report", "RPRT", "report", "institution"), bibtex: "techreport" },
  unpublished: type("unpublished", "UNPB", "manuscript"),
  online: { ...type("online", "ELEC", "webpage"), bibtex: "misc" },
  dataset: { ...type("dataset", "DATA", "dataset"), bibtex: "misc" },
  software: { ...type("software", "COMP", "software"), bibtex: "misc" },
  patent: { ...type("patent", "PAT", "patent"), bibtex: "misc" },
};
const KNOWN = new Map(Object.entries(TYPES));

function type(name: string, ris: string, csl: string, venue: WorkType["venue"] = "journal"): WorkType {
  return { bibtex: name, biblatex: name, ris, csl, venue };
}

/** A type that is not known here keeps its name, since the user's style may define it. */
export function workType(entryType: string | null): WorkType {
  const name = entryType?.toLowerCase() ?? "";
  const isName = /^[a-z][a-z0-9]*$/.test(name) && !["comment", "string", "preamble", "set", "xdata"].includes(name);
  return KNOWN.get(name) ?? type(isName ? name : "misc", "GEN", "document");
}

/** Whether the venue only repeats who published the work. A journal may well bear its publisher's name. */
export function isIssuer({ venue, publisher, entryType }: Work): boolean {
  return venue === publisher && entryType !== "article";
}
