import type { Entry } from "../../formats/bibliography";
import { isObject, listOf, textOf } from "../../formats/records/json";
import type { ZoteroClient } from "../../services/zotero";
import type { Task } from "../../task";
import type { Library } from "./scopes";

const KEYS_PER_CALL = 500;

/** Before Zotero 8 had a field for them, only Better BibTeX knew the keys that were not pinned. */
export async function addBetterBibtexKeys(
  client: ZoteroClient,
  library: Library,
  entries: Entry[],
  task: Task,
): Promise<void> {
  const keyless = entries.filter(({ key }) => key === null);
  const prefix = keyless.length > 0 ? await prefixOf(client, library) : null;
  if (prefix === null) return;
  for (let start = 0; start < keyless.length; start += KEYS_PER_CALL) {
    await task.step("Reading citation keys", start, keyless.length);
    const batch = keyless.slice(start, start + KEYS_PER_CALL);
    const keys = await client.betterBibtex(
      "item.citationkey",
      batch.map(({ id }) => `${prefix}${id}`),
    );
    if (!isObject(keys)) return;
    for (const entry of batch) entry.key = textOf(keys[`${prefix}${entry.id}`]) ?? null;
  }
}

/** Better BibTeX knows a group by its number on this computer, which is not the group's id. */
async function prefixOf(client: ZoteroClient, library: Library): Promise<string | null> {
  if (!library.isGroup) return "";
  const known = listOf(await client.betterBibtex("user.groups")).filter(isObject);
  const id = textOf(known.find(({ name }) => name === library.name)?.id);
  return id === undefined ? null : `${id}:`;
}
