// Bundled into main.js for isomorphic-git alone, in place of Node's Buffer and of pako, which come to 70 kB.
// They have only what its plumbing calls. tests/plugin/upkeep/snapshots.test.js runs them against real git.
import { bytesToHex, hexToBytes } from "@noble/hashes/utils";
import { unzlibSync, zlibSync } from "fflate/browser";

const [ENCODER, DECODER] = [new TextEncoder(), new TextDecoder("utf-8", { ignoreBOM: true })];

export class Buffer extends Uint8Array {
  static from(value, encoding) {
    if (typeof value !== "string") return new Buffer(value);
    return new Buffer(encoding === "hex" ? hexToBytes(value) : ENCODER.encode(value));
  }

  static isBuffer(value) {
    return value instanceof Buffer;
  }

  static concat(parts) {
    const whole = new Buffer(parts.reduce((sum, part) => sum + part.length, 0));
    parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
    return whole;
  }

  /** A view, as in Node. A copy of the rest of a pack for each object would be slow. */
  slice(start, end) {
    return this.subarray(start, end);
  }

  toString(encoding, start, end) {
    const part = this.subarray(start, end);
    return encoding === "hex" ? bytesToHex(part) : DECODER.decode(part);
  }

  readUInt8(at) {
    if (at >= this.length) throw new RangeError("The data ends early.");
    return this[at];
  }

  readUInt32BE(at) {
    return new DataView(this.buffer, this.byteOffset, this.length).getUint32(at);
  }
}

export const pako = {
  deflate: (bytes) => zlibSync(bytes),
  /** In a pack, other objects follow this one, and its size is known. */
  inflate: (bytes, size) => unzlibSync(bytes, size === undefined ? undefined : { out: new Uint8Array(size) }),
};
