import type { Cache } from "../../../ports";

// Large indexes are cached as bytes, which load in the time that it takes to read them.

/** The checksum and the header's length come first. */
const PREAMBLE = 8;

/** `numbers` is laid out as the header says. It starts on a multiple of eight bytes, so 64-bit views of it work. */
export interface Packed<Header> {
  header: Header;
  numbers: Uint32Array;
}

export async function storePacked(
  cache: Cache,
  key: string,
  header: object,
  parts: readonly Uint32Array[],
): Promise<void> {
  const text = new TextEncoder().encode(JSON.stringify(header));
  let at = startOfNumbers(text.length) / 4;
  const all = new Uint32Array(parts.reduce((sum, { length }) => sum + length, at));
  const bytes = new Uint8Array(all.buffer);
  bytes.set(text, PREAMBLE);
  for (const part of parts) {
    all.set(part, at);
    at += part.length;
  }
  all[1] = text.length;
  all[0] = checksumOf(all);
  await cache.setBytes(key, bytes);
}

/** Null when it is absent or damaged. */
export async function loadPacked<Header>(cache: Cache, key: string): Promise<Packed<Header> | null> {
  const stored = await cache.getBytes(key);
  if (!stored || stored.length < PREAMBLE || stored.length % 4 !== 0) return null;
  const bytes = stored.byteOffset % 8 === 0 ? stored : new Uint8Array(stored);
  const all = new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  const length = all[1] ?? 0;
  if (all[0] !== checksumOf(all)) return null;
  const header = JSON.parse(new TextDecoder().decode(bytes.subarray(PREAMBLE, PREAMBLE + length))) as Header;
  return { header, numbers: all.subarray(startOfNumbers(length) / 4) };
}

function startOfNumbers(headerLength: number): number {
  return PREAMBLE + Math.ceil(headerLength / 8) * 8;
}

export function checksumOf(all: Uint32Array, from = 1): number {
  let sum = all.length;
  for (let at = from; at < all.length; at++) sum = (Math.imul(sum, 31) + (all[at] as number)) | 0;
  return sum >>> 0;
}
