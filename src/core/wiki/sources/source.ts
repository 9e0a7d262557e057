import { asText } from "../../markdown/yaml/read";
import { memoised } from "../../text/collections";
import { compareText } from "../../text/fold";
import { shortened } from "../../text/wording";
import { foreignWork } from "../foreign/details";
import type { Page } from "../page";
import { type SourceRecord, sourceRecordFrom } from "../record";
import { removalOf } from "../standing/removal";
import { noteLabel } from "./own-note";
import { workFromProperties } from "./properties";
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
  /** Also while it is retracted from the wiki, whatever its properties say. */
  isTrashed: boolean;
  /** The page was made by another tool or by hand, and keeps its own conventions. */
  isAdopted: boolean;
}

/** A page is a source because it has a citekey, wherever it lies. The record holds it when the properties cannot. */
export const sourceOf = memoised((page: Page): Source | null => {
  const key = (asText(page.properties.citekey) ?? asText(page.record.citekey))?.replace(/^@(?=.)/, "");
  // A template has a placeholder for its key.
  if (key === undefined || /^(\{\{|<%)/.test(key)) return null;
  return new SourcePage(key, page);
});

/** Most commands look closely at a few of the thousands of works, so the details are read on first use. */
class SourcePage implements Source {
  readonly path: string;
  readonly isTrashed: boolean;
  readonly isAdopted: boolean;
  #work: Work | undefined;
  #record: SourceRecord | undefined;
  #label: string | undefined;

  constructor(
    readonly key: string,
    readonly page: Page,
  ) {
    this.path = page.path;
    this.isTrashed = (asText(page.properties.trashed) ?? "false") !== "false" || removalOf(this) !== null;
    this.isAdopted = page.record.adopted !== undefined;
  }

  get record(): SourceRecord {
    return (this.#record ??= sourceRecordFrom(this.page.record));
  }

  get work(): Work {
    if (this.#work) return this.#work;
    const { page } = this;
    const work = this.isAdopted ? foreignWork(page, this.record.typed) : workFromProperties(page.properties);
    if (!this.isAdopted) work.abstract = page.abstract || null;
    work.title ??= page.heading;
    return (this.#work = work);
  }

  get label(): string {
    return (this.#label ??= this.page.record.captured
      ? `${noteLabel(this.page)}: ${shortened(this.work.title ?? this.key, 40)}`
      : shortCitation(this.work, this.key));
  }
}

/** Newest first, and undated works last. */
export function byYear(a: Source, b: Source): number {
  return (b.work.year ?? 0) - (a.work.year ?? 0) || compareText(a.key, b.key);
}

/** A work's identifiers, as "doi:…", "arxiv:…" and "pmid:…" in lower case. */
export function identifiersOf({ doi, arxiv, pmid }: Work): string[] {
  return Object.entries({ doi, arxiv, pmid }).flatMap(([kind, id]) => (id ? [`${kind}:${id.toLowerCase()}`] : []));
}
