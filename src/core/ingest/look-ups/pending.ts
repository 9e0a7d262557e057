import { inertLine, unescaped } from "../../markdown/inert";
import { type WorkRequest, requestOf } from "../../resolve/requests";
import { decodeText } from "../../text/decode";
import { withEndingsOf } from "../../text/lines";
import { joinPath } from "../../text/paths";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";

export const PENDING_NOTE = "Pending look-ups.md";

const MARK = /^type: pending-look-ups\r?$/m;
const OPENING = `---
type: pending-look-ups
---

These could not be looked up. Ingesting the inbox tries them again. Delete a line to give it up.

`;
const ITEM = /^[-*] +(\S.*)(?:\r?\n|$)/gm;

/** Null for any file but the note itself, in its place: no other file may cause a request. */
export async function pendingRequests(draft: WikiDraft, wiki: Wiki, path: string): Promise<WorkRequest[] | null> {
  const text = path === placeIn(wiki) ? await noteAt(draft, path) : null;
  return text === null ? null : [...text.matchAll(ITEM)].map(([, item = ""]) => requestIn(item));
}

/** Lists the waiting requests and strikes the settled ones. False when another file has the note's name. */
export async function updatePending(
  draft: WikiDraft,
  wiki: Wiki,
  waiting: readonly string[],
  settled: ReadonlySet<string>,
): Promise<boolean> {
  const path = placeIn(wiki);
  const before = await noteAt(draft, path);
  if (before === null && draft.isTaken(path)) return false;
  const listed = new Set<string>();
  const kept = (before ?? OPENING).replace(ITEM, (line, item: string) => {
    const { text } = requestIn(item);
    listed.add(text);
    return settled.has(text) ? "" : line;
  });
  const added = waiting.flatMap((text) => (listed.has(text) ? [] : [`- ${inertLine(text)}\n`])).join("");
  const after = kept + withEndingsOf(kept, added === "" || kept.endsWith("\n") ? added : `\n${added}`);
  const isBare = after.replace(/\r/g, "").trim() === OPENING.trim();
  if (before === null) {
    if (!isBare) draft.create(path, after);
  } else if (isBare) await draft.trash(path);
  else await draft.edit(path, () => after);
  return true;
}

function placeIn({ settings }: Wiki): string {
  return joinPath(settings.paths.inbox, PENDING_NOTE);
}

async function noteAt(draft: WikiDraft, path: string): Promise<string | null> {
  const bytes = await draft.bytes(path);
  const text = bytes && decodeText(bytes);
  return text?.startsWith("---") && MARK.test(text.slice(0, Math.max(0, text.indexOf("\n---")))) ? text : null;
}

function requestIn(item: string): WorkRequest {
  return requestOf(unescaped(item));
}
