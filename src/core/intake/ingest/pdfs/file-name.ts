import { asSupplement, isNamedAsSupplement } from "../../../formats/pdf/supplement";
import type { Reading } from "../../../formats/reading";
import { arxivYear, parseArxiv } from "../../../text/identifiers";

/** "Vale et al. - 2021 - Tidal transport", as Zotero, Mendeley and Paperpile name a file. */
const MANAGED =
  /^(\p{Lu}[\p{L}' -]*?)(?:( et al\.?)| (?:and|&) (\p{Lu}[\p{L}' -]*?))?(?: - | |_)((?:1[6-9]|20)\d\d)(?: - |_)(.{4,})$/u;

/** The file's name stands in for what the pages do not give. arXiv names its files by their ids. */
export function withFileName(reading: Reading, stem: string): Reading {
  const work = { ...reading.work };
  const named = /^[\d.]+(v\d+)?$/.test(stem) ? parseArxiv(stem) : null;
  if (named && work.arxiv === null && work.doi === null) {
    work.arxiv = named.id;
    work.year ??= arxivYear(named.id);
  }
  const [, first, etAl, second, year, title = stem] = (reading.completeness === "empty" && MANAGED.exec(stem)) || [];
  if (first !== undefined && work.authors.length === 0) {
    work.authors = [first, ...(second ? [second] : [])].map((family) => ({ family, given: "" }));
    [work.etAl, work.year] = [etAl !== undefined, work.year ?? Number(year)];
  }
  work.title ??= title.replace(/[_\s]+/g, " ").trim() || null;
  const version = reading.version ?? (named?.id === work.arxiv ? named.version : null);
  const completed = { ...reading, work, version };
  return isNamedAsSupplement(stem) ? asSupplement(completed) : completed;
}
