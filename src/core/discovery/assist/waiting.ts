import { asList, asMap } from "../../markdown/yaml/read";
import type { Cache } from "../../ports";
import { memoised } from "../../text/collections";
import type { Proposal } from "./proposal";

// Proposals wait in the cache, on this device. One that is lost can be made again, and no page has changed.

export type Waiting = Pick<Proposal, "id" | "kind" | "title" | "basis" | "isLight">;

const LIST = "waiting-1";

const turns = memoised<Cache, { last: Promise<unknown> }>(() => ({ last: Promise.resolve() }));

/** Oldest first. */
export async function listWaiting(cache: Cache): Promise<Waiting[]> {
  return asList(await cache.get(LIST)).filter((entry): entry is Waiting => typeof asMap(entry).title === "string");
}

export async function readWaiting(cache: Cache, id: string): Promise<Proposal | null> {
  const stored = await cache.get(`${LIST}-${id}`);
  return asMap(stored).id === id && Array.isArray(asMap(stored).items) ? (stored as Proposal) : null;
}

export async function addWaiting(cache: Cache, proposals: readonly Proposal[]): Promise<void> {
  for (const proposal of proposals) await cache.set(`${LIST}-${proposal.id}`, proposal);
  const added = proposals.map(({ id, kind, title, basis, isLight }) => ({ id, kind, title, basis, isLight }));
  await relist(cache, new Set(added.map(({ id }) => id)), added);
}

export async function dropWaiting(cache: Cache, ids: readonly string[]): Promise<void> {
  await relist(cache, new Set(ids), []);
  for (const id of ids) await cache.set(`${LIST}-${id}`, null);
}

/** In turn, since several requests of a batch may end at once. */
function relist(cache: Cache, gone: ReadonlySet<string>, added: readonly Waiting[]): Promise<unknown> {
  const turn = turns(cache);
  return (turn.last = turn.last.then(async () => {
    await cache.set(LIST, [...(await listWaiting(cache)).filter(({ id }) => !gone.has(id)), ...added]);
  }));
}
