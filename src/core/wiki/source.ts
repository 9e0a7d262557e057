import { asText } from "../markdown/yaml/read";
import { memoised } from "../text/collections";
import { compareText } from "../text/fold";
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
}

/** A page is a source because it has a citekey, wherever it lies. */
export const sourceOf = memoised((page: Page): Source | null => {
  const key = asText(page.properties.citekey);
  if (key === null) return null;
  const work = { ...workFromProperties(page.properties), abstract: page.abstract || null };
  const isTrashed = ![null, "false"].includes(asText(page.properties.trashed));
  work.title ??= page.heading;
  return {
    key,
    path: page.path,
    page,
    work,
    record: sourceRecordFrom(page.record),
    label: shortCitation(work, key),
    isTrashed,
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
