import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";

/** SHA-256 in hexadecimal. Text is hashed as UTF-8. */
export function hash(content: Uint8Array | string): string {
  return bytesToHex(sha256(typeof content === "string" ? new TextEncoder().encode(content) : content));
}

export function shortHash(content: Uint8Array | string, digits = 12): string {
  return hash(content).slice(0, digits);
}
