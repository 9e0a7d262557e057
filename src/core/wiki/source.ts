import { asText } from "../markdown/yaml/read";
import { memoised } from "../text/collections";
import { compareText } from "../text/fold";
import { foreignWork } from "./foreign/details";
import type { Page } from "./page";
import { type SourceRecord, sourceRecordFrom } from "./record";
import { workFromProperties } from "./source-properties";
import { type Work, shortCitation } from "./work";

/** The page of one work. */
export interface Source {
  key: string;
  path: string;
  page: Page;
  /** Without its references, which are read from the page when needed. */
  work: Work;
  record: SourceRecord;
  /** Such as "Vale et al. 2021". */
  label: string;
  isTrashed: boolean;
  /** The page was made by another tool or by hand, and keeps its own conventions. */
  isAdopted: boolean;
}

/** A page is a source because it has a citekey, wherever it lies. The record holds it when the properties cannot. */
export const sourceOf = memoised((page: Page): Source | null => {
  const key = (asText(page.properties.citekey) ?? asText(page.record.citekey))?.replace(/^@(?=.)/, "");
  // A template has a placeholder for its key.
  if (key === undefined || /^(\{\{|<%)/.test(key)) return null;
  const record = sourceRecordFrom(page.record);
  const isAdopted = page.record.adopted !== undefined;
  const work = isAdopted
    ? foreignWork(page, record.typed)
    : { ...workFromProperties(page.properties), abstract: page.abstract || null };
  const isTrashed = ![null, "false"].includes(asText(page.properties.trashed));
  work.title ??= page.heading;
  return {
    key,
    path: page.path,
    page,
    work,
    record,
    label: shortCitation(work, key),
    isTrashed,
    isAdopted,
  };
});

/** Newest first, and undated works last. */
export function byYear(a: Source, b: Source): number {
  return (b.work.year ?? 0) - (a.work.year ?? 0) || compareText(a.key, b.key);
}

/** A work's identifiers, as "doi:…", "arxiv:…" and "pmid:…" in lower case. */
export function identifiersOf({ doi, arxiv, pmid }: Work): string[] {
  return Object.entries({ doi, arxiv, pmid }).flatMap(([kind, id]) => (id ? [`${kind}:${id.toLowerCase()}`] : []));
}
