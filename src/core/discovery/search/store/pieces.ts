import type { Cache } from "../../../ports";
import { type Packed, checksumOf, loadPacked, storePacked } from "./packed";

// An index of many megabytes is cached in pieces, since a browser copies each value in one go, and draws nothing meanwhile.

/** In numbers. */
const PIECE = 1 << 19;

type Head<Header> = [header: Header, length: number, checksums: number[]];

/** The head is written last, with each piece's checksum, so that the pieces of two writers are never taken for one. */
export async function storePieces(
  cache: Cache,
  key: string,
  header: object,
  parts: readonly Uint32Array[],
): Promise<void> {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  const sums: number[] = [];
  let [piece, at] = [new Uint32Array(), 0];
  for (let rest of parts) {
    while (rest.length > 0) {
      if (at === piece.length) [piece, at] = [new Uint32Array(Math.min(PIECE, length - sums.length * PIECE)), 0];
      const taken = rest.subarray(0, piece.length - at);
      piece.set(taken, at);
      at += taken.length;
      rest = rest.subarray(taken.length);
      if (at === piece.length)
        await cache.setBytes(`${key}-${sums.push(checksumOf(piece, 0))}`, new Uint8Array(piece.buffer));
    }
  }
  await storePacked(cache, key, [header, length, sums] satisfies Head<object>, []);
}

/** Null when any piece is absent or damaged. */
export async function loadPieces<Header>(cache: Cache, key: string): Promise<Packed<Header> | null> {
  const head = await loadPacked<Head<Header>>(cache, key);
  if (!head) return null;
  const [header, length, sums] = head.header;
  const numbers = new Uint32Array(length);
  for (const [at, sum] of sums.entries()) {
    const piece = numbers.subarray(at * PIECE, (at + 1) * PIECE);
    const bytes = await cache.getBytes(`${key}-${at + 1}`);
    if (bytes?.length !== piece.byteLength) return null;
    new Uint8Array(numbers.buffer).set(bytes, piece.byteOffset);
    if (checksumOf(piece, 0) !== sum) return null;
  }
  return { header, numbers };
}

/** Gives the parts back one after another, as views. */
export function partsOf(numbers: Uint32Array): (length: number) => Uint32Array {
  let at = 0;
  return (length) => numbers.subarray(at, (at += length));
}
