// How the values of RIS, CSL-JSON, PubMed and Zotero records become those of an Entry.
import { unique } from "../../text/collections";
import { decodePercents, normaliseDoi, parseArxiv } from "../../text/identifiers";
import { shortened } from "../../text/wording";
import { isParticle, parsePerson } from "../../wiki/sources/people";
import type { Person, Work } from "../../wiki/sources/work";
import type { Bibliography, Entry } from "../bibliography";
import { plainLine, plainParagraphs } from "./html-text";

const VERBATIM_FIELDS = new Set(["url", "doi", "eprint"]);
const TEX_SPELLINGS: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "{": "\\textbraceleft{}",
  "}": "\\textbraceright{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
};
export const FIELD_NAME = /^[a-z][\w.:-]*$/;
const LONGEST_NAME = 1000;

export function lineOrNull(text: string | undefined): string | null {
  return plainLine(text ?? "") || null;
}

/** Crossref starts many abstracts with a heading that says so. */
export function abstractOf(text: string | undefined): string | null {
  const paragraphs = plainParagraphs((text ?? "").replace(/^\s*(?:Abstract|Summary)[^\S\n]*\n/i, ""));
  return paragraphs.filter((paragraph, index) => index > 0 || !/^abstract$/i.test(paragraph)).join("\n\n") || null;
}

export function keywordsOf(keywords: string[]): string[] {
  const seen = new Set<string>();
  return keywords.map(plainLine).filter((word) => word !== "" && seen.size < seen.add(word.toLowerCase()).size);
}

/** "1203-9" becomes "1203–1209". Anything but one range stays as it is. */
export function pagesOf(text: string | undefined): string | null {
  const pages = lineOrNull(text);
  const [, first, last] = /^([a-z]{0,3}\d+|[ivxlc]+) ?[-–—]+ ?([a-z]{0,3}\d+|[ivxlc]+)$/i.exec(pages ?? "") ?? [];
  if (first === undefined || last === undefined) return pages;
  const whole = first.slice(0, Math.max(0, first.length - last.length)) + last;
  const isShortened = /^\d+$/.test(last) && /\d$/.test(first) && whole >= first;
  const end = isShortened ? whole : last;
  return end === first ? first : `${first}–${end}`;
}

export function organisation(name: string): Person {
  return { family: plainLine(name), given: "", organisation: true };
}

export function personOf(name: string): Person {
  return parsePerson(plainLine(name).slice(0, LONGEST_NAME));
}

/** Particles belong to the family name, also when they were left at the end of the given one: "Ida ter". */
export function withParticles(family: string, given: string, particles: string[] = [], suffix = ""): Person {
  const words = given.split(" ");
  const end = Math.max(1, words.findLastIndex((word) => !isParticle(word)) + 1);
  const prefix = [...words.slice(end), ...particles].map((word) => (/['’-]$/.test(word) ? word : `${word} `)).join("");
  return { family: prefix + family, given: [words.slice(0, end).join(" "), suffix].filter(Boolean).join(", ") };
}

/** Sets the authors, taking a name such as "et al." as the sign that there are more. */
export function setAuthors(work: Work, people: Person[]): void {
  const isMore = ({ family, given }: Person): boolean => /^(?:et\.? al\.?|others)$/i.test(`${given} ${family}`.trim());
  work.etAl = people.some(isMore);
  work.authors = people.filter((person) => person.family !== "" && !isMore(person));
}

/** Keeps a plain value under a BibTeX name, unless one is there already. */
export function keepField(entry: Entry, name: string, value: string | null | undefined): void {
  const text = plainLine(value ?? "");
  if (text === "" || !FIELD_NAME.test(name) || Object.hasOwn(entry.fields, name)) return;
  entry.fields[name] = VERBATIM_FIELDS.has(name) ? text.replace(/[{}]/g, encodeURIComponent) : texOf(text);
}

/** Keeps people as a BibTeX list of names. */
export function keepNames(entry: Entry, name: string, people: Person[]): void {
  const names = people.map(({ family, given }) => (given === "" ? `{${texOf(family)}}` : texOf(`${family}, ${given}`)));
  if (names.length > 0 && FIELD_NAME.test(name)) entry.fields[name] = names.join(" and ");
}

function texOf(text: string): string {
  return text.replace(/[\\{}~^&%#_$]/g, (special) => TEX_SPELLINGS[special] ?? `\\${special}`);
}

/** A row number, an address, a DOI or a generated id is not something that a person cites by. */
export function keyOf(id: string | null | undefined): string | null {
  const text = id?.trim() ?? "";
  const isGenerated =
    /^(?:[a-z]+:\/\/|10\.\d{4,9}\/|\d+\/[A-Z\d]{8}$|[\da-f]{8}-[\da-f]{4}-|(?:item|ref|temp_id|pmid|wos)[-_:]?[\d.]+$)/i;
  const isKey = /\p{L}/u.test(text) && /^[^\s,{}"]{1,200}$/.test(text) && !isGenerated.test(text);
  return isKey && !/^[A-Z]{0,3}\d{6,}$/.test(text) ? text : null;
}

export function warn(entry: Entry, sentence: string): void {
  entry.warnings.push(entry.line === null ? sentence : `Line ${entry.line}: ${sentence}`);
}

export function setDoi(entry: Entry, written: string | null | undefined): void {
  const text = written?.trim() ?? "";
  if (text === "" || entry.work.doi !== null) return;
  entry.work.doi = normaliseDoi(text) ?? normaliseDoi(/10\.\d{4,9}\/\S+/.exec(text)?.[0] ?? "");
  if (entry.work.doi === null) warn(entry, `"${shortened(text, 60)}" is not a DOI, and was left out.`);
}

/** The path of an attachment that is given as a path or a `file:` address. */
export function pathOf(address: string): string {
  if (!/^file:/i.test(address)) return address;
  const path = decodePercents(address.replace(/^file:(?:\/\/(?:localhost)?(?=\/)|\/\/(?=[a-z]:))?/i, ""));
  return path.replace(/^\/(?=[a-z]:)/i, "");
}

/** Fills in the identifiers that the address or the venue gives away. */
export function inferIdentifiers(work: Work, ...hints: (string | null | undefined)[]): void {
  const url = work.url ?? "";
  if (/^https?:\/\/(?:dx\.|www\.)?doi\.org\//i.test(url)) work.doi ??= normaliseDoi(url);
  work.pmid ??= /^https?:\/\/(?:pubmed\.|www\.)?ncbi\.nlm\.nih\.gov\/(?:pubmed\/)?(\d+)\/?$/.exec(url)?.[1] ?? null;
  const labelled = [work.doi, url, work.venue, ...hints].filter((text) => /arxiv/i.test(text ?? ""));
  work.arxiv ??= labelled.map((text) => parseArxiv(text ?? "")?.id).find(Boolean) ?? null;
}

/** Whether anything in it says which work it is. */
export function namesWork({ title, authors, editors, doi, arxiv, pmid, url, isbn }: Work): boolean {
  return [title, authors[0], editors[0], doi, arxiv, pmid, url, isbn].some(Boolean);
}

/** Files an entry as read, or as lost when nothing in it says which work it is. */
export function fileEntry(bibliography: Bibliography, entry: Entry): void {
  if (namesWork(entry.work)) {
    bibliography.entries.push({ ...entry, files: unique(entry.files) });
  } else {
    const message = "The record has no title, author or identifier.";
    bibliography.lost.push({ id: entry.id, line: entry.line, message });
  }
}
