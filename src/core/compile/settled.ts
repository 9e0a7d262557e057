import type { Cache } from "../ports";
import { memoised } from "../text/collections";
import { numberHash } from "../text/hash";
import { isInside } from "../text/paths";
import type { Wiki } from "../wiki/wiki";
import type { WikiDraft } from "../wiki/wiki-draft";

/** Work over the whole wiki that usually finds nothing to do. */
export type Pass = "regeneration" | "blocks";

/** Whether a pass found nothing to do when this program last made it over these very files. */
export async function isSettled(draft: WikiDraft, pass: Pass): Promise<boolean> {
  const state = await stateOf(draft);
  return state !== null && (await draft.host.cache.get(`settled-${pass}`)) === state;
}

/** Call when a pass found nothing to do. It does nothing for a draft with changes, whose files have no stamps yet. */
export async function markSettled(draft: WikiDraft, pass: Pass): Promise<void> {
  const state = await stateOf(draft);
  if (state !== null) await draft.host.cache.set(`settled-${pass}`, state);
}

/** For work that changes what a pass would find without changing a file. */
export function unsettle(cache: Cache, pass: Pass): Promise<void> {
  return cache.set(`settled-${pass}`, null);
}

async function stateOf(draft: WikiDraft): Promise<string | null> {
  return draft.changes().length > 0 ? null : `${draft.host.device.program} ${printOf(await draft.wiki())}`;
}

/** The terms are taken in whole, since they may come from a file outside the wiki. */
const printOf = memoised(({ files, settings: { paths }, vocabulary, folder }: Wiki): string => {
  const stamps = [...files.values()].flatMap(({ path, stamp }) =>
    path === paths.log || isInside(path, paths.inbox) ? [] : `${path} ${stamp}`,
  );
  // One hash of 32 bits for every few files makes a chance match out of the question, at a fraction of SHA-256's cost.
  const parts = Array.from({ length: Math.ceil(stamps.length / 64) }, (_, at) =>
    stamps.slice(at * 64, at * 64 + 64).join("\n"),
  );
  return [folder, JSON.stringify([vocabulary.complete, vocabulary.terms]), ...parts].map(numberHash).join();
});
