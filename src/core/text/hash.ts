import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import type { Gradual } from "../task";

const UTF8 = new TextEncoder();
const PIECE = 100_000;

/** SHA-256 in hexadecimal. Text is hashed as UTF-8. */
export function hash(content: Uint8Array | string): string {
  return bytesToHex(sha256(typeof content === "string" ? UTF8.encode(content) : content));
}

/** As `hash`, for what may run to megabytes. */
export function* hashing(content: Uint8Array | string): Gradual<string> {
  const sum = sha256.create();
  for (let from = 0; from < content.length;) {
    if (from > 0) yield [from, content.length];
    // The halves of a surrogate pair must be encoded together.
    const to =
      from + PIECE + Number(typeof content === "string" && (content.codePointAt(from + PIECE - 1) ?? 0) > 0xffff);
    sum.update(typeof content === "string" ? UTF8.encode(content.slice(from, to)) : content.subarray(from, to));
    from = to;
  }
  return bytesToHex(sum.digest());
}

export function shortHash(content: Uint8Array | string, digits = 12): string {
  return hash(content).slice(0, digits);
}

export const QUICK_HASH_LENGTH = 7;

/** For telling apart a few values, where SHA-256 would cost more than it gives. */
export function quickHash(text: string): string {
  return numberHash(text).toString(36).padStart(QUICK_HASH_LENGTH, "0");
}

/** FNV-1a, in 32 bits. */
export function numberHash(text: string): number {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return sum >>> 0;
}
