import type { Cache } from "../ports";
import { printOf } from "../wiki/print";
import type { WikiDraft } from "../wiki/wiki-draft";

/** Work over the whole wiki that usually finds nothing to do. */
type Pass = "regeneration" | "blocks";

/** Whether a pass found nothing to do when this program last made it over pages that differ from these in their notes at most. */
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
