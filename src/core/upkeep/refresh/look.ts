import type { DiffLine } from "../../changes/preview";
import { readCopy, readOnce } from "../../evidence/kept-text/copy-text";
import { anchorIn } from "../../evidence/quotations/anchor";
import { isPdf } from "../../formats/pdf/open";
import { kindOf } from "../../formats/read-document";
import type { Reading } from "../../formats/reading";
import { LARGEST_NOTE, clipFrom } from "../../intake/ingest/clips";
import type { Clip } from "../../intake/ingest/copies";
import { Refusal } from "../../refusal";
import type { ServiceClient } from "../../services/client";
import { decodeText } from "../../text/decode";
import { fold } from "../../text/fold";
import { hash } from "../../text/hash";
import { counted, listed } from "../../text/wording";
import { readExtracts } from "../../wiki/sources/extracts";
import type { Source } from "../../wiki/sources/source";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { compareTexts, standsInMarkup } from "./compare";
import type { WebCopy } from "./web-sources";

/** Gravest first. */
export const STATUSES = ["changed", "gone", "additive", "unknown", "cosmetic", "unchanged"] as const;
export type Status = (typeof STATUSES)[number];

/** An extract that the kept copy bears out, and the page no longer does. */
interface Fallen {
  id: string | null;
  quotation: string;
  /** The nearest words that the page has now. */
  now: string | null;
}

export interface Look {
  status: Status;
  message: string;
  diff: DiffLine[];
  fallen: Fallen[];
  /** What was fetched, when it is worth keeping. */
  page: Clip | null;
}

const REQUEST = { headers: { Accept: "text/html, application/xhtml+xml, text/plain;q=0.8" }, largest: LARGEST_NOTE };
const SIGN_IN = /\b(?:log-?in|sign-?in|sso|auth\w{0,9}|captcha|consent)\b/i;
/** Below these shares of the kept text, what came is more likely a teaser or another page than a new version. */
const [LEAST_SIZE, LEAST_KEPT] = [0.3, 0.2];

export function plainLook(status: Status, message: string): Look {
  return { status, message, diff: [], fallen: [], page: null };
}

/** Fetches one source again. Whatever leaves the matter open is thrown as a `Refusal`. */
export async function lookAt(draft: WikiDraft, client: ServiceClient, source: Source, copy: WebCopy): Promise<Look> {
  const kept = await keptReading(draft, copy);
  const page = await fetchPage(client, copy.from);
  if (typeof page === "string") return plainLook("gone", `${page} Your copy is kept.`);
  const { reading } = page;
  const isOnPage = kept.isClip ? standsInMarkup(page.text) : undefined;
  const { added, removed, size, kept: left, isSame, diff } = compareTexts(kept.text, reading.text, isOnPage);
  const isCutShort = copy.holds === "full" && reading.completeness !== "full" && size < 0.7;
  if (
    reading.text.every(({ paragraphs }) => paragraphs.length === 0) ||
    (removed > 0 && (size < LEAST_SIZE || isCutShort))
  )
    throw new Refusal("The page holds far less than your copy, as behind a paywall. Look at it in a browser.");
  if (left < LEAST_KEPT && fold(reading.work.title ?? "") !== fold(kept.work.title ?? source.work.title ?? ""))
    throw new Refusal("The address now gives what seems to be another page. Look at it in a browser.");
  const unread = isSame ? [] : fallenExtracts(await pageText(draft, source), kept, reading);
  const fallen = unread.filter(({ quotation, now }) => now !== null || !isOnPage?.(quotation));
  if (added + removed + fallen.length === 0)
    return isSame
      ? plainLook("unchanged", "It reads as your copy does.")
      : plainLook("cosmetic", "No statement differs.");
  const counts = [`${counted(removed, "sentence")} changed or gone`, `${counted(added, "sentence")} new`];
  const caveat = kept.isClip && removed === 0 ? " The clip may have left them out." : "";
  const message = `${listed(counts.filter((count) => !count.startsWith("0 "))) || "Quoted words differ"}.${caveat}`;
  const status = removed + fallen.length > 0 ? "changed" : "additive";
  return { status, message, diff, fallen, page: { ...page, address: copy.from } };
}

/** Obsidian Sync carries a copy's readable version, and not its original. */
async function keptReading(draft: WikiDraft, copy: WebCopy): Promise<Reading & { isClip: boolean }> {
  const original = await draft.bytes(copy.originalPath);
  const readable = original ? null : await draft.bytes(copy.path);
  const reading =
    (await readCopy(draft, copy)) ?? (readable && (await readOnce(draft, readable, hash(readable), copy)));
  if (!reading) throw new Refusal("Its kept copy is not on this device, so there is nothing to compare with.");
  return { ...reading, isClip: !original || kindOf(decodeText(original) ?? "") === "clip" };
}

/** A page that is gone gives the sentence that says so. */
async function fetchPage(client: ServiceClient, address: string): Promise<Clip | string> {
  const { status, headers, body, url } = await client.download(address, "found", REQUEST);
  const { host } = new URL(url);
  const asksToSignIn = (at: string): boolean => SIGN_IN.test(at.replace(/\bauthors?\b|\?.*/g, ""));
  if (asksToSignIn(url) && !asksToSignIn(address)) throw new Refusal(`${host} asks you to sign in.`);
  if (status === 404 || status === 410) return `${host} has no such page (status ${status}).`;
  if (status !== 200) throw new Refusal(`${host} did not give the page (status ${status}). Look at it in a browser.`);
  const isText = /^$|html|^text\/(plain|markdown)/i.test(headers["content-type"] ?? "") && !isPdf(body);
  const text = isText ? decodeText(body) : null;
  if (!text?.trim()) throw new Refusal(`${host} sent ${isText ? "an empty page" : "a file that is no web page"}.`);
  return clipFrom("", body, text, url);
}

async function pageText(draft: WikiDraft, { path, page }: Source): Promise<string> {
  const bytes = page.extracts.length > 0 ? await draft.bytes(path) : null;
  return (bytes && decodeText(bytes)) ?? "";
}

function fallenExtracts(text: string, before: Reading, after: Reading): Fallen[] {
  return readExtracts(text).flatMap(({ id, quotations }) =>
    quotations.flatMap(({ text: quotation }) => {
      const found = anchorIn(after.text, quotation, {});
      if (found.stands || !anchorIn(before.text, quotation, {}).stands) return [];
      return { id, quotation, now: found.nearest?.text ?? null };
    }),
  );
}
