import { storedAuthors } from "../../wiki/sources/properties";
import { LIGHTKONE_FORMAT, LIGHTKONE_VERSION, type LightkoneDocument, type LightkonePaper } from "../lightkone";
import { isObject, textOf, textsOf } from "../records/json";
import { bibtexNames } from "./bibtex-names";
import type { Citable } from "./citable";
import { pageRange, texOf } from "./tex";

// lightkone saves both of its files again whenever it runs, so any byte that differed would show up in every sync.

export function libraryJson({
  format: _format,
  version: _version,
  papers,
  bibSync,
  ...unknown
}: LightkoneDocument): string {
  const isEmpty = !bibSync || (typeof bibSync === "object" && Object.keys(bibSync).length === 0);
  const own = { format: LIGHTKONE_FORMAT, version: LIGHTKONE_VERSION, papers, ...(isEmpty ? {} : { bibSync }) };
  return JSON.stringify({ ...own, ...unknown }, null, 1);
}

/** The library.bib that lightkone keeps beside library.json, weak points and all. */
export function libraryBib(papers: readonly LightkonePaper[]): string {
  return papers
    .filter(({ trashed }) => !trashed)
    .map(entryOf)
    .join("\n");
}

function entryOf(paper: LightkonePaper): string {
  const text = (value: unknown): string => (typeof value === "string" ? value : (textOf(value) ?? ""));
  const escaped = (value: unknown): string => text(value).replace(/\\?([&%#])/g, "\\$1");
  const stored = isObject(paper.fields) ? paper.fields : {};
  const venue = ["inproceedings", "incollection"].includes(text(paper.type)) ? "booktitle" : "journal";
  const authors = textsOf(paper.authors).map((name) => (name.includes(",") || name === "others" ? name : `{${name}}`));
  const values = {
    title: `{${escaped(paper.title)}}`,
    author: authors.join(" and "),
    year: paper.year,
    [venue]: stored[venue] ? "" : escaped(paper.venue),
    doi: paper.doi,
    eprint: paper.arxiv,
    archiveprefix: paper.arxiv ? "arXiv" : "",
    url: paper.url,
    abstract: escaped(paper.abstract),
    keywords: textsOf(paper.tags).join(";"),
    file: paper.file,
  };
  const fields = [...Object.entries(values), ...Object.entries(stored)].filter(
    ([name, value]) => text(value) !== "" && !name.startsWith("lightkone-"),
  );
  const width = Math.max(...fields.map(([name]) => name.length));
  const lines = fields.map(([name, value]) => `  ${name.padEnd(width)} = {${text(value)}}`);
  return `@${text(paper.type) || "misc"}{${text(paper.key)},\n${lines.join(",\n")}\n}\n`;
}

/** A work's details as a paper holds them, with undefined for what is not known. */
export function paperDetails({
  work,
  fields,
}: Citable): LightkonePaper & { fields: Record<string, string | undefined> } {
  const tex = (text: string | null): string | undefined => texOf(text ?? "") || undefined;
  const wholeName = (stored: string): string => (stored === "et al." ? "others" : stored.replace(/^\{(.*)\}$/, "$1"));
  return {
    type: work.entryType ?? "misc",
    title: work.title ?? "",
    authors: storedAuthors(work).map(wholeName),
    year: work.year ?? undefined,
    venue: work.venue ?? undefined,
    abstract: work.abstract ?? undefined,
    doi: work.doi ?? undefined,
    arxiv: work.arxiv ?? undefined,
    url: work.url ?? undefined,
    tags: work.keywords,
    fields: {
      ...fields,
      editor: bibtexNames(work.editors, false, false) || fields.editor,
      volume: tex(work.volume) ?? fields.volume,
      number: tex(work.issue) ?? fields.number,
      pages: pageRange(work.pages ?? "") || fields.pages,
      publisher: tex(work.publisher) ?? fields.publisher,
      isbn: tex(work.isbn) ?? fields.isbn,
      pmid: tex(work.pmid) ?? fields.pmid,
    },
  };
}
