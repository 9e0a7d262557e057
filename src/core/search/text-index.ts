export const FIELDS = ["title", "gist", "summary", "notes", "names", "concepts", "echo"] as const;
/** Each field is a list of index terms, in order. `echo` is a gist that only repeats the abstract. */
export type IndexedFields = Record<(typeof FIELDS)[number], readonly string[]>;

/** "brief" sees titles, names and gists alone. */
export type View = "brief" | "whole";

/**
 * How often each field's terms count. The fields are scored as one text: scored apart, the few pages that have notes
 * would be punished for their length, and one word in two fields would outweigh two words in one.
 */
const WEIGHTS: Record<View, Record<keyof IndexedFields, number>> = {
  whole: { title: 2, gist: 1, summary: 1, notes: 1, names: 2, concepts: 1, echo: 0 },
  brief: { title: 2, gist: 1, summary: 0, notes: 0, names: 2, concepts: 0, echo: 1 },
};
/** The first four fields are running text, in which the order of words means something. */
const PROSE_FIELDS = 4;
/** BM25's saturation and length normalisation. */
const [K, B] = [2, 0.75];
/** It parts fields, so that no phrase runs from one into the next. */
const BOUNDARY = 0;
const MOST_COUNTED = 0xffff;

interface Entry {
  id: string;
  /** The term numbers of its running text. */
  prose: Uint32Array;
  /** Each distinct term's number, followed by its counts in the two views, 16 bits each. */
  counts: Uint32Array;
  lengths: Record<View, number>;
}

export interface StoredIndex {
  terms: string[];
  used: number;
  entries: ([id: string, prose: number, counts: number, brief: number, whole: number] | null)[];
}

/** A ranked index of pages. A page has a slot, and scores are arrays by slot. Its postings lie in one typed array. */
export class TextIndex {
  private readonly numbers = new Map<string, number>();
  private entries: (Entry | undefined)[] = [];
  private readonly slots = new Map<string, number>();
  /** Three numbers for each posting: its slot, its counts, and where the term's previous one is. */
  private postings: Uint32Array = new Uint32Array(3 * 1024);
  private used = 3;
  /** By term number: where its last posting is, and how many pages have it in each view. */
  private heads: number[] = [0];
  private readonly frequencies: Record<View, number[]> = { brief: [0], whole: [0] };
  private readonly totals: Record<View, number> = { brief: 0, whole: 0 };

  /** Makes an index from what `stored` gave. Its arrays are views of `numbers`. */
  static from(stored: StoredIndex, numbers: Uint32Array): TextIndex {
    const index = new TextIndex();
    let at = 0;
    const take = (length: number): Uint32Array => numbers.subarray(at, (at += length));
    for (const [number, term] of stored.terms.entries()) index.numbers.set(term, number + 1);
    [index.heads, index.frequencies.brief, index.frequencies.whole] = [0, 1, 2].map(() =>
      Array.from(take(stored.terms.length + 1)),
    ) as [number[], number[], number[]];
    [index.postings, index.used] = [take(stored.used), stored.used];
    index.entries = stored.entries.map((entry, slot) => {
      if (!entry) return undefined;
      const [id, prose, counts, brief, whole] = entry;
      index.slots.set(id, slot);
      index.totals.brief += brief;
      index.totals.whole += whole;
      return { id, prose: take(prose), counts: take(counts), lengths: { brief, whole } };
    });
    return index;
  }

  stored(): { stored: StoredIndex; parts: Uint32Array[] } {
    const entries = this.entries.map((entry): StoredIndex["entries"][number] =>
      entry ? [entry.id, entry.prose.length, entry.counts.length, entry.lengths.brief, entry.lengths.whole] : null,
    );
    const parts = [
      ...[this.heads, this.frequencies.brief, this.frequencies.whole].map((list) => Uint32Array.from(list)),
      this.postings.subarray(0, this.used),
      ...this.entries.flatMap((entry) => (entry ? [entry.prose, entry.counts] : [])),
    ];
    return { stored: { terms: [...this.numbers.keys()], used: this.used, entries }, parts };
  }

  /** How long an array of scores must be. */
  get slotCount(): number {
    return this.entries.length;
  }

  idAt(slot: number): string | undefined {
    return this.entries[slot]?.id;
  }

  slotOf(id: string): number | undefined {
    return this.slots.get(id);
  }

  /** Undefined for a term that no page has had. */
  numberOf(term: string): number | undefined {
    return this.numbers.get(term);
  }

