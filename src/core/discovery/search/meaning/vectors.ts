import type { Cache } from "../../../ports";
import { shortHash } from "../../../text/hash";
import { loadPacked, storePacked } from "../store/packed";

/** Only a vector's direction matters, so it is scaled to fill a byte for each dimension. */
export type Vector = Int8Array;

const VERSION = 1;
/** A vector lies in the shard that its id starts with, so a new paper rewrites one sixteenth of the cache. */
const SHARDS = [..."0123456789abcdef"];

export function quantised(values: readonly number[]): Vector {
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return new Int8Array(values.map((value) => Math.round((value / largest) * 127)));
}

export function cosine(a: Vector, b: Vector): number {
  let product = 0;
  let squaresOfA = 0;
  let squaresOfB = 0;
  for (let at = 0; at < a.length; at++) {
    const x = a[at] ?? 0;
    const y = b[at] ?? 0;
    product += x * y;
    squaresOfA += x * x;
    squaresOfB += y * y;
  }
  return product / (Math.sqrt(squaresOfA * squaresOfB) || 1);
}

/** One model's vectors, by the hexadecimal hash of their text. */
export class VectorStore {
  private readonly vectors = new Map<string, Vector>();
  private readonly unsaved = new Set<string>();

  constructor(
    private readonly cache: Cache,
    /** The dimension is part of it, since a server may put another model behind the same name. */
    readonly name: string,
    private readonly dimension: number,
  ) {}

  /** A damaged shard is left out, and so is embedded again. */
  async load(): Promise<void> {
    for (const shard of SHARDS) {
      const packed = await loadPacked<string[]>(this.cache, this.keyOf(shard));
      if (!packed) continue;
      const { buffer, byteOffset } = packed.numbers;
      for (const [at, id] of packed.header.entries())
        this.vectors.set(id, new Int8Array(buffer, byteOffset + at * this.dimension, this.dimension));
    }
  }

  get(id: string): Vector | undefined {
    return this.vectors.get(id);
  }

  put(id: string, vector: Vector): void {
    this.vectors.set(id, vector);
    this.unsaved.add(id.charAt(0));
  }

  /** The shards that gained a vector are written, without those that are no longer wanted. */
  async save(wanted: readonly string[]): Promise<void> {
    for (const shard of [...this.unsaved]) {
      const ids = wanted.filter((id) => id.startsWith(shard) && this.vectors.has(id));
      const numbers = new Uint32Array(Math.ceil((ids.length * this.dimension) / 4));
      const bytes = new Int8Array(numbers.buffer);
      ids.forEach((id, at) => bytes.set(this.vectors.get(id) ?? [], at * this.dimension));
      this.unsaved.delete(shard);
      await storePacked(this.cache, this.keyOf(shard), ids, [numbers]);
    }
  }

  private keyOf(shard: string): string {
    return `vectors-${VERSION}-${shortHash(this.name)}-${shard}`;
  }
}
