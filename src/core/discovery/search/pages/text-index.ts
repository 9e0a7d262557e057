import type { Task } from "../../../task";
import { partsOf } from "../store/pieces";
import { COUNT_BITS, MOST_COUNTED, Postings } from "./postings";
import { TermNumbers } from "./term-numbers";

export const FIELDS = ["title", "gist", "summary", "notes", "names", "concepts", "echo"] as const;
/** Each field is a list of index terms, in order. `echo` is a gist that only repeats the abstract. */
export type IndexedFields = Record<(typeof FIELDS)[number], readonly string[]>;

/** "brief" sees titles, names and gists alone. */
const VIEWS = ["brief", "whole"] as const;
type View = (typeof VIEWS)[number];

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

export interface StoredIndex {
  terms: string[];
  tableLength: number;
  /** By slot. Null for one that is free. */
  ids: (string | null)[];
}

/** A ranked index of pages. A page has a slot, and scores are arrays by slot. */
export class TextIndex {
  private numbers = new TermNumbers();
  private readonly slots = new Map<string, number>();
  /** By slot: the page, its term numbers field after field, and its weighted length, which is zero once it has gone. */
  private ids: StoredIndex["ids"] = [];
  private texts: Uint32Array[] = [];
  private lengths: Record<View, number[]> = { brief: [], whole: [] };
  /** The slots that no posting names. */
  private free: number[] = [];
  private postings = new Postings();
  /** How many pages have each key. */
  private frequencies = [0, 0];
  private readonly totals: Record<View, number> = { brief: 0, whole: 0 };
  /** By term number. It is all zeros between uses. */
  private tally = new Uint32Array();

  /** Makes an index from what `stored` gave. Its arrays are views of `numbers`. */
  static from({ terms, tableLength, ids }: StoredIndex, numbers: Uint32Array): TextIndex {
    const [index, take] = [new TextIndex(), partsOf(numbers)];
    const starts = take(keyOf(terms.length + 1, "brief") + 1);
    index.postings = new Postings(starts, take(starts.at(-1) ?? 0));
    index.numbers = new TermNumbers(terms, take(tableLength));
    index.frequencies = Array.from(take(starts.length - 1));
    for (const view of VIEWS) {
      index.lengths[view] = Array.from(take(ids.length));
      index.totals[view] = index.lengths[view].reduce((sum, length) => sum + length, 0);
    }
    index.texts = Array.from(take(ids.length), take);
    index.ids = ids;
    ids.forEach((id, slot) => (id === null ? index.free.push(slot) : index.slots.set(id, slot)));
    return index;
  }

  /** It must have been sealed since it last changed. */
  stored(): { stored: StoredIndex; parts: Uint32Array[] } {
    const { postings, lengths, texts, ids, frequencies } = this;
    const { terms, table } = this.numbers;
    const lists = [frequencies, lengths.brief, lengths.whole, texts.map(({ length }) => length)];
    const parts = [postings.starts, postings.sealed, table, ...lists.map((list) => Uint32Array.from(list)), ...texts];
    return { stored: { terms, tableLength: table.length, ids }, parts };
  }

  /** Packs the postings, and frees the slots of pages that have gone. It changes no answer. */
  async seal(task: Task): Promise<void> {
    await this.postings.seal(this.frequencies, (slot) => this.ids[slot] !== null, task);
    this.free = this.ids.flatMap((id, slot) => (id === null ? slot : []));
  }

  /** How long an array of scores must be. */
  get slotCount(): number {
    return this.ids.length;
  }

  idAt(slot: number): string | undefined {
    return this.ids[slot] ?? undefined;
  }

  slotOf(id: string): number | undefined {
    return this.slots.get(id);
  }

  /** Undefined for a term that no page has had. */
  numberOf(term: string): number | undefined {
    return this.numbers.get(term);
  }

