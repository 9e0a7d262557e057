import { inertLine, unescaped } from "../../../markdown/inert";
import { decodeText } from "../../../text/decode";
import { withEndingsOf } from "../../../text/lines";
import { joinPath } from "../../../text/paths";
import type { Wiki } from "../../../wiki/wiki";
import type { WikiDraft } from "../../../wiki/wiki-draft";
import { type WorkRequest, requestOf } from "../../resolve/requests";

export const PENDING_NOTE = "Pending look-ups.md";

const MARK = /^type: pending-look-ups\r?$/m;
const OPENING = `---
type: pending-look-ups
---

These could not be looked up. Ingesting the inbox tries them again. Delete a line to give it up.

`;
/** With the indented lines below it. */
const ITEM = /^[-*] +(\S.*)(?:\r?\n|$)((?:[ \t]+\S.*(?:\r?\n|$))*)/gm;
const GIVEN_UP = /^#+ Not tried again[ \t]*\r?$/m;
const GIVEN_UP_OPENING = `## Not tried again

These could not be added. To try one again, correct it and move it above this heading.

`;

export type Standing = "waiting" | "done" | "given up";

/** Null for any file but the note itself, in its place: no other file may cause a request. */
export async function pendingRequests(draft: WikiDraft, wiki: Wiki, path: string): Promise<WorkRequest[] | null> {
  const text = path === placeIn(wiki) ? await noteAt(draft, path) : null;
  return text === null ? null : [...halves(text)[0].matchAll(ITEM)].map(([, item = ""]) => requestIn(item));
}

/** What the user wrote below each waiting line, by the text of its request. */
export async function pendingItems(draft: WikiDraft, wiki: Wiki): Promise<Map<string, string[]>> {
  const [open] = halves((await noteAt(draft, placeIn(wiki))) ?? "");
  const items = new Map<string, string[]>();
  for (const [, item = "", below = ""] of open.matchAll(ITEM)) {
    const { text } = requestIn(item);
    const lines = below.split("\n").map((line) => line.trim().replace(/^[-*] +/, ""));
    items.set(text, [...(items.get(text) ?? []), ...lines]);
  }
  return items;
}

/**
 * Lists the waiting requests, strikes those that are done, and moves those that failed for good under a heading of
 * their own, as they were written. False when another file has the note's name.
 */
export async function updatePending(
  draft: WikiDraft,
  wiki: Wiki,
  standings: ReadonlyMap<string, Standing>,
): Promise<boolean> {
  const path = placeIn(wiki);
  const before = await noteAt(draft, path);
  if (before === null && draft.isTaken(path)) return false;
  const [open, closed] = halves(before ?? OPENING);
  const ending = withEndingsOf(open, "\n");
  const ended = (text: string): string => (text.endsWith("\n") ? text : text + ending);
  const [listed, moved] = [new Set<string>(), [] as string[]];
  const kept = open.replace(ITEM, (lines, item: string) => {
    const { text } = requestIn(item);
    const standing = standings.get(text) ?? "waiting";
    listed.add(text);
    if (standing === "given up") moved.push(ended(lines));
    return standing === "waiting" ? lines : "";
  });
  const added = [...standings]
    .filter(([text, standing]) => standing === "waiting" && !listed.has(text))
    .map(([text]) => `- ${inertLine(text)}${ending}`);
  const top = added.length === 0 ? kept : ended(kept) + added.join("");
  const bottom = moved.length === 0 ? closed : ended(closed || withEndingsOf(open, GIVEN_UP_OPENING)) + moved.join("");
  const after = bottom === "" || /\n\r?\n$/.test(top) ? top + bottom : ended(top) + ending + bottom;
  const isBare = [OPENING, OPENING + GIVEN_UP_OPENING].some((bare) => after.replace(/\r/g, "").trim() === bare.trim());
  if (before === null) {
    if (!isBare) draft.create(path, after);
  } else if (isBare) await draft.trash(path);
  else await draft.edit(path, () => after);
  return true;
}

/** The part that is tried again, and the part that is not. */
function halves(note: string): [string, string] {
  const at = GIVEN_UP.exec(note)?.index ?? note.length;
  return [note.slice(0, at), note.slice(at)];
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
