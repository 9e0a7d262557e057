import type { Task } from "../../../task";

/** A posting is a slot above so many bits of count. */
export const COUNT_BITS = 12;
export const MOST_COUNTED = (1 << COUNT_BITS) - 1;

/** Lists of postings by a small key. Most lie end to end in one array, and the newest wait in lists of their own. */
export class Postings {
  private readonly recent = new Map<number, number[]>();

  constructor(
    /** Where each key's postings start, and then where the last one's end. */
    public starts: Uint32Array = new Uint32Array(1),
    public sealed: Uint32Array = new Uint32Array(),
  ) {}

  add(key: number, slot: number, count: number): void {
    const posting = (slot << COUNT_BITS) | count;
    if (!this.recent.get(key)?.push(posting)) this.recent.set(key, [posting]);
  }

  each(key: number, take: (posting: number) => void): void {
    const { starts, sealed } = this;
    for (let at = starts[key] ?? 0, end = starts[key + 1] ?? 0; at < end; at++) take(sealed[at] as number);
    this.recent.get(key)?.forEach(take);
  }

  /** Moves the newest into the array, and drops those of dead slots. `sizes` says how many each key is left with. */
  async seal(sizes: readonly number[], isLiving: (slot: number) => boolean, task: Task): Promise<void> {
    const starts = new Uint32Array(sizes.length + 1);
    const sealed = new Uint32Array(sizes.reduce((sum, size) => sum + size, 0));
    let end = 0;
    const keep = (posting: number): void => {
      if (isLiving(posting >>> COUNT_BITS)) sealed[end++] = posting;
    };
    for (let key = 0; key < sizes.length; key++) {
      if (key % 128 === 0) await task.step("Packing the index", key, sizes.length);
      this.each(key, keep);
      starts[key + 1] = end;
    }
    [this.starts, this.sealed] = [starts, sealed];
    this.recent.clear();
  }
}
