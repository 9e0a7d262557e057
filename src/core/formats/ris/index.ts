import { type Gradual, mapping } from "../../task";
import { unique } from "../../text/collections";
import { normaliseDoi } from "../../text/identifiers";
import { isDegree } from "../../wiki/sources/people";
import type { Person } from "../../wiki/sources/work";
import { type Bibliography, type Entry, emptyEntry } from "../bibliography";
import { parseIssued } from "../records/dates";
import { takeExtra } from "../records/extra";
import { plainParagraphs } from "../records/html-text";
import { lookUp } from "../records/json";
import type { TaggedRecord } from "../records/tagged";
import * as values from "../records/values";
import { type RisRecord, risRecords } from "./records";

const TYPES: Record<string, string> = {
  ...Object.fromEntries(["JOUR", "JFULL", "EJOUR", "MGZN", "NEWS", "INPR", "ABST"].map((type) => [type, "article"])),
  ...Object.fromEntries(["BOOK", "EBOOK", "EDBOOK"].map((type) => [type, "book"])),
  ...Object.fromEntries(["CHAP", "ECHAP", "ENCYC", "DICT"].map((type) => [type, "incollection"])),
  ...Object.fromEntries(["ELEC", "WEB", "BLOG"].map((type) => [type, "online"])),
  "JOURNAL ARTICLE": "article",
  CONF: "inproceedings",
  CPAPER: "inproceedings",
  THES: "phdthesis",
  RPRT: "techreport",
  UNPB: "unpublished",
  MANSCPT: "unpublished",
  PAMP: "booklet",
  DATA: "dataset",
  COMP: "software",
  PAT: "patent",
};

const FIELD_NAMES: Record<string, string> = {
  CY: "address",
  PP: "address",
  ET: "edition",
  T3: "series",
  LA: "language",
  AD: "affiliation",
  NV: "volumes",
  OP: "origtitle",
  DB: "database",
};

const DATABASE_NOTE =
  /^(?:export date|cited by|times cited|cited reference|accession number|correspondence address|coden|funding (?:details|text)|conference code|copyright|last updated)\b[^:\n]{0,40}(?::| - )/i;

/** Null when the text is not RIS. */
export function* readRis(text: string): Gradual<Bibliography | null> {
  const records = risRecords(text);
  if (!records) return null;
  const bibliography: Bibliography = { entries: [], lost: [] };
  yield* mapping(records, (record) => values.fileEntry(bibliography, entryOf(record)));
  return bibliography;
}

function entryOf({ tags, ended }: RisRecord): Entry {
  const entry = emptyEntry();
  entry.line = tags.line;
  entry.id = values.lineOrNull(tags.first("ID"));
  if (!tags.has("TY")) values.warn(entry, "The record has no TY line, so its type is unknown.");
  if (!ended) values.warn(entry, "The record has no ER line. Check that it is whole.");

  readPublication(entry, tags);
  readPeople(entry, tags);
  readIdentifiers(entry, tags);
  entry.work.abstract = values.abstractOf(tags.all("AB").join("\n\n") || tags.first("N2"));
  entry.work.keywords = values.keywordsOf(tags.lines("KW").flatMap((line) => line.split(";")));
  const notes = tags.all("N1", "RN").map((note) => takeExtra(entry, note));
  entry.notes = notes.filter((note) => !isFromDatabase(note)).flatMap(plainParagraphs);
  values.keepField(entry, "ris-n1", notes.filter(isFromDatabase).join("; "));
  entry.key ??= values.keyOf(entry.id);
  for (const tag of tags.unread()) {
    values.keepField(entry, lookUp(FIELD_NAMES, tag) ?? `ris-${tag.toLowerCase()}`, tags.all(tag).join("; "));
  }
  return entry;
}

/** Databases put their counts, dates and record numbers where a reference manager puts the user's notes. */
function isFromDatabase(note: string): boolean {
  return DATABASE_NOTE.test(note) || /^[A-Z]*\d[\d\s-]{6,}$/.test(note);
}

