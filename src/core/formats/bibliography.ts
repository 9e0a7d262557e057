import { type Work, emptyWork } from "../wiki/sources/work";

/** A passage that was marked in a paper. Text is plain. */
export interface Highlight {
  /** Stable in the program that it comes from, so that importing again adds nothing twice. */
  id: string;
  text: string;
  comment: string | null;
  /** The PDF's page, counted from 1. */
  page: number | null;
  /** The printed page. */
  pageLabel: string | null;
  /** The attachment that it was made in, as in `Entry.files`. */
  file: string | null;
}

/** One work as another program knows it. */
export interface Entry {
  /** What its bibliography calls it: a BibTeX key, a RIS or CSL id, a PMID, a Zotero or lightkone id. */
  id: string | null;
  /** Its citation key, when it has one that a person would cite by. A row number or an address is none. */
  key: string | null;
  /** Other keys that it is cited by. */
  otherKeys: string[];
  /** Where it starts in the file, counted from 1. */
  line: number | null;
  work: Work;
  /** Fields that `work` has no place for, by lower-case BibTeX name, with values as BibTeX would hold them. */
  fields: Record<string, string>;
  /** The user's notes, as plain paragraphs. */
  notes: string[];
  /** Such as "Physics/QFT". */
  folders: string[];
  /** Paths of attachments as the bibliography gives them: absolute, or from its own folder. */
  files: string[];
  highlights: Highlight[];
  starred: boolean;
  /** The dates on which it was added and trashed, as YYYY-MM-DD. */
  added: string | null;
  trashed: string | null;
  /** What was skipped or repaired in it, each a sentence that names the line. */
  warnings: string[];
}

/** Something that was meant as an entry and could not be made one. */
interface LostEntry {
  id: string | null;
  line: number | null;
  /** A sentence that names the cause. */
  message: string;
}

/** Every entry of a file is in one list or the other, so the totals add up. */
export interface Bibliography {
  entries: Entry[];
  lost: LostEntry[];
}

export function emptyEntry(): Entry {
  return {
    id: null,
    key: null,
    otherKeys: [],
    line: null,
    work: emptyWork(),
    fields: {},
    notes: [],
    folders: [],
    files: [],
    highlights: [],
    starred: false,
    added: null,
    trashed: null,
    warnings: [],
  };
}
