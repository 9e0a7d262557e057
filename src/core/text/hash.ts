import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";

const UTF8 = new TextEncoder();

/** SHA-256 in hexadecimal. Text is hashed as UTF-8. */
export function hash(content: Uint8Array | string): string {
  return bytesToHex(sha256(typeof content === "string" ? UTF8.encode(content) : content));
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
