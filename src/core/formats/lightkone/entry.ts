import { unique } from "../../text/collections";
import { parseArxiv } from "../../text/identifiers";
import { oneLine } from "../../text/lines";
import type { Person } from "../../wiki/sources/work";
import { type Entry, emptyEntry } from "../bibliography";
import { latexToPlain } from "../bibtex/latex";
import { readNames } from "../bibtex/names";
import { dayOf, parseIssued } from "../records/dates";
import { isObject, listOf, textOf, textsOf } from "../records/json";
import * as values from "../records/values";
import type { LightkonePaper } from "./document";
import { foldersOf, pathsOf } from "./folders";

/** One paper of a library.json. Its attachments are from the folder of that file. */
export function entryOfPaper(paper: LightkonePaper): Entry {
  const entry = emptyEntry();
  const { work } = entry;
  const line = (value: unknown): string | null => oneLine(textOf(value) ?? "") || null;
  entry.id = textOf(paper.id) ?? null;
  entry.key = line(paper.key);
  work.entryType = line(paper.type)?.toLowerCase() ?? "misc";
  work.title = line(paper.title);
  values.setAuthors(work, textsOf(paper.authors).map(personOf));
  work.year = parseIssued(textOf(paper.year) ?? "").year;
  work.venue = line(paper.venue);
  work.abstract = paragraphsOf(paper.abstract).join("\n\n") || null;
  work.url = line(paper.url);
  work.arxiv = parseArxiv(textOf(paper.arxiv) ?? "")?.id ?? null;
  values.setDoi(entry, textOf(paper.doi));
  work.keywords = unique(textsOf(paper.tags).map(oneLine));
  readFields(entry, paper);

  entry.notes = paragraphsOf(paper.notes);
  entry.folders = foldersOf(paper);
  const attached = listOf(paper.attachments).flatMap((file) => (isObject(file) ? textsOf(file.path) : []));
  entry.files = unique([...textsOf(paper.pdf), ...pathsOf(paper), ...attached].map(fromLibraryFolder));
  entry.starred = paper.starred === true;
  entry.added = dayOf(paper.added);
  // A paper stays in the trash even when the time of that cannot be read.
  entry.trashed = paper.trashed ? (dayOf(paper.trashed) ?? entry.added ?? "1970-01-01") : null;
  return entry;
}

/** `fields` holds raw BibTeX values. Those that have a place in the work move there. */
function readFields(entry: Entry, paper: LightkonePaper): void {
  const { work } = entry;
  const written = Object.entries(isObject(paper.fields) ? paper.fields : {});
  const fields = new Map(written.map(([name, value]) => [name.toLowerCase(), textOf(value) ?? ""]));
  const take = (name: string): string => {
    const value = fields.get(name) ?? "";
    fields.delete(name);
    return value;
  };
  const plain = (name: string): string | null => latexToPlain(take(name)) || null;
  work.volume = plain("volume");
  work.issue = plain("number") ?? plain("issue");
  work.pages = values.pagesOf(plain("pages") ?? "");
  work.publisher = plain("publisher");
  work.isbn = plain("isbn");
  work.pmid = plain("pmid");
  work.editors = readNames(take("editor")).people;
  entry.otherKeys = textsOf(take("ids").split(","));
  // lightkone takes the publisher of a book as its venue.
  if (work.venue === work.publisher && work.entryType !== "article") work.venue = null;
  entry.fields = Object.fromEntries(
    [...fields].filter(([name, value]) => value !== "" && values.FIELD_NAME.test(name)),
  );
}

/** A name without a comma is a whole one, which lightkone exports in braces. */
function personOf(name: string): Person {
  return name.includes(",") ? values.personOf(name) : values.organisation(name);
}

function paragraphsOf(value: unknown): string[] {
  return textsOf((textOf(value) ?? "").replace(/\r\n?/g, "\n").split(/\n[^\S\n]*\n/));
}

/** library.json lies in `lightkone/`, beside `papers/`, which was once called `Paperpile/`. */
function fromLibraryFolder(path: string): string {
  if (/^(?:\/|[a-z]:[\\/])/i.test(path)) return path;
  return /^(?:papers|Paperpile|lightkone)\//.test(path) ? `../${path}` : `../papers/${path}`;
}