  put(id: string, fields: IndexedFields): void {
    this.remove(id);
    const [prose, counts, lengths] = [[] as number[], new Map<number, number>(), { brief: 0, whole: 0 }];
    for (const [at, field] of FIELDS.entries()) {
      const [whole, brief] = [WEIGHTS.whole[field], WEIGHTS.brief[field]];
      for (const term of fields[field]) {
        const number = this.numbers.get(term) ?? this.addTerm(term);
        const before = counts.get(number) ?? 0;
        const [inWhole, inBrief] = [(before & MOST_COUNTED) + whole, (before >>> 16) + brief];
        counts.set(number, Math.min(inWhole, MOST_COUNTED) | (Math.min(inBrief, MOST_COUNTED) << 16));
        if (at < PROSE_FIELDS) prose.push(number);
      }
      if (at < PROSE_FIELDS) prose.push(BOUNDARY);
      lengths.whole += whole * fields[field].length;
      lengths.brief += brief * fields[field].length;
    }
    const packed = new Uint32Array(counts.size * 2);
    let at = 0;
    for (const [number, count] of counts) [packed[at++], packed[at++]] = [number, count];
    const entry = { id, prose: Uint32Array.from(prose), counts: packed, lengths };
    this.count(entry, 1);
    this.link(entry);
  }

  /** Its postings stay until dead pages outnumber the living. */
  remove(id: string): void {
    const slot = this.slots.get(id) ?? -1;
    const entry = this.entries[slot];
    if (!entry) return;
    this.count(entry, -1);
    this.slots.delete(id);
    this.entries[slot] = undefined;
    if (this.entries.length <= 2 * this.slots.size) return;
    const living = this.entries.filter((each) => each !== undefined);
    [this.entries, this.used, this.heads] = [[], 3, this.heads.map(() => 0)];
    for (const each of living) this.link(each);
  }

  /** Gives the score of each page that has a term. */
  lookUp(term: string, view: View, take: (slot: number, score: number) => void): void {
    const number = this.numbers.get(term);
    if (number === undefined) return;
    const [{ postings }, rarity] = [this, this.rarity(number, view)];
    for (let at = this.heads[number] ?? 0; at !== 0; at = postings[at + 2] ?? 0) {
      const slot = postings[at] ?? 0;
      const count = countIn(postings[at + 1] ?? 0, view);
      if (count > 0 && this.entries[slot]) take(slot, rarity * this.saturated(count, slot, view));
    }
  }

  pagesWith(number: number, view: View = "whole"): number {
    return this.frequencies[view][number] ?? 0;
  }

  rarity(number: number, view: View = "whole"): number {
    const pages = this.pagesWith(number, view);
    return Math.log(1 + (this.slots.size - pages + 0.5) / (pages + 0.5));
  }

  /** What so many occurrences are worth in a page of its length. */
  saturated(count: number, slot: number, view: View = "whole"): number {
    const relative = ((this.entries[slot]?.lengths[view] ?? 0) * this.slots.size) / (this.totals[view] || 1);
    return (count * (K + 1)) / (count + K * (1 - B + B * relative));
  }

  /** The term numbers of a page's running text, in order. */
  proseAt(slot: number): Uint32Array {
    return this.entries[slot]?.prose ?? new Uint32Array();
  }

  /** Gives each term of a page with its count. */
  termsAt(slot: number, take: (number: number, count: number) => void): void {
    const counts = this.entries[slot]?.counts ?? [];
    for (let at = 0; at < counts.length; at += 2) take(counts[at] ?? 0, countIn(counts[at + 1] ?? 0, "whole"));
  }

  private addTerm(term: string): number {
    this.numbers.set(term, this.heads.length);
    this.frequencies.brief.push(0);
    this.frequencies.whole.push(0);
    return this.heads.push(0) - 1;
  }

  private count({ counts, lengths }: Entry, step: 1 | -1): void {
    for (const view of ["brief", "whole"] as const) {
      const frequencies = this.frequencies[view];
      this.totals[view] += step * lengths[view];
      for (let at = 0; at < counts.length; at += 2) {
        const number = counts[at] ?? 0;
        if (countIn(counts[at + 1] ?? 0, view) > 0) frequencies[number] = (frequencies[number] ?? 0) + step;
      }
    }
  }

  private link(entry: Entry): void {
    const slot = this.entries.push(entry) - 1;
    const { counts } = entry;
    this.slots.set(entry.id, slot);
    const needed = this.used + (counts.length / 2) * 3;
    if (needed > this.postings.length) {
      const larger = new Uint32Array(Math.ceil(needed * 1.5));
      larger.set(this.postings);
      this.postings = larger;
    }
    for (let at = 0; at < counts.length; at += 2, this.used += 3) {
      const number = counts[at] ?? 0;
      this.postings[this.used] = slot;
      this.postings[this.used + 1] = counts[at + 1] ?? 0;
      this.postings[this.used + 2] = this.heads[number] ?? 0;
      this.heads[number] = this.used;
    }
  }
}

function countIn(packed: number, view: View): number {
  return view === "whole" ? packed & MOST_COUNTED : packed >>> 16;
}
