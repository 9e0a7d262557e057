import { type Entry, emptyEntry } from "../../formats/bibliography";
import { dayOf, parseIssued } from "../../formats/records/dates";
import { takeExtra } from "../../formats/records/extra";
import { plainLine } from "../../formats/records/html-text";
import { type JsonObject, isObject, listOf, lookUp, textOf } from "../../formats/records/json";
import * as values from "../../formats/records/values";
import type { ZoteroObject } from "../../services/zotero";
import type { Person } from "../../wiki/sources/work";

const TYPES: Record<string, string> = {
  journalArticle: "article",
  magazineArticle: "article",
  newspaperArticle: "article",
  book: "book",
  bookSection: "incollection",
  dictionaryEntry: "incollection",
  encyclopediaArticle: "incollection",
  conferencePaper: "inproceedings",
  thesis: "phdthesis",
  report: "techreport",
  manuscript: "unpublished",
  webpage: "online",
  blogPost: "online",
  forumPost: "online",
  dataset: "dataset",
  computerProgram: "software",
  patent: "patent",
};

/** Zotero names a field after the type of its item. The first that is filled counts. */
const SPELLINGS = {
  title: "title caseName nameOfAct subject",
  venue:
    "publicationTitle bookTitle proceedingsTitle encyclopediaTitle dictionaryTitle websiteTitle blogTitle forumTitle " +
    "programTitle reporter conferenceName meetingName repository",
  volume: "volume reporterVolume",
  issue: "issue reportNumber patentNumber number",
  pages: "pages firstPage",
  publisher: "publisher university institution company label studio distributor network",
  date: "date dateDecided dateEnacted issueDate",
};

const FIELD_NAMES: Record<string, string> = {
  place: "address",
  journalAbbreviation: "shortjournal",
  numPages: "pagetotal",
  numberOfVolumes: "volumes",
  thesisType: "type",
  reportType: "type",
  manuscriptType: "type",
  conferenceName: "eventtitle",
  versionNumber: "version",
  rights: "copyright",
};

/** Read by name below, or Zotero's own bookkeeping. */
const NOT_FIELDS = (
  "key version itemType creators abstractNote DOI ISBN PMID url accessDate archiveID citationKey extra tags " +
  "collections relations dateAdded dateModified libraryCatalog inPublications lastRead"
).split(" ");

const SECONDARY_ROLES: Record<string, string> = { translator: "translator", bookAuthor: "bookauthor" };
const AUTHOR_ROLES =
  "author programmer inventor presenter artist director podcaster interviewee cartographer performer sponsor creator";

/** The details of a regular item. `folders` gives the folder of each collection, by key. */
export function entryOfItem({ key, data, meta }: ZoteroObject, folders: ReadonlyMap<string, string>): Entry {
  const entry = emptyEntry();
  const { work } = entry;
  const used = new Set(NOT_FIELDS);
  const take = (names: string): string | null => {
    const name = names.split(" ").find((each) => textOf(data[each]) !== undefined) ?? "";
    used.add(name);
    return values.lineOrNull(textOf(data[name]));
  };
  entry.id = key;
  entry.key = textOf(data.citationKey) ?? null;
  entry.added = dayOf(data.dateAdded);
  entry.folders = listOf(data.collections)
    .flatMap((collection) => folders.get(textOf(collection) ?? "") ?? [])
    .sort();

  const isMasters = /master/i.test(textOf(data.thesisType) ?? "");
  work.entryType = isMasters ? "mastersthesis" : (lookUp(TYPES, textOf(data.itemType)) ?? "misc");
  work.title = take(SPELLINGS.title);
  work.venue = take(SPELLINGS.venue);
  work.volume = take(SPELLINGS.volume);
  work.issue = take(SPELLINGS.issue);
  work.pages = values.pagesOf(take(SPELLINGS.pages) ?? "");
  work.publisher = take(SPELLINGS.publisher);
  // Zotero has read the date in the user's locale, which settles "03/04/2019".
  const written = take(SPELLINGS.date);
  Object.assign(work, parseIssued(textOf(meta.parsedDate) ?? written ?? ""));
  work.isbn = take("ISBN");
  work.pmid = take("PMID");
  work.url = textOf(data.url) ?? null;
  values.setDoi(entry, textOf(data.DOI));
  work.abstract = values.abstractOf(textOf(data.abstractNote));
  work.keywords = values.keywordsOf(listOf(data.tags).flatMap((tag) => (isObject(tag) ? (textOf(tag.tag) ?? []) : [])));
  readCreators(entry, listOf(data.creators).filter(isObject));

  values.keepField(entry, "note", takeExtra(entry, textOf(data.extra) ?? ""));
  values.inferIdentifiers(work, textOf(data.archiveID));
  values.keepField(entry, "urldate", dayOf(data.accessDate));
  for (const [name, value] of Object.entries(data)) {
    if (!used.has(name)) values.keepField(entry, lookUp(FIELD_NAMES, name) ?? name.toLowerCase(), textOf(value));
  }
  return entry;
}

function readCreators(entry: Entry, creators: JsonObject[]): void {
  const inRole = (roles: string): Person[] =>
    creators
      .filter(({ creatorType }) => roles.split(" ").includes(textOf(creatorType) ?? ""))
      .map(personOf)
      .filter(({ family }) => family !== "");
  values.setAuthors(entry.work, inRole(AUTHOR_ROLES));
  entry.work.editors = inRole("editor");
  for (const [role, field] of Object.entries(SECONDARY_ROLES)) values.keepNames(entry, field, inRole(role));
}

/** A name in one field is an organisation's. */
function personOf({ name, lastName, firstName }: JsonObject): Person {
  if (textOf(name) !== undefined) return values.organisation(textOf(name) ?? "");
  const [family = "", given = ""] = [lastName, firstName].map((part) => plainLine(textOf(part) ?? ""));
  return family === "" ? values.personOf(given) : values.withParticles(family, given);
}
