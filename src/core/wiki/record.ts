import { applySplices } from "../markdown/splice";
import { type Fence, structureOf, swallowsFence } from "../markdown/structure";
import { setYaml } from "../markdown/yaml/edit";
import { type YamlMap, type YamlReading, asList, asMap, asText, asTexts, isMap, readYaml } from "../markdown/yaml/read";
import { yamlLines } from "../markdown/yaml/write";
import { Refusal } from "../refusal";
import { shortHash } from "../text/hash";
import { appendParagraph, lineFinder, withEndingsOf } from "../text/lines";
import type { Completeness } from "./sources/work";

/** The language of the fence that holds a page's bookkeeping. */
export const RECORD_LANGUAGE = "litwiki-record";

export interface CopyRecord {
  /** The name of the file that the `copies` property links to. */
  file: string;
  /** For a clip, the name of the file beside it that holds the exact bytes. */
  original: string | null;
  sha256: string;
  /** Short hashes of the words in the exact bytes and in the file to read. They tell annotated from altered. */
  words: string | null;
  readable: string | null;
  holds: Completeness;
  /** How many a PDF has, once it has been read. */
  pages?: number | null;
  version: string | null;
  /** The address or file name that it came from. */
  from: string | null;
  added: string | null;
}

/** The slugs of terms, by axis. */
export type SlugsByAxis = Record<string, string[]>;

/** What an import last brought from one origin. It is the base of the next three-way merge. */
export interface ImportRecord {
  /** A bibliography's file name, or "zotero". */
  from: string;
  /** A short hash of the file's folder, which tells it from other files of that name. */
  at?: string;
  /** What the work is called there. */
  id: string | null;
  /** A short hash of each value that arrived, by field; for a set, one for each member. */
  base: Record<string, string[]>;
}

export interface SourceRecord {
  metadataFrom: string | null;
  /** Properties that the user typed. Nothing that arrives later changes them. */
  typed: string[];
  provisionalKey: boolean;
  formerKeys: string[];
  /** Keys that it has elsewhere and could not be given here. Unlike a former key, one may be another work's. */
  arrivalKeys: string[];
  /** Identifiers, such as "doi:…", that a work merged into this one had. They still find it. */
  otherIds: string[];
  /** BibTeX fields that have no property, as they were written. */
  bibtex: Record<string, string>;
  imports: ImportRecord[];
  /** Short hashes of titles that were corrected, by which a second arrival is still recognised. */
  formerTitles: string[];
  /** A short hash of the gist as it was generated. While it matches, the gist is not the user's. */
  gist: string | null;
  copies: CopyRecord[];
  /** Terms that have been applied once. One that is no longer in its property was removed, and stays so. */
  applied: SlugsByAxis;
  /** Terms found in the text of a copy but not in the title, keywords or abstract. */
  mentions: SlugsByAxis;
  /** Keys of works that look the same but are not. */
  distinct: string[];
}

export function readRecord(text: string): YamlReading {
  const fence = recordFence(text);
  if (!fence) return { values: {}, problem: null };
  const { values, problem } = readYaml(text.slice(fence.content.from, fence.content.to));
  return { values, problem: problem && { ...problem, line: problem.line + lineFinder(text)(fence.from) } };
}

/** Sets entries of the record, and leaves those it does not know. An empty value removes its entry. */
export function setRecord(text: string, changes: YamlMap): string {
  const fence = recordFence(text);
  if (!fence) {
    // Such a page's record is not found, and a second one would be lost behind it once the page is corrected.
    if (/^[^\r\n]*\r(?!\n)/.test(text)) throw new Refusal("its lines end in a carriage return alone");
    if (swallowsFence(text, RECORD_LANGUAGE)) throw new Refusal("it has a code block that is never closed");
    const rendered = renderRecord(changes);
    const extended = rendered === "" ? text : appendParagraph(text, rendered);
    if (rendered !== "" && !recordFence(extended)) throw new Refusal("it has a code block that is never closed");
    return extended;
  }
  const before = text.slice(fence.content.from, fence.content.to);
  const after = Object.entries(changes).reduce((yaml, [name, value]) => setYaml(yaml, [name], pruned(value)), before);
  return applySplices(text, [{ ...fence.content, insert: before === "" ? withEndingsOf(text, after) : after }]);
}

