import { STOP_WORDS } from "../../../language/stop-words";
import { numberHash } from "../../../text/hash";
import { eachWord, stemOfWord } from "../words";

/** A posting has one byte for a text's place in its segment, and one for how often it has the term. */
export const SEGMENT_SIZE = 256;
export const MOST_COUNTED = 255;

/** The terms of some texts. It never changes: a text that has gone is passed over. */
export interface Segment {
  /** Each text's hash, and how many terms it has. */
  texts: [sha256: string, length: number][];
  /** The terms' hashes, in order. */
  terms: Uint32Array;
  /** Where each term's postings start, and then where the last one's end. */
  starts: Uint32Array;
  /** Its length is even, so that it can be stored as 32-bit numbers. */
  postings: Uint16Array;
}

export class SegmentBuilder {
  readonly texts: Segment["texts"] = [];
  private readonly byTerm = new Map<number, number[]>();
  /** The same lists, so that a word is stemmed and hashed once. Null for a stop word. */
  private readonly byWord = new Map<string, number[] | null>();

  add(sha256: string, prose: string): void {
    const base = this.texts.length << 8;
    let length = 0;
    eachWord(prose, (word) => {
      let list = this.byWord.get(word);
      if (list === undefined) this.byWord.set(word, (list = this.listFor(word)));
      if (!list) return;
      const last = list.length === 0 ? 0 : (list[list.length - 1] as number);
      if (last === base + MOST_COUNTED) return;
      if (last > base) list[list.length - 1] = last + 1;
      else list.push(base + 1);
      length++;
    });
    this.texts.push([sha256, length]);
  }

  build(): Segment {
    const terms = Uint32Array.from(this.byTerm.keys()).sort();
    const lists = Array.from(terms, (term) => this.byTerm.get(term) ?? []);
    const starts = new Uint32Array(terms.length + 1);
    let end = 0;
    lists.forEach(({ length }, at) => (starts[at + 1] = end += length));
    const postings = new Uint16Array(end + (end % 2));
    lists.forEach((list, at) => postings.set(list, starts[at]));
    return { texts: this.texts, terms, starts, postings };
  }

  private listFor(word: string): number[] | null {
    if (STOP_WORDS.has(word)) return null;
    const term = numberHash(stemOfWord(word));
    const list = this.byTerm.get(term) ?? [];
    this.byTerm.set(term, list);
    return list;
  }
}

export function postingsOf({ terms, starts, postings }: Segment, term: number): Uint16Array {
  let low = 0;
  for (let high = terms.length; low < high;) {
    const middle = (low + high) >> 1;
    if ((terms[middle] as number) < term) low = middle + 1;
    else high = middle;
  }
  return postings.subarray(starts[low], starts[terms[low] === term ? low + 1 : low]);
}
