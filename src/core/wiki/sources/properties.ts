import { targetOf } from "../../markdown/links";
import type { PropertyChanges } from "../../markdown/properties";
import { type YamlMap, asList, asMap, asText, asTexts } from "../../markdown/yaml/read";
import { normaliseDoi, parseArxiv } from "../../text/identifiers";
import { parsePerson } from "./people";
import type { Person, Work } from "./work";

/** The fields of a work that are properties of its page, in the order in which they are written. */
export const PROPERTY_OF_FIELD = {
  entryType: "entry_type",
  title: "title",
  authors: "authors",
  editors: "editors",
  year: "year",
  date: "date",
  venue: "venue",
  volume: "volume",
  issue: "issue",
  pages: "pages",
  publisher: "publisher",
  isbn: "isbn",
  doi: "doi",
  arxiv: "arxiv",
  pmid: "pmid",
  url: "url",
  keywords: "keywords",
} as const;

export type PropertyField = keyof typeof PROPERTY_OF_FIELD;
export const PROPERTY_FIELDS = Object.keys(PROPERTY_OF_FIELD) as PropertyField[];

/** Properties that link one work to another. */
export const RELATIONS = ["extends", "contradicts", "supersedes", "related", "via"] as const;
export type Relation = (typeof RELATIONS)[number];

/** Names that the page format or Obsidian gives a meaning to. docs/reference/format.md describes each. */
export const BUILT_IN_PROPERTIES: ReadonlySet<string> = new Set([
  ...Object.values(PROPERTY_OF_FIELD),
  ...RELATIONS,
  ...["type", "citekey", "copies", "created", "updated", "status", "axis", "slug", "axes", "include", "rejected"],
  ...["openalex", "zbmath", "language", "file", "cites", "venues", "in_collections"],
  ...["read", "read_parts", "read_on", "set_aside", "set_aside_on", "starred", "folders", "projects", "trashed"],
  ...["note_kind", "captured_from", "research_profile_links"],
  ...["tags", "aliases", "cssclasses", "publish", "permalink"],
]);

export function workProperties(work: Partial<Work>): PropertyChanges {
  const people = { authors: storedAuthors(work), editors: work.editors?.map(storedName) };
  const properties: PropertyChanges = {};
  for (const field of PROPERTY_FIELDS) {
    if (work[field] === undefined) continue;
    const value = field === "authors" || field === "editors" ? people[field] : work[field];
    properties[PROPERTY_OF_FIELD[field]] = value ?? null;
  }
  return properties;
}

/** Reads what is there leniently, since people edit these by hand. */
export function workFromProperties(values: YamlMap): Work {
  const doi = asText(values.doi);
  const arxiv = asText(values.arxiv);
  const { authors, etAl } = authorsFrom(namesIn(values.authors));
  return {
    entryType: asText(values.entry_type),
    title: asText(values.title),
    authors,
    etAl,
    editors: namesIn(values.editors).map(personFrom),
    date: /^\d{4}-\d\d(-\d\d)?/.exec(asText(values.date) ?? "")?.[0] ?? null,
    publisher: asText(values.publisher),
    isbn: asText(values.isbn),
    year: Number(/\b\d{4}\b/.exec(asText(values.year) ?? "")?.[0]) || null,
    venue: asText(values.venue),
    volume: asText(values.volume),
    issue: asText(values.issue),
    pages: asText(values.pages),
    doi: doi && normaliseDoi(doi),
    arxiv: arxiv && (parseArxiv(arxiv)?.id ?? null),
    pmid: asText(values.pmid),
    url: asText(values.url),
    abstract: null,
    keywords: asTexts(values.keywords),
    references: [],
  };
}

const ET_AL = "et al.";

/** The names of the authors, ending in "et al." when the list is cut short. */
export function storedAuthors({ authors = [], etAl }: Partial<Work>): string[] {
  return [...authors.map(storedName), ...(etAl && authors.length > 0 ? [ET_AL] : [])];
}

export function authorsFrom(names: readonly string[]): Pick<Work, "authors" | "etAl"> {
  const named = names.filter((name) => !/^(et\.? al\.?|others)$/i.test(name));
  return { authors: named.map(personFrom), etAl: named.length < names.length };
}

function namesIn(value: unknown): string[] {
  const names: string[] = [];
  for (const person of asList(value)) names.push(...asTexts(asMap(person).name ?? person));
  return names.map(targetOf);
}

/** "Family, Given", or braces around an organisation. A family name of several words keeps its comma even alone. */
export function storedName({ family, given, organisation }: Person): string {
  if (organisation) return `{${family}}`;
  return given === "" && !family.includes(" ") ? family : `${family}, ${given}`.trimEnd();
}

export function personFrom(stored: string): Person {
  const name = stored.trim();
  if (/^\{.*\}$/.test(name)) return { family: name.slice(1, -1), given: "", organisation: true };
  const comma = name.indexOf(",");
  if (comma > 0) return { family: name.slice(0, comma).trim(), given: name.slice(comma + 1).trim() };
  return name.includes(" ") ? parsePerson(name) : { family: name, given: "" };
}
