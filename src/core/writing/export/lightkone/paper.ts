import { type LightkonePaper, entryOfPaper } from "../../../formats/lightkone";
import { isObject } from "../../../formats/records/json";
import { citableOf, isPrivateField } from "../../../formats/writers/citable";
import { paperDetails } from "../../../formats/writers/lightkone";
import {
  type Base,
  type Values,
  baseOf,
  bibtexName,
  entryValues,
  hashed,
  sourceValues,
} from "../../../intake/ingest/import/base";
import { mergeThreeWays } from "../../../intake/ingest/import/three-way";
import { asText, asTexts } from "../../../markdown/yaml/read";
import { isDate } from "../../../text/dates";
import type { Source } from "../../../wiki/sources/source";

/** Where a paper keeps each value that an import merges: at its top level, or among its BibTeX fields. */
const KEYS: Record<string, string> = {
  ...Object.fromEntries(
    ["title", "authors", "year", "venue", "abstract", "doi", "arxiv", "url", "starred", "trashed", "folders"].map(
      (name) => [name, name],
    ),
  ),
  entry_type: "type",
  keywords: "tags",
};
const FIELDS: Record<string, string> = {
  ...Object.fromEntries(["volume", "pages", "publisher", "isbn", "pmid"].map((name) => [name, name])),
  issue: "number",
  editors: "editor",
};

interface Revision {
  paper: LightkonePaper;
  /** What both sides now agree on, for the next merge in either direction. */
  base: Base;
}

export function newPaper(source: Source, id: string, key: string, today: string): Revision {
  const paper = { id, key, ...paperOf(source, today), added: timeOf(source, "created", today) };
  return { paper, base: baseOf(entryOfPaper(paper)) };
}

/** Takes into a paper what has changed in the wiki since `base`. Where both have changed, the wiki's edit wins. */
export function revisedPaper(paper: LightkonePaper, source: Source, base: Base | null, today: string): Revision {
  const ours = paperOf(source, today);
  const [here, there] = [valuesOf(ours), valuesOf(paper)];
  const { taken, overruled, sets } = mergeThreeWays(there, here, base, [], "all");
  const edited = base ? overruled : editedHere(source).filter((name) => String(here[name]) !== String(there[name]));
  const changed = [...taken, ...edited];
  const revised = { ...paper };
  const fieldNames = [...Object.keys(source.record.bibtex), ...Object.keys(fieldsOf(paper))];
  const fieldNamed = new Map(
    fieldNames.filter((field) => !isPrivateField(field)).map((field) => [bibtexName(field.toLowerCase()), field]),
  );
  for (const name of changed) {
    const [key, field] = [KEYS[name], FIELDS[name] ?? fieldNamed.get(name)];
    if (key) revised[key] = ours[key];
    else if (field) revised.fields = { ...fieldsOf(revised), [field]: fieldsOf(ours)[field.toLowerCase()] };
  }
  for (const [name, members] of Object.entries(sets)) revised[KEYS[name] ?? name] = members;

  const written = baseOf(entryOfPaper(revised));
  // What only lightkone has added to a set stays out of the base, so that the next import still brings it.
  const { keywords = [], folders = [] } = hashed(here);
  const agreed = Object.fromEntries(changed.map((name) => [name, written[name] ?? []]));
  return { paper: revised, base: { ...base, ...agreed, keywords, folders } };
}

export function isChangedSince(base: Base, source: Source, today: string): boolean {
  const now = hashed(valuesOf(paperOf(source, today)));
  return [...Object.keys(KEYS), ...Object.keys(FIELDS)].some((name) => String(now[name]) !== String(base[name]));
}

/** With no base for this library, a value is known to be newer only if it was typed or has left what was imported. */
function editedHere(source: Source): string[] {
  const { imports, typed } = source.record;
  const values = hashed(sourceValues(source));
  return Object.keys(values).filter((name) => {
    const arrived = imports.flatMap(({ base }) => base[name]?.join() ?? []);
    return typed.includes(name) || (arrived.length > 0 && !arrived.includes(String(values[name])));
  });
}

/** Both sides are compared as papers, so that what a paper cannot hold is never taken for an edit. */
function valuesOf(paper: LightkonePaper): Values {
  return entryValues(entryOfPaper(paper));
}

function paperOf(source: Source, today: string): LightkonePaper {
  const { properties } = source.page;
  return {
    ...paperDetails(citableOf(source)),
    folders: asTexts(properties.folders),
    starred: properties.starred === "true" || undefined,
    trashed: source.isTrashed ? timeOf(source, "trashed", today) : undefined,
  };
}

export function fieldsOf({ fields }: LightkonePaper): LightkonePaper {
  return isObject(fields) ? fields : {};
}

function timeOf({ page }: Source, property: string, today: string): string {
  const day = asText(page.properties[property])?.slice(0, 10) ?? "";
  return `${isDate(day) ? day : today}T00:00:00.000Z`;
}
