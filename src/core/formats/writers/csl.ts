import type { Person } from "../../wiki/sources/work";
import { type Citable, dateParts, givenAndSuffix } from "./citable";
import { plainFields } from "./plain-fields";
import { workType } from "./types";

export function cslItem(item: Citable): object {
  const { key, work } = item;
  const plain = plainFields(item);
  const issued = dateParts(work);
  const isPreprint = work.arxiv !== null && work.venue === null && [null, "article", "misc"].includes(work.entryType);
  return withoutEmpty({
    id: key,
    "citation-key": key,
    type: isPreprint ? "article" : workType(work.entryType).csl,
    title: work.title,
    author: [...work.authors.map(nameOf), ...(work.etAl ? [{ literal: "et al." }] : [])],
    editor: work.editors.map(nameOf),
    issued: issued.length > 0 ? { "date-parts": [issued] } : null,
    "container-title": plain.container,
    "collection-title": plain.series,
    volume: work.volume,
    issue: work.issue,
    page: work.pages?.replace(/\s*[–—-]+\s*/g, "-"),
    edition: plain.edition,
    publisher: plain.publisher ?? (isPreprint ? "arXiv" : null),
    "publisher-place": plain.place,
    genre: plain.genre,
    language: plain.language,
    ISBN: work.isbn,
    ISSN: plain.issn,
    DOI: work.doi,
    PMID: work.pmid,
    // CSL has no variable for an arXiv id. These are the places where Zotero puts it.
    number: isPreprint ? `arXiv:${work.arxiv}` : null,
    note: work.arxiv && `arXiv:${work.arxiv}`,
    URL: work.url,
    abstract: work.abstract,
    keyword: work.keywords.join(", "),
  });
}

function nameOf({ family, given, organisation }: Person): object {
  return organisation ? { literal: family } : withoutEmpty({ family, ...givenAndSuffix(given) });
}

function withoutEmpty(values: Record<string, string | object | null | undefined>): object {
  const isGiven = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));
  return Object.fromEntries(Object.entries(values).filter(([, value]) => isGiven(value)));
}