export function renderRecord(entries: YamlMap): string {
  const values = pruned(entries);
  return isMap(values) ? `\`\`\`${RECORD_LANGUAGE}\n${yamlLines(values)}\`\`\`` : "";
}

export function sourceRecordFrom(values: YamlMap): SourceRecord {
  return {
    metadataFrom: asText(values.metadata_from),
    typed: asTexts(values.typed),
    provisionalKey: values.provisional_key === "true",
    formerKeys: asTexts(values.former_keys),
    arrivalKeys: asTexts(values.arrival_keys),
    otherIds: asTexts(values.other_ids),
    bibtex: mapValues(values.bibtex, (value) => asText(value) ?? ""),
    imports: asList(values.imports).map((stored) => new StoredImport(asMap(stored))),
    formerTitles: asTexts(values.former_titles),
    gist: asText(values.gist),
    copies: values.copies === undefined ? [] : asList(values.copies).map(asMap).flatMap(copyFrom),
    applied: mapValues(values.applied, asTexts),
    mentions: mapValues(values.mentions, asTexts),
    distinct: asTexts(values.distinct),
  };
}

export function recordFence(text: string): Fence | undefined {
  if (!text.includes(RECORD_LANGUAGE)) return undefined;
  return structureOf(text).fences.find(({ language }) => language === RECORD_LANGUAGE);
}

function copyFrom(copy: YamlMap): CopyRecord[] {
  const file = asText(copy.file);
  const sha256 = asText(copy.sha256);
  if (file === null || sha256 === null) return [];
  const holds = copy.holds === "partial" || copy.holds === "empty" ? copy.holds : "full";
  return [
    {
      file,
      original: asText(copy.original),
      holds,
      pages: Number(asText(copy.pages)) || null,
      version: asText(copy.version),
      from: asText(copy.from),
      added: asText(copy.added),
      sha256,
      words: asText(copy.words),
      readable: asText(copy.readable),
    },
  ];
}

/** Stays the same when a text is highlighted, reflowed or saved with other line endings. */
export function wordsHash(text: string): string {
  return shortHash(text.replace(/[\s*=_\ufeff]+/g, ""));
}

/** Every imported work has a base, and few commands need it, so it is read on first use. A spread leaves it out. */
class StoredImport implements ImportRecord {
  readonly from: string;
  readonly at?: string;
  readonly id: string | null;
  /** Such as "title=1a2b3c keywords=4d5e6f,7a8b9c". */
  readonly #line: string;
  #base: ImportRecord["base"] | undefined;

  constructor({ from, at, id, base }: YamlMap) {
    this.from = asText(from) ?? "";
    this.at = asText(at) ?? undefined;
    this.id = asText(id);
    this.#line = asText(base) ?? "";
  }

  get base(): ImportRecord["base"] {
    return (this.#base ??= baseFrom(this.#line));
  }
}

function baseFrom(line: string): ImportRecord["base"] {
  const fields = line.split(" ").map((field) => field.split("="));
  return Object.fromEntries(
    fields.flatMap(([name = "", list]) => (list === undefined ? [] : [[name, list.split(",")]])),
  );
}

export function storedImport({ from, at, id, base }: ImportRecord): YamlMap {
  const fields = Object.entries(base).filter(([, hashes]) => hashes.length > 0);
  return { from, at: at ?? null, id, base: fields.map(([name, hashes]) => `${name}=${hashes.join()}`).join(" ") };
}

function mapValues<T>(map: unknown, read: (value: unknown) => T): Record<string, T> {
  return isMap(map) ? Object.fromEntries(Object.entries(map).map(([name, value]) => [name, read(value)])) : {};
}

/** The value without its empty parts; undefined when nothing is left. */
function pruned(value: unknown): unknown {
  if (Array.isArray(value))
    return value.length > 0 ? value.map((item) => pruned(item) ?? (item as unknown)) : undefined;
  if (!isMap(value)) return value === null || value === false || value === "" ? undefined : value;
  const entries = Object.entries(value).map(([key, inner]) => [key, pruned(inner)] as const);
  const kept = entries.filter(([, inner]) => inner !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}
