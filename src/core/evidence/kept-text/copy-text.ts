import { unsettle } from "../../compile/settled";
import { readPdf } from "../../formats/pdf";
import { UnreadablePdf } from "../../formats/pdf/open";
import { decodeDocument, readDocument } from "../../formats/read-document";
import type { Reading } from "../../formats/reading";
import { isMap } from "../../markdown/yaml/read";
import type { Cache } from "../../ports";
import { decodeText } from "../../text/decode";
import { hash } from "../../text/hash";
import { isPdfPath } from "../../text/paths";
import { type CopyRecord, wordsHash } from "../../wiki/record";
import type { Copy } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";

/** Raise this whenever a reader would give another text. */
export const TEXT_VERSION = 2;

/** What reading a copy needs. A draft is one. */
export type Reader = Pick<WikiDraft, "host" | "task" | "bytes">;

export function isPdfCopy({ file }: Pick<CopyRecord, "file">): boolean {
  return isPdfPath(file);
}

/**
 * The running text of a kept copy. Null when the copy is not on this device, or is a PDF that has not been read here:
 * a library's PDFs take minutes, so the caller decides whether to read them.
 */
export async function proseOf(reader: Reader, copy: Copy): Promise<string | null> {
  const cached = await reader.host.cache.get(keyOf("prose", copy.sha256));
  if (typeof cached === "string") return cached;
  const reading = isPdfCopy(copy) ? cachedReading(reader.host.cache, copy.sha256) : readCopy(reader, copy);
  return (await reading)?.prose ?? null;
}

/** What was read from a file with this hash, if it was read on this device and could be. */
export async function cachedReading(cache: Cache, sha256: string): Promise<Reading | null> {
  const cached = await cache.get(keyOf("reading", sha256));
  return isMap(cached) && Array.isArray(cached.text) ? (cached as unknown as Reading) : null;
}

/**
 * A kept copy as it was when it was kept, or as it is now when that is not cached. Null when it is not on this device.
 * It throws `UnreadablePdf`.
 */
export async function readCopy(reader: Reader, copy: Copy): Promise<Reading | null> {
  const cached = await cachedReading(reader.host.cache, copy.sha256);
  const bytes = cached ? null : await reader.bytes(copy.originalPath);
  if (!bytes) return cached;
  const sha256 = hash(bytes);
  const reading = await readOnce(reader, bytes, sha256, copy);
  // Annotating changes the bytes and leaves the words.
  const isAnnotated = reading && sha256 !== copy.sha256 && [null, wordsIn(reading, bytes)].includes(copy.words);
  return isAnnotated ? remember(reader.host.cache, copy.sha256, reading) : reading;
}

/** Reads a copy of any kind, unless a file with this hash has been read. Null when it is not text. */
export async function readOnce(
  reader: Pick<Reader, "host" | "task">,
  bytes: Uint8Array,
  sha256: string,
  copy: Pick<Copy, "file" | "from">,
): Promise<Reading | null> {
  if (isPdfCopy(copy)) return readPdfOnce(reader, bytes, sha256, copy.file);
  const cached = await cachedReading(reader.host.cache, sha256);
  const text = cached ? null : decodeDocument(bytes);
  return text === null ? cached : remember(reader.host.cache, sha256, readDocument(text, copy.file, copy.from).reading);
}

/** What a record's `words` would be for this file. */
export function wordsIn(reading: Reading, bytes: Uint8Array): string {
  return reading.pdf?.words ?? wordsHash(decodeText(bytes) ?? "");
}

/** Reads a PDF, unless one with this hash has been read. A fault in the file is remembered too, and thrown again. */
export async function readPdfOnce(
  { host, task }: Pick<Reader, "host" | "task">,
  bytes: Uint8Array,
  sha256: string,
  name: string,
): Promise<Reading> {
  const cached = await cachedReading(host.cache, sha256);
  if (cached) return cached;
  const fault = await knownFault(host.cache, sha256);
  if (fault !== null) throw new UnreadablePdf(fault);
  try {
    return await remember(host.cache, sha256, await readPdf(host.pdf, bytes, name, task));
  } catch (error) {
    if (error instanceof UnreadablePdf) {
      await host.cache.set(keyOf("fault", sha256), error.message);
      await host.cache.set(keyOf("prose", sha256), "");
    }
    throw error;
  }
}

/** Why the PDF with this hash could not be read, if that was tried on this device. */
export async function knownFault(cache: Cache, sha256: string): Promise<string | null> {
  const fault = await cache.get(keyOf("fault", sha256));
  return typeof fault === "string" ? fault : null;
}

/** The prose is also kept alone, since tagging wants it for every copy and wants nothing else. */
export async function remember(cache: Cache, sha256: string, reading: Reading): Promise<Reading> {
  await cache.set(keyOf("reading", sha256), reading);
  await cache.set(keyOf("prose", sha256), reading.prose);
  await unsettle(cache, "regeneration");
  return reading;
}

function keyOf(part: "prose" | "reading" | "fault", sha256: string): string {
  return `${part}-${TEXT_VERSION}-${sha256}`;
}
