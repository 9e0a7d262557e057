import type { Entry } from "../../../formats/bibliography";
import { asList, asTexts } from "../../../markdown/yaml/read";
import { unique } from "../../../text/collections";
import { quickHash } from "../../../text/hash";
import type { ImportRecord } from "../../../wiki/record";
import { PROPERTY_FIELDS, PROPERTY_OF_FIELD, workProperties } from "../../../wiki/sources/properties";
import type { Source } from "../../../wiki/sources/source";
import type { Work } from "../../../wiki/sources/work";

export type Base = ImportRecord["base"];

/**
 * The values that an import merges, by name: properties, "abstract", and "bib.<field>" for a BibTeX field that has
 * no property. A set has one text for each member. Anything else has one text, or none when it is empty.
 */
export type Values = Record<string, string[]>;

export const BIBTEX_PREFIX = "bib.";
/** These merge member by member. */
export const SETS: readonly string[] = ["keywords", "folders"];
/** These are only ever added to a page, so the base says which have been brought already. */
export const ADDITIONS: readonly string[] = ["notes", "highlights", "files"];

/** Blind to spacing, which does not survive being written to a page and read back. */
export function valueHash(text: string): string {
  return quickHash(text.replace(/\s+/g, "")).slice(-6);
}

export function baseOf(entry: Entry): Base {
  const values = { ...entryValues(entry), notes: entry.notes, highlights: entry.highlights.map(({ id }) => id) };
  return hashed(values);
}

export function hashed(values: Values): Base {
  const filled = Object.entries(values).filter(([, texts]) => texts.length > 0);
  return Object.fromEntries(filled.map(([name, texts]) => [name, unique(texts.map(valueHash))]));
}

export function entryValues({ work, fields, folders, starred, trashed }: Entry): Values {
  return Object.assign(workValues(work, fields), filingValues(folders, starred, Boolean(trashed)));
}

export function sourceValues({ work, record, page, isTrashed }: Source): Values {
  const { folders, starred } = page.properties;
  return Object.assign(workValues(work, record.bibtex), filingValues(asTexts(folders), starred === "true", isTrashed));
}

function filingValues(folders: string[], isStarred: boolean, isTrashed: boolean): Values {
  return { folders, starred: isStarred ? ["true"] : [], trashed: isTrashed ? ["true"] : [] };
}

/** A field's name as the base can hold it. */
export function bibtexName(field: string): string {
  return BIBTEX_PREFIX + field.replace(/[\s=,]/g, "_");
}

function workValues(work: Work, fields: Record<string, string>): Values {
  const properties = workProperties(work);
  const values: Values = { abstract: work.abstract ? [work.abstract] : [] };
  for (const field of PROPERTY_FIELDS) {
    const name = PROPERTY_OF_FIELD[field];
    const texts = asList(properties[name]).map(String).filter(Boolean);
    values[name] = SETS.includes(name) || texts.length < 2 ? texts : [texts.join("; ")];
  }
  for (const [field, text] of Object.entries(fields)) values[bibtexName(field)] = text.trim() === "" ? [] : [text];
  return values;
}
