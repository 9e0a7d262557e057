import type { Bibliography, Entry } from "../../formats/bibliography";
import { isObject, textOf } from "../../formats/records/json";
import { fileEntry, pathOf } from "../../formats/records/values";
import type { ZoteroClient, ZoteroObject } from "../../services/zotero";
import type { Task } from "../../task";
import { groupBy } from "../../text/collections";
import { addAnnotations, addNotes } from "./children";
import { addBetterBibtexKeys } from "./citation-keys";
import { entryOfItem } from "./item";
import type { Scope } from "./scopes";

export interface Fetched {
  scope: Scope;
  bibliography: Bibliography;
  /** In bytes, by path, for the PDFs whose size Zotero gives. */
  sizes: Map<string, number>;
  /** Notes and files that belong to no item, and are left out. */
  strays: number;
}

type Children = Map<string | undefined, ZoteroObject[]>;

const CHILD_TYPES = ["note", "attachment", "annotation"];
/** Up to this many parents are asked one by one, which is quicker than reading the children of a large library. */
const FEW = 100;

const isOfType =
  (...types: string[]) =>
  ({ data }: ZoteroObject): boolean =>
    types.includes(textOf(data.itemType) ?? "");
const isKept = ({ data }: ZoteroObject): boolean => !data.deleted;

/** Reads the papers of a scope with their notes, highlights and the places of their PDFs. It writes nothing. */
export async function fetchScope(client: ZoteroClient, scope: Scope, task: Task): Promise<Fetched> {
  const { library } = scope;
  const top = await topItems(client, scope, task);
  const items = top.filter((item) => !isOfType(...CHILD_TYPES)(item));
  const childrenOf = (parents: ZoteroObject[], types: string[], label: string): Promise<Children> =>
    fetchChildren(client, scope, parents, types, { task, label });
  const children = await childrenOf(items, ["note", "attachment"], "Reading notes and attachments");
  const under = (item: ZoteroObject, type: string): ZoteroObject[] =>
    children.get(item.key)?.filter(isOfType(type)) ?? [];
  const attachments = items.flatMap((item) => under(item, "attachment"));
  const annotations = await childrenOf(attachments, ["annotation"], "Reading highlights");

  const folders = new Map(library.collections.map(({ key, folder }) => [key, folder]));
  const sizes = new Map<string, number>();
  const entries: Entry[] = [];
  for (const item of items) {
    await task.step("Reading papers", entries.length, items.length);
    const entry = entryOfItem(item, folders);
    addNotes(entry, under(item, "note"));
    for (const attachment of under(item, "attachment")) {
      const { file, size } = await pdfOf(client, scope, attachment);
      if (file !== null) entry.files.push(file);
      if (file !== null && size !== null) sizes.set(file, size);
      addAnnotations(entry, annotations.get(attachment.key) ?? [], file);
    }
    entries.push(entry);
  }
  await addBetterBibtexKeys(client, library, entries, task);
  const bibliography: Bibliography = { entries: [], lost: [] };
  for (const entry of entries) fileEntry(bibliography, entry);
  return { scope, bibliography, sizes, strays: top.length - items.length };
}

async function topItems(client: ZoteroClient, { library, collection }: Scope, task: Task): Promise<ZoteroObject[]> {
  const within = library.collections.filter(({ lineage }) => collection && lineage.includes(collection.key));
  const places = collection ? within.map(({ key }) => `${library.path}/collections/${key}`) : [library.path];
  const items = new Map<string, ZoteroObject>();
  for (const place of places) {
    for (const item of await client.list(`${place}/items/top`, { task, label: "Reading Zotero" }))
      items.set(item.key, item);
  }
  return [...items.values()].filter(isKept);
}

/** Zotero lists annotations only when they are asked for by type. */
async function fetchChildren(
  client: ZoteroClient,
  { library, collection }: Scope,
  parents: ZoteroObject[],
  types: string[],
  progress: { task: Task; label: string },
): Promise<Children> {
  const filter = `?itemType=${encodeURIComponent(types.join(" || "))}`;
  const lists: ZoteroObject[][] = [];
  if (parents.length > (collection ? FEW : 0)) {
    lists.push(await client.list(`${library.path}/items${filter}`, progress));
  } else {
    for (const { key } of parents) {
      await progress.task.step(progress.label, lists.length, parents.length);
      lists.push(await client.list(`${library.path}/items/${key}/children${filter}`));
    }
  }
  return groupBy(
    lists
      .flat()
      .filter(isKept)
      .filter(isOfType(...types)),
    ({ data }) => textOf(data.parentItem),
  );
}

/** A stored file has its address and size in the reply. A linked one may be relative to a folder that only Zotero knows. */
async function pdfOf(
  client: ZoteroClient,
  { library }: Scope,
  { key, data, links }: ZoteroObject,
): Promise<{ file: string | null; size: number | null }> {
  if (data.contentType !== "application/pdf" || data.linkMode === "linked_url") return { file: null, size: null };
  const { href, length } = isObject(links.enclosure) ? links.enclosure : { href: null, length: null };
  const address =
    typeof href === "string" && href.startsWith("file:") ? href : await client.fileAddress(library.path, key);
  return { file: address && pathOf(address), size: typeof length === "number" ? length : null };
}
