import { type Table, readTable } from "../../formats/table";
import type { Shelf } from "../../ports";
import { Refusal } from "../../refusal";
import { ServiceClient } from "../../services/client";
import { gradually } from "../../task";
import { unique } from "../../text/collections";
import { decodeText } from "../../text/decode";
import { compareText } from "../../text/fold";
import { toBytes } from "../../text/utf8";
import { counted } from "../../text/wording";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { formatAt, placeKind } from "./manifest";

/** The most that is read of any dataset. */
export const HEAD_BYTES = 2_000_000;
const TABLES = /^(?:csv|tsv|tab|json|jsonl|ndjson)(?:\.(?:gz|bz2))?$/;

/** What the start of a dataset shows. */
export interface Head {
  size: number | null;
  kind: string;
  /** Null for a format that is not read. */
  table: Table | null;
  isPartial: boolean;
}

/** `path` is the location as the shelf knows it. A web address is asked only with `mayDownload`. */
export interface Access {
  shelf: Shelf;
  path?: string;
  mayDownload?: boolean;
}

export async function readHead(
  draft: WikiDraft,
  location: string,
  format: string | null,
  access: Access,
): Promise<Head> {
  const place = placeKind(location);
  if (place === "elsewhere")
    throw new Refusal(`${location} is neither a file nor a web address, so it is recorded but not read.`);
  const kind = formatAt(location) || (format?.toLowerCase() ?? "");
  const found =
    place === "web"
      ? await download(draft, location, kind, access)
      : await readFile(access.shelf, access.path ?? location, kind);
  const { bytes, size, isPartial = false } = found;
  const head = { size, kind: found.kind ?? kind, isPartial };
  if (bytes?.length === 0) throw new Refusal(`${location} is empty. Export or download it again.`);
  if (!bytes) return { ...head, table: null };
  try {
    const table = await gradually(draft.task, "Reading the data", readTable(isPartial ? wholeRecords(bytes) : bytes));
    return { ...head, table };
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${location} cannot be read. ${error.message}`) : error;
  }
}

interface Start {
  size: number | null;
  kind?: string;
  bytes?: Uint8Array;
  isPartial?: boolean;
}

async function readFile(shelf: Shelf, path: string, kind: string): Promise<Start> {
  const files = TABLES.test(formatAt(path)) ? [] : await shelf.list(path).catch(() => []);
  if (files.some((file) => file.path !== path)) {
    const kinds = unique(files.map((file) => formatAt(file.path) || "other")).sort(compareText);
    return {
      size: files.reduce((sum, { size }) => sum + size, 0),
      kind: `a folder of ${counted(files.length, "file")} (${kinds.slice(0, 8).join(", ")})`,
    };
  }
  const size = (await shelf.sizeOf?.(path)) ?? null;
  if (size === null) throw new Refusal(`There is no file ${path} on this device. Correct the manifest's location.`);
  if (!TABLES.test(kind)) return { size };
  const bytes = new Uint8Array(HEAD_BYTES);
  let length = 0;
  for await (const piece of shelf.stream(path)) {
    bytes.set(piece.subarray(0, HEAD_BYTES - length), length);
    if ((length += piece.length) > HEAD_BYTES) break;
  }
  return { size, bytes: bytes.subarray(0, length), isPartial: length > HEAD_BYTES };
}

async function download(draft: WikiDraft, address: string, kind: string, { mayDownload }: Access): Promise<Start> {
  if (!mayDownload)
    throw new Refusal(
      `${address} is on the web, and is asked only on request. Add --download to fetch up to 2 MB of it.`,
    );
  const isRead = kind === "" || (TABLES.test(kind) && !kind.includes("."));
  const request = { headers: { Range: `bytes=0-${isRead ? HEAD_BYTES - 1 : 0}` }, largest: HEAD_BYTES };
  const { status, headers, body } = await new ServiceClient(draft.host, draft.task).download(address, "typed", request);
  if (status !== 200 && status !== 206)
    throw new Refusal(`${address} answered with status ${status}. Open it in a browser.`);
  const size = status === 200 ? body.length : Number(/\/(\d+)$/.exec(headers["content-range"] ?? "")?.[1]) || null;
  const type = headers["content-type"]?.split(";")[0] ?? "";
  if (type === "text/html")
    throw new Refusal(`${address} is a web page, not data. Give the address of the file itself as the location.`);
  const found = kind || (/csv|jsonl?/.exec(type.replace("tab-separated", "csv"))?.[0] ?? type);
  return isRead && TABLES.test(found)
    ? { size, kind: found, bytes: body, isPartial: size !== body.length }
    : { size, kind: found };
}

/** The start of a file, up to the end of its last whole line, or of the last whole object of a JSON list. */
function wholeRecords(bytes: Uint8Array): Uint8Array {
  const text = decodeText(bytes);
  if (text === null) return bytes;
  let [end, closing] = [text.lastIndexOf("\n") + 1, ""];
  if (/^\s*[[{]\s*[{"]/.test(text) && !/^\s*\{.*\}[ \t]*\n\s*\{/.test(text)) {
    const open: string[] = [];
    let depth = Infinity;
    for (const { 0: mark, index } of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]/g)) {
      if (mark === "[" || mark === "{") open.unshift(mark === "[" ? "]" : "}");
      else if (!mark.startsWith('"') && open.shift() === "}" && open[0] === "]" && open.length <= depth)
        [end, closing, depth] = [index + 1, open.join(""), open.length];
    }
  } else if (!/^\s*\{/.test(text)) end = lastRowEnd(text) || end;
  if (end === 0) throw new Refusal("Its first 2 MB hold no whole row.");
  return toBytes(text.slice(0, end) + closing);
}

/** A line may end inside a quoted cell, where an odd number of quotation marks has gone before. */
function lastRowEnd(text: string): number {
  let [end, isQuoted] = [0, false];
  for (const { 0: mark, index } of text.matchAll(/["\n]/g))
    if (mark === '"') isQuoted = !isQuoted;
    else if (!isQuoted) end = index + 1;
  // So long a cell is rather a stray mark, such as one for inches.
  return end > text.length / 2 ? end : 0;
}