  /** Returns its slot. */
  put(id: string, fields: IndexedFields): number {
    this.remove(id);
    const slot = this.free.pop() ?? this.ids.length;
    const text: number[] = [];
    for (const field of FIELDS) {
      for (const term of fields[field]) text.push(this.numbers.get(term) ?? this.addTerm(term));
      text.push(BOUNDARY);
    }
    this.slots.set(id, slot);
    [this.ids[slot], this.texts[slot]] = [id, Uint32Array.from(text)];
    for (const view of VIEWS) {
      const length = FIELDS.reduce((sum, field) => sum + WEIGHTS[view][field] * fields[field].length, 0);
      this.totals[view] += this.lengths[view][slot] = length;
      this.termsAt(slot, view, (number, count) => {
        (this.frequencies[keyOf(number, view)] as number)++;
        this.postings.add(keyOf(number, view), slot, count);
      });
    }
    return slot;
  }

  /** Its postings stay until the index is sealed. */
  remove(id: string): void {
    const slot = this.slots.get(id);
    if (slot === undefined) return;
    for (const view of VIEWS) {
      this.termsAt(slot, view, (number) => (this.frequencies[keyOf(number, view)] as number)--);
      this.totals[view] -= this.lengths[view][slot] ?? 0;
      this.lengths[view][slot] = 0;
    }
    this.slots.delete(id);
    [this.ids[slot], this.texts[slot]] = [null, new Uint32Array()];
  }

  /** Gives the score of each page that has a term, which may be given by its number. */
  lookUp(term: string | number, view: View, take: (slot: number, score: number) => void): void {
    const number = typeof term === "number" ? term : this.numbers.get(term);
    if (number === undefined) return;
    const [rarity, lengths, mean] = [this.rarity(number, view), this.lengths[view], this.meanLength(view)];
    this.postings.each(keyOf(number, view), (posting) => {
      const length = lengths[posting >>> COUNT_BITS] as number;
      if (length > 0) take(posting >>> COUNT_BITS, rarity * saturated(posting & MOST_COUNTED, length / mean));
    });
  }

  pagesWith(number: number, view: View = "whole"): number {
    return this.frequencies[keyOf(number, view)] ?? 0;
  }

  rarity(number: number, view: View = "whole"): number {
    const pages = this.pagesWith(number, view);
    return Math.log(1 + (this.slots.size - pages + 0.5) / (pages + 0.5));
  }

  /** What so many occurrences are worth in a page of its length. */
  saturated(count: number, slot: number): number {
    return saturated(count, (this.lengths.whole[slot] ?? 0) / this.meanLength("whole"));
  }

  /** The term numbers of a page's running text, in order. */
  proseAt(slot: number): Uint32Array {
    const text = this.texts[slot] ?? new Uint32Array();
    let end = 0;
    for (let field = 0; field < PROSE_FIELDS; field++) end = text.indexOf(BOUNDARY, end) + 1;
    return text.subarray(0, end);
  }

  /** Gives each term of a page with its count. */
  termsAt(slot: number, view: View, take: (number: number, count: number) => void): void {
    if (this.tally.length * 2 < this.frequencies.length) this.tally = new Uint32Array(this.frequencies.length);
    const [{ tally }, text = []] = [this, this.texts[slot]];
    const weights = FIELDS.map((field) => WEIGHTS[view][field]);
    let field = 0;
    for (const number of text) {
      if (number === BOUNDARY) field++;
      else (tally[number] as number) += weights[field] as number;
    }
    for (const number of text) {
      const count = tally[number] as number;
      tally[number] = 0;
      if (count > 0) take(number, Math.min(count, MOST_COUNTED));
    }
  }

  private meanLength(view: View): number {
    return this.totals[view] / this.slots.size || 1;
  }

  private addTerm(term: string): number {
    this.frequencies.push(0, 0);
    return this.numbers.add(term);
  }
}

/** A term has postings of its own in each view. */
function keyOf(number: number, view: View): number {
  return 2 * number + (view === "whole" ? 1 : 0);
}

function saturated(count: number, relativeLength: number): number {
  return (count * (K + 1)) / (count + K * (1 - B + B * relativeLength));
}
