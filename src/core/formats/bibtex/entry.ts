import { isDate } from "../../text/dates";
import { normaliseDoi, parseArxiv } from "../../text/identifiers";
import { isWebAddress } from "../../text/paths";
import type { Work } from "../../wiki/sources/work";
import type { Entry } from "../bibliography";
import { attachments } from "./attachments";
import { dateFromMonth, isoDate, yearIn } from "./dates";
import { Fields } from "./fields";
import { insideGroup, splitOutsideBraces } from "./groups";
import { withoutHtml } from "./html";
import { identifiers } from "./identifiers";
import { JOURNALS } from "./journals";
import { latexToParagraphs, latexToPlain } from "./latex";
import type { RawEntry } from "./macros";
import { readNames } from "./names";
import { standardType } from "./types";

/** What reference managers and databases put in `note` for their own use. */
const BOOKKEEPING =
  /^(?:ZSCC|ID|PMID|PMCID|Publisher|Place|Number|_eprint|Export Date|Times Cited|Citation Key|tex\.\w+):|; ID: |^cited by\b/i;
const LONGEST_PRINTED_NOTE = 300;

export function toEntry(raw: RawEntry): Entry {
  const fields = new Fields(raw);
  const work = workOf(fields, standardType(raw.type));
  const { files, folders, starred } = attachments(fields);
  const groups = ["groups", "mendeley-groups", "collections"].flatMap((name) => listIn(fields.take(name)));
  const key = citationKey(raw);
  return {
    id: raw.key,
    key,
    otherKeys: unique(fields.take("ids").split(/[\s,]+/)).filter((other) => other !== key),
    line: raw.line,
    work,
    notes: notesOf(fields),
    folders: unique([...groups, ...folders]),
    files,
    highlights: [],
    starred,
    added: addedOn(fields),
    trashed: null,
    fields: fields.rest(),
    warnings: raw.warnings,
  };
}

function citationKey({ key, line, warnings }: RawEntry): string | null {
  if (key === null || isWebAddress(key)) return null;
  const usable = (/[\\{]/.test(key) ? latexToPlain(key) : key).replace(/\s/g, "");
  if (usable !== key) warnings.push(`Line ${line}: the key "${key}" cannot be cited, and was read as "${usable}".`);
  return usable || null;
}

function workOf(fields: Fields, entryType: string): Work {
  const authors = readNames(fields.take(fields.raw("author") === "" ? "authors" : "author"));
  const editors = readNames(fields.take("editor"));
  const publisher = fields.text("publisher");
  return {
    entryType,
    title: titleOf(fields),
    authors: authors.people,
    etAl: authors.people.length > 0 ? authors.etAl : editors.etAl,
    editors: editors.people,
    ...published(fields),
    venue: fields.first(["journal", "journaltitle"], journalName) ?? fields.text("booktitle") ?? publisher,
    volume: fields.text("volume"),
    issue: fields.text("number", "issue"),
    pages: fields.text("pages")?.replace(/(\w) ?[-‐‑–—−]+ ?(?=\w)/g, "$1–") ?? null,
    publisher,
    isbn: fields.text("isbn"),
    ...identifiers(fields),
    abstract: latexToParagraphs(fields.take("abstract")).join("\n\n") || null,
    keywords: keywordsOf(fields),
    references: [],
  };
}

function titleOf(fields: Fields): string | null {
  const title = fields.text("title");
  const subtitle = fields.text("subtitle");
  if (title === null || subtitle === null || title.endsWith(subtitle)) return title ?? subtitle;
  return `${title}${/[:.?!]$/.test(title) ? "" : ":"} ${subtitle}`;
}

function journalName(latex: string): string {
  return JOURNALS.get(/^\{*\\([a-z]+)[\s{}]*$/.exec(latex)?.[1] ?? "") ?? latexToPlain(latex);
}

function published(fields: Fields): Pick<Work, "year" | "date"> {
  const written = fields.plain("date");
  const year = fields.first(["year"], (latex) => yearIn(latexToPlain(latex))) ?? yearIn(written);
  if (year === null) return { year, date: null };
  const date = yearIn(written) === year ? isoDate(written) : null;
  // A range or an uncertain date says more than a work can hold, and stays among the fields.
  if (written === (date ?? String(year))) fields.take("date");
  return { year, date: date ?? dateFromMonth(year, fields.plain("month"), fields.plain("day")) };
}

function keywordsOf(fields: Fields): string[] {
  const keywords = ["keywords", "keyword", "author_keywords", "mendeley-tags"].flatMap((name) =>
    listIn(fields.take(name)),
  );
  const isIdentifier = (word: string): boolean =>
    /^(?:https?:\/\/|www\.|(?:doi|arxiv|pmid|pmcid|isbn|issn) ?:)/i.test(word) ||
    (/\d{4}/.test(word) && (normaliseDoi(word) ?? parseArxiv(word)) !== null);
  return unique(keywords).filter((word) => !isIdentifier(word));
}

/** Web of Science braces a whole list, and EndNote puts each item on a line of its own. */
function listIn(latex: string): string[] {
  if (latex === "") return [];
  const list = (insideGroup(latex) ?? latex).replace(/\\?&#?\w+;/g, (entity) => `{${withoutHtml(entity)}}`);
  return splitOutsideBraces(list, /[;,]/.test(list) ? /[;,]/g : /\n/g).map(latexToPlain);
}

function notesOf(fields: Fields): string[] {
  const own = ["annote", "annotation", "comment"].flatMap((name) => latexToParagraphs(fields.take(name)));
  if (own.length > 0 || fields.raw("note") === "") return unique(own);
  const note = latexToParagraphs(fields.raw("note"));
  // Styles print `note`, so one that reads like part of a reference stays a field as well.
  const [first = ""] = note;
  if (note.length > 1 || first.length > LONGEST_PRINTED_NOTE || BOOKKEEPING.test(first)) fields.take("note");
  return note;
}

/** JabRef's `timestamp` is the day of adding. One with a time, as from DBLP or Zotero, is that of the last change. */
function addedOn(fields: Fields): string | null {
  const dayOf = (latex: string): string | null => {
    const date = isoDate(latexToPlain(latex));
    return date !== null && isDate(date) ? date : null;
  };
  const timestamp = fields.raw("timestamp").length <= "YYYY-MM-DD".length ? ["timestamp"] : [];
  return fields.first(["date-added", "dateadded", "creationdate", "added-at", ...timestamp], dayOf);
}

function unique(items: string[]): string[] {
  return [...new Set(items)].filter(Boolean);
}
