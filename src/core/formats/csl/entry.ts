import type { Person } from "../../wiki/sources/work";
import { type Entry, emptyEntry } from "../bibliography";
import { type Issued, issuedFrom, parseIssued } from "../records/dates";
import { takeExtra } from "../records/extra";
import { plainLine, plainParagraphs } from "../records/html-text";
import { type JsonObject, isObject, listOf, lookUp, textOf, textsOf } from "../records/json";
import * as values from "../records/values";

/** CSL's types, and those that Crossref puts in their place. */
const TYPES: Record<string, string> = {
  "article-journal": "article",
  "article-magazine": "article",
  "article-newspaper": "article",
  "journal-article": "article",
  review: "article",
  "review-book": "article",
  book: "book",
  monograph: "book",
  "edited-book": "book",
  chapter: "incollection",
  "book-chapter": "incollection",
  "entry-dictionary": "incollection",
  "entry-encyclopedia": "incollection",
  "paper-conference": "inproceedings",
  "proceedings-article": "inproceedings",
  thesis: "phdthesis",
  dissertation: "phdthesis",
  report: "techreport",
  manuscript: "unpublished",
  pamphlet: "booklet",
  webpage: "online",
  post: "online",
  "post-weblog": "online",
  dataset: "dataset",
  software: "software",
  patent: "patent",
};

const FIELD_NAMES: Record<string, string> = {
  "publisher-place": "address",
  "event-place": "address",
  "collection-title": "series",
  "container-title-short": "shortjournal",
  journalAbbreviation: "shortjournal",
  "title-short": "shorttitle",
  shortTitle: "shorttitle",
  "number-of-pages": "pagetotal",
  "number-of-volumes": "volumes",
  "chapter-number": "chapter",
  "event-title": "eventtitle",
  event: "eventtitle",
  "original-title": "origtitle",
  "container-author": "bookauthor",
  genre: "type",
  medium: "howpublished",
  license: "copyright",
  status: "pubstate",
};

const MAPPED = new Set(
  (
    "id type title author editor issued accessed container-title volume issue number page publisher ISBN DOI PMID URL " +
    "abstract keyword keywords categories note annote citation-key citekey file source"
  ).split(" "),
);

export function entryOf(item: JsonObject, line: number): Entry {
  const entry = emptyEntry();
  const { work } = entry;
  const plain = (name: string): string | null => values.lineOrNull(textOf(item[name]));
  entry.line = line;
  entry.id = textOf(item.id) ?? null;
  entry.key = values.keyOf(textOf(item["citation-key"] ?? item.citekey));

  work.venue = plain("container-title");
  const type = textOf(item.type);
  work.entryType = type === "article" && work.venue ? "article" : (lookUp(TYPES, type) ?? "misc");
  if (work.entryType === "phdthesis" && /master/i.test(plain("genre") ?? "")) work.entryType = "mastersthesis";
  work.title = plain("title");
  values.setAuthors(work, peopleOf(item.author));
  work.editors = peopleOf(item.editor);
  Object.assign(work, issuedOf(item.issued));
  work.volume = plain("volume");
  work.pages = values.pagesOf(textOf(item.page));
  work.publisher = plain("publisher");
  work.isbn = plain("ISBN");
  work.pmid = /^\d+$/.exec(plain("PMID") ?? "")?.[0] ?? null;
  work.url = textOf(item.URL ?? item.url) ?? null;
  values.setDoi(entry, textOf(item.DOI ?? item.doi));
  work.abstract = values.abstractOf(textOf(item.abstract));
  work.keywords = values.keywordsOf([item.keyword, item.keywords, item.categories].flatMap(keywordsOf));

  values.keepField(entry, "note", takeExtra(entry, textOf(item.note) ?? ""));
  entry.key ??= values.keyOf(entry.id);
  entry.notes = textsOf(item.annote).flatMap(plainParagraphs);
  entry.files = textsOf(item.file).map(values.pathOf);
  const number = plain("number");
  values.inferIdentifiers(work, number);
  work.issue = plain("issue") ?? (/^arxiv/i.test(number ?? "") ? null : number);

  values.keepField(entry, "urldate", issuedOf(item.accessed).date);
  for (const [name, value] of Object.entries(item)) {
    if (MAPPED.has(name) || name === "doi" || name === "url") continue;
    const field = lookUp(FIELD_NAMES, name) ?? name.toLowerCase();
    const text = textsOf(value).join(", ");
    if (text === "") values.keepNames(entry, field, peopleOf(listOf(value).filter(isObject)));
    else if (plainLine(text) !== work.venue) values.keepField(entry, field, text);
  }
  return entry;
}

function keywordsOf(value: unknown): string[] {
  return typeof value === "string" ? value.split(value.includes(";") ? ";" : ",") : textsOf(value);
}

function issuedOf(date: unknown): Issued {
  if (!isObject(date)) return parseIssued(textOf(date) ?? "");
  const ranges = listOf(date["date-parts"]);
  const [year = NaN, month, day] = textsOf(Array.isArray(ranges[0]) ? ranges[0] : ranges).map(Number);
  const issued = issuedFrom(year, month, day);
  return issued.year === null ? parseIssued(textOf(date.raw ?? date.literal ?? date.year) ?? "") : issued;
}

function peopleOf(names: unknown): Person[] {
  return listOf(names)
    .flatMap((name) => (isObject(name) ? [personOf(name)] : typeof name === "string" ? [values.personOf(name)] : []))
    .filter(({ family }) => family !== "");
}

function personOf(name: JsonObject): Person {
  const part = (key: string): string => plainLine(textOf(name[key]) ?? "");
  const [family, given] = [part("family").replace(/^"(.*)"$/, "$1"), part("given")];
  const whole = part("literal") || part("name");
  if (family === "") return whole === "" ? values.personOf(given) : values.organisation(whole);
  if (given === "" && (name.isInstitution || family.includes(" "))) return values.organisation(family);
  const particles = [part("dropping-particle"), part("non-dropping-particle")].filter(Boolean);
  return values.withParticles(family, given, particles, part("suffix"));
}
