import { type Gradual, mapping } from "../task";
import { unique } from "../text/collections";
import type { Person } from "../wiki/sources/work";
import { type Bibliography, type Entry, emptyEntry } from "./bibliography";
import { parseIssued } from "./records/dates";
import { plainParagraphs } from "./records/html-text";
import { TaggedRecord, isPreamble } from "./records/tagged";
import * as values from "./records/values";

/** PubMed starts a record with its PMID, PubMed Central with its own id, and ERIC with the owner. */
const OPENING_TAGS = new Set(["PMID", "PMC", "OWN"]);
const FIRST_RECORD = /^(?:PMID ?- ?\d|PMC ?- PMC\d|OWN ?- [A-Z])/m;
const TAG = /^\ufeff?([A-Z][A-Z\d]{1,3}) {0,2}-(?:\s|$)(.*)/s;
/** MeSH headings that say who was studied. Nearly every clinical paper has them, so they tell none apart. */
export const CHECK_TAG =
  /^(?:Humans|Animals|Male|Female|Infant(?:, Newborn)?|Child(?:, Preschool)?|Adolescent|(?:Young )?Adult|Middle Aged|Aged(?:, 80 and over)?)$/;

/** Reads the MEDLINE format of PubMed's `.nbib` files. Null when the text is something else. */
export function* readNbib(text: string): Gradual<Bibliography | null> {
  const first = FIRST_RECORD.exec(text);
  if (!first || !isPreamble(text.slice(0, first.index))) return null;
  const records = recordsOf(text);
  if (!records.some((record) => record.has("TI") || record.has("BTI"))) return null;
  const bibliography: Bibliography = { entries: [], lost: [] };
  yield* mapping(records, (record) => values.fileEntry(bibliography, entryOf(record)));
  return bibliography;
}

function recordsOf(text: string): TaggedRecord[] {
  const records: TaggedRecord[] = [];
  let followsBlank = false;
  for (const [index, line] of text.split("\n").entries()) {
    const [, tag, value = ""] = TAG.exec(line) ?? [];
    const open = records.at(-1);
    if (tag === undefined) {
      if (line.trim() !== "" && (!followsBlank || line.startsWith(" "))) open?.continueWith(line);
    } else {
      const isNext =
        OPENING_TAGS.has(tag) && (!open || open.has(tag) || (followsBlank && tag !== "PMC" && open.has("TI")));
      // A record whose first lines are gone shows itself by a second title.
      if (isNext || (tag === "TI" && open?.has("TI"))) records.push(new TaggedRecord(index + 1));
      records.at(-1)?.add(tag, value);
    }
    followsBlank = line.trim() === "" || (followsBlank && tag === undefined);
  }
  return records;
}

function entryOf(tags: TaggedRecord): Entry {
  const entry = emptyEntry();
  const { work } = entry;
  entry.line = tags.line;
  work.pmid = /^\d+/.exec(tags.first("PMID") ?? "")?.[0] ?? null;
  entry.id = work.pmid ?? values.lineOrNull(tags.first("PMC", "OID"));

  const [title, book] = [titleOf(tags.first("TI")), titleOf(tags.first("BTI"))];
  work.entryType = book === null ? "article" : title === null ? "book" : "incollection";
  work.title = title ?? book ?? titleOf(tags.first("TT"));
  work.venue = book === null ? values.lineOrNull(tags.first("JT", "TA")) : title && book;
  if (work.title === null) values.warn(entry, "The record has no title. Check that it is whole.");
  values.setAuthors(work, peopleOf(tags, "FAU", "AU", "CN"));
  work.editors = peopleOf(tags, "FED", "ED");
  Object.assign(work, parseIssued(tags.first("DP", "DEP") ?? ""));
  work.volume = values.lineOrNull(tags.first("VI"));
  work.issue = values.lineOrNull(tags.first("IP"));
  work.pages = values.pagesOf(tags.first("PG"));
  work.publisher = values.lineOrNull(tags.first("PB"));
  work.isbn = values.lineOrNull(tags.first("ISBN"));
  work.abstract = values.abstractOf(tags.first("AB", "OAB"));

  const ids = tags.all("LID", "AID").map((id) => id.replace(/\s+/g, ""));
  values.setDoi(entry, ids.find((id) => id.endsWith("[doi]"))?.slice(0, -"[doi]".length));
  work.url = ids.find((id) => /^https?:\/\/[^[]+$/.test(id)) ?? null;
  values.inferIdentifiers(work);

  // "*Stroke/therapy" is the heading Stroke, as a main topic, with a qualifier.
  const headings = tags
    .all("MH")
    .map((heading) => heading.replace(/\/.*/s, ""))
    .filter((heading) => !CHECK_TAG.test(heading));
  work.keywords = values.keywordsOf([...tags.all("OT"), ...headings].map((word) => word.replace(/^\*/, "")));
  entry.notes = tags.all("GN").flatMap(plainParagraphs);

  values.keepField(entry, "issn", unique(tags.all("IS").map((issn) => issn.replace(/ \(.*/s, ""))).join(", "));
  if (values.lineOrNull(tags.first("TA")) !== work.venue) values.keepField(entry, "shortjournal", tags.first("TA"));
  if (book !== null) values.keepField(entry, "address", tags.first("PL"));
  values.keepField(entry, "language", tags.all("LA").join(", "));
  values.keepField(entry, "pmcid", tags.first("PMC"));
  values.keepField(entry, "origtitle", titleOf(tags.first("TT")));
  values.keepField(entry, "edition", tags.first("EN"));
  values.keepField(entry, "series", tags.first("CTI"));
  values.keepField(entry, "pubmed-type", tags.all("PT").join("; "));
  return entry;
}

/** PubMed ends every title with a full stop, and puts a translated one in brackets. */
export function titleOf(written: string | undefined): string | null {
  const title = values.lineOrNull(written);
  if (title === null) return null;
  const endsInAbbreviation = /(?:\.\p{L}|\b(?:spp?|al|etc|nov)|\.)\.$/u.test(title.slice(-8));
  return (endsInAbbreviation ? title : title.replace(/\.$/, "")).replace(/^\[([^[\]]+)\]$/, "$1");
}

/** In the order of the file. A short name ("Vale IJ") counts only when its full form is not beside it. */
function peopleOf(tags: TaggedRecord, full: string, short: string, collective?: string): Person[] {
  const preferred = tags.has(full) ? full : short;
  return tags.sequence
    .flatMap(({ tag, lines }) => {
      const name = lines.join(" ");
      if (tag === collective) return [values.organisation(name)];
      if (tag !== preferred) return [];
      const [, rest = name, suffix] = /^(.+) ([JS]r|2nd|3rd|4th)$/.exec(name) ?? [];
      const person = values.personOf(rest);
      return [suffix ? { ...person, given: `${person.given}, ${suffix}` } : person];
    })
    .filter(({ family }) => family !== "");
}