function readPublication(entry: Entry, tags: TaggedRecord): void {
  const { work } = entry;
  const type = lookUp(TYPES, tags.first("TY")?.toUpperCase()) ?? "misc";
  const kind = tags.first("M3");
  const isBook = type === "book";
  work.entryType = type === "phdthesis" && /master|\bM\.?(?:Sc?|A|Phil)\b/i.test(kind ?? "") ? "mastersthesis" : type;
  // The styles print `type` in place of "PhD thesis" or "Technical Report".
  values.keepField(entry, /thesis|report/.test(type) ? "type" : "ris-m3", kind);

  work.title = values.lineOrNull(tags.first("TI", "T1", "CT") ?? (isBook ? tags.first("BT") : undefined));
  const shortTitle = values.lineOrNull(tags.first("ST"));
  if (shortTitle !== work.title) values.keepField(entry, "shorttitle", shortTitle);
  if (isBook) values.keepField(entry, "series", tags.first("T2"));
  else work.venue = values.lineOrNull(tags.first("JF", "T2", "BT", "JO", "JA", "J2", "J1"));
  if (type === "inproceedings" && tags.has("C3")) work.venue = values.lineOrNull(tags.first("C3")) ?? work.venue;
  const shortVenue = values.lineOrNull(tags.first("J2", "JA", "JO", "J1"));
  if (shortVenue !== work.venue) values.keepField(entry, "shortjournal", shortVenue);

  const dates = tags.all("PY", "Y1", "DA").map(parseIssued);
  work.year = dates.find(({ year }) => year !== null)?.year ?? null;
  // EndNote gives the year in PY and only "Mar 15" in DA.
  dates.push(parseIssued(`${work.year} ${tags.all("DA").find((date) => !/\d{4}/.test(date)) ?? ""}`));
  work.date = dates.find(({ year, date }) => year === work.year && date !== null)?.date ?? null;
  values.keepField(entry, "urldate", parseIssued(tags.first("Y2") ?? "").date);

  work.volume = values.lineOrNull(tags.first("VL"));
  work.issue = values.lineOrNull(tags.first("IS", "CP"));
  work.publisher = values.lineOrNull(tags.first("PB", "PU"));
  const [start, end] = [tags.first("SP"), tags.first("EP")];
  if (isBook && !end && /^\d+$/.test(start ?? "")) values.keepField(entry, "pagetotal", start);
  else
    work.pages = values.pagesOf(
      start && end && !/[-–]/.test(start) ? `${start}-${end}` : (start ?? end ?? tags.first("C7")),
    );
}

function readPeople(entry: Entry, tags: TaggedRecord): void {
  const people = (...names: string[]): Person[] => tags.all(...names).flatMap(peopleOf);
  const authors = people("AU");
  values.setAuthors(
    entry.work,
    authors.length > 0 && tags.first("A1") === tags.first("AU") ? authors : [...people("A1"), ...authors],
  );
  // Of a whole book, A2 names the editors of the series and A3 its own.
  const editors = entry.work.entryType === "book" && tags.has("A3") ? people("ED", "A3") : people("ED", "A2");
  entry.work.editors = editors.filter(({ family }) => family !== "");
  values.keepNames(entry, "translator", people("A4"));
}

function peopleOf(value: string): Person[] {
  const lines = value.split("\n").filter((line) => line !== "");
  const names = lines.every((line) => line.includes(",")) ? lines : [lines.join(" ")];
  return names.flatMap((name) => (/,[^;]*;.*,/.test(name.slice(0, 500)) ? name.split(";") : [name])).map(personOf);
}

/** EndNote marks an organisation with a final comma, and doubles the commas inside its name. */
function personOf(name: string): Person {
  if (/,$|,,/.test(name) && !/^[^,]+,[^,]+,$/.test(name)) {
    return values.organisation(name.replace(/,$/, "").replace(/,,/g, ","));
  }
  const isAcronym = /^\p{Lu}{2,}$/u.test(name) && !isDegree(name);
  return isAcronym ? values.organisation(name) : values.personOf(name);
}

function readIdentifiers(entry: Entry, tags: TaggedRecord): void {
  const { work } = entry;
  values.setDoi(entry, tags.lines("DO", "DI")[0]);
  const links = tags.lines("UR", "L1", "L2", "L4", "LK").flatMap((line) => line.split(/; ?(?=https?:|file:)/));
  const addresses = unique(links.filter((link) => /^(?:https?:\/\/|www\.)/i.test(link)));
  const isDoi = (address: string): boolean => normaliseDoi(address) !== null;
  work.url = addresses.find((address) => !isDoi(address)) ?? addresses[0] ?? null;
  work.doi ??= [...addresses, ...tags.all("M3")].map(normaliseDoi).find(Boolean) ?? null;
  entry.files = links
    .filter((link) => !addresses.includes(link) && /^file:|\.pdf$/i.test(link))
    .map((link) => values.pathOf(link.replace(/^internal-pdf:\/\//i, "PDF/")));

  const accession = tags.first("AN");
  const isPubmed = tags.sequence.some(
    ({ tag, lines }) => /^D[BP]$/.test(tag) && /^(?:pubmed|nlm)$/i.test(lines[0] ?? ""),
  );
  if (isPubmed && /^\d+$/.test(accession ?? "")) work.pmid = accession ?? null;
  else values.keepField(entry, "ris-an", accession);

  const numbers = tags
    .lines("SN")
    .flatMap((line) => line.split(/[;,]| (?=\d[\d-]{7})/))
    .map((number) => number.trim());
  const isIssn = (number: string): boolean => /^\d{4}-?\d{3}[\dX](?![\d-])/i.test(number);
  const isIsbn = (number: string): boolean => /^(?:\d{9}|\d{12})[\dX](?!\d)/i.test(number.replace(/[- ]/g, ""));
  work.isbn = numbers.find(isIsbn)?.replace(/ \(.*/, "") ?? null;
  values.keepField(
    entry,
    "issn",
    numbers
      .filter(isIssn)
      .map((number) => number.replace(/ \(.*/, ""))
      .join(", "),
  );
  const others = numbers.filter((number) => !isIssn(number) && !isIsbn(number)).join(", ");
  if (work.entryType === "techreport" && work.issue === null) work.issue = values.lineOrNull(others);
  else values.keepField(entry, "ris-sn", others);
  values.inferIdentifiers(work, accession, ...addresses);
}
