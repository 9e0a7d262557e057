import { textOf } from "../../formats/records/json";
import { Refusal } from "../../refusal";
import type { ZoteroClient, ZoteroObject } from "../../services/zotero";
import { compareText, fold } from "../../text/fold";
import { oneLine } from "../../text/lines";
import { listed } from "../../text/wording";

interface Collection {
  key: string;
  /** Such as "Thesis/Chapter 2". */
  folder: string;
  /** Its own key and those of the collections above it. */
  lineage: string[];
}

export interface Library {
  name: string;
  /** Where the API has it, such as "groups/12". */
  path: string;
  isGroup: boolean;
  collections: Collection[];
}

/** What to import: a whole library, or one collection with those below it. */
export interface Scope {
  library: Library;
  collection: Collection | null;
}

const NAMES_OFFERED = 8;

/** The user's own library, then their groups. */
export async function fetchLibraries(client: ZoteroClient): Promise<Library[]> {
  const collections = async (path: string): Promise<Collection[]> => treeOf(await client.list(`${path}/collections`));
  const libraries = [
    { name: "My Library", path: "users/0", isGroup: false, collections: await collections("users/0") },
  ];
  for (const { key, data } of await client.list("users/0/groups")) {
    const path = `groups/${key}`;
    libraries.push({ name: textOf(data.name) ?? key, path, isGroup: true, collections: await collections(path) });
  }
  return libraries;
}

/** A collection in the trash takes those below it along. */
function treeOf(objects: ZoteroObject[]): Collection[] {
  const byKey = new Map(objects.map((object) => [object.key, object]));
  const collections = objects.flatMap((object) => {
    const lineage: ZoteroObject[] = [];
    for (let at: ZoteroObject | undefined = object; at && !lineage.includes(at);) {
      lineage.unshift(at);
      at = byKey.get(textOf(at.data.parentCollection) ?? "");
    }
    if (lineage.some(({ data }) => data.deleted)) return [];
    const names = lineage.map(({ key, data }) => oneLine(textOf(data.name) ?? key).replace(/\//g, "-"));
    return [{ key: object.key, folder: names.join("/"), lineage: lineage.map(({ key }) => key) }];
  });
  const order = ({ folder }: Collection): string => fold(folder).replace(/\//g, "\t");
  return collections.sort((a, b) => compareText(order(a), order(b)));
}

export function scopesOf(libraries: readonly Library[]): Scope[] {
  return libraries.flatMap((library) => [null, ...library.collections].map((collection) => ({ library, collection })));
}

export function scopeName({ library, collection }: Scope): string {
  return collection?.folder ?? library.name;
}

/** A group goes by its name or id, and a collection by its name, its path or its key. */
export function findScope(libraries: readonly Library[], names: { group?: string; collection?: string }): Scope {
  const { group, collection } = names;
  const candidates = libraries.filter(({ isGroup }) => isGroup === (group !== undefined));
  const library = theOne("group", group ?? "My Library", candidates, ({ name, path }) => [name, path.split("/")[1]]);
  if (collection === undefined) return { library, collection: null };
  const namesOf = ({ folder, key }: Collection): (string | undefined)[] => [folder, key, folder.split("/").at(-1)];
  return { library, collection: theOne("collection", collection, library.collections, namesOf) };
}

/** `namesOf` gives the full name, the id, and then any short name. */
function theOne<T>(kind: string, wanted: string, items: readonly T[], namesOf: (item: T) => (string | undefined)[]): T {
  const spellings = [wanted, wanted.replace(/\//g, "-")].map((text) => fold(text.trim()));
  const by = (index: number): T[] => items.filter((item) => spellings.includes(fold(namesOf(item)[index] ?? "\n")));
  const found = [0, 1, 2].map(by).find((matches) => matches.length > 0) ?? [];
  if (found.length === 1) return found[0] as T;
  if (found.length > 1) {
    const choices = found.map((item) => `“${namesOf(item)[0]}” (${namesOf(item)[1]})`);
    throw new Refusal(`More than one ${kind} is called “${wanted}”. Give ${listed(choices, "or")}.`);
  }
  const offered = items.slice(0, NAMES_OFFERED).map((item) => `“${namesOf(item)[0]}”`);
  const more = items.length > NAMES_OFFERED ? [`${items.length - NAMES_OFFERED} more`] : [];
  throw new Refusal(`Zotero has no ${kind} “${wanted}”. It has ${listed([...offered, ...more]) || "none"}.`);
}
