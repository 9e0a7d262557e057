import { detached } from "../../text/fold";
import type { Source } from "../../wiki/sources/source";

/** The folded texts of a work that a word is sought in, best place first. */
export type Places = readonly [title: string, names: string, rest: string];

/** The place of a word in a work: an index into its `Places`, NOWHERE, or undefined for a work that was not added. */
type Finder = (source: Source) => number | undefined;
export const NOWHERE = -1;

interface Found {
  /** The numbers of the words that hold the text. */
  words: number[];
  /** By serial. */
  places: Int8Array;
}

const [SPACE, LINE_FEED] = [32, 10];
/** Keeps a hash among the integers that the engine does not box. */
const HASH_MASK = 2 ** 30 - 1;
/** A few more than a filter has words. */
const ANSWERS_KEPT = 12;

/**
 * Finds text without spaces inside the words of many works. Each distinct word is stored and tried once, and lists
 * the works that have it. A work that is edited is added as a new one, so one index serves a wiki as it changes.
 * Nothing is removed: an edit leaves about half a kilobyte behind until the index is dropped.
 */
export class WordIndex {
  /** By hash, so that a word which is known need not be cut out of its text. */
  private readonly numbers = new Map<number, number>();
  private readonly words: string[] = [];
  /** By word: the serial of each work that has it, times four, plus its best place there. */
  private readonly holders: number[][] = [];
  private readonly serials = new WeakMap<Source, number>();
  private readonly answers = new Map<string, Found>();
  private count = 0;

  has(source: Source): boolean {
    return this.serials.has(source);
  }

  add(source: Source, places: Places): void {
    const serial = this.count++;
    for (const [place, text] of places.entries()) {
      for (let at = 0, from = 0, hash = 0; at <= text.length; at++) {
        const code = at < text.length ? text.charCodeAt(at) : SPACE;
        if (code !== SPACE && code !== LINE_FEED) {
          hash = Math.imul(hash ^ code, 16777619);
          continue;
        }
        const number = this.numberOf(text, from, at, hash & HASH_MASK);
        const holders = (this.holders[number] ??= []);
        if ((holders.at(-1) ?? -1) >> 2 !== serial) holders.push(serial * 4 + place);
        from = at + 1;
        hash = 0;
      }
    }
    this.answers.clear();
    this.serials.set(source, serial);
  }

  /** It is good until the next work is added. */
  finder(text: string): Finder {
    const found = this.answers.get(text) ?? this.search(text);
    this.answers.delete(text);
    this.answers.set(text, found);
    for (const old of [...this.answers.keys()].slice(0, -ANSWERS_KEPT)) this.answers.delete(old);
    return (source) => {
      const serial = this.serials.get(source);
      return serial === undefined ? undefined : found.places[serial];
    };
  }

  /** A word whose hash is taken by another has the next free one. */
  private numberOf(text: string, from: number, to: number, hash: number): number {
    for (let number; (number = this.numbers.get(hash)) !== undefined; hash++) {
      const word = this.words[number] as string;
      if (word.length === to - from && text.startsWith(word, from)) return number;
    }
    this.numbers.set(hash, this.words.length);
    return this.words.push(detached(text.slice(from, to))) - 1;
  }

  /** What lacks "sil" lacks "silt", so each key that is typed starts from the one before. */
  private search(text: string): Found {
    const tried = this.answers.get(text.slice(0, -1))?.words;
    const [words, places] = [[] as number[], new Int8Array(this.count).fill(NOWHERE)];
    for (let at = 0; at < (tried ?? this.words).length; at++) {
      const number = tried?.[at] ?? at;
      if (!this.words[number]?.includes(text)) continue;
      words.push(number);
      for (const holder of this.holders[number] as number[]) {
        const known = places[holder >> 2] as number;
        if (known === NOWHERE || known > (holder & 3)) places[holder >> 2] = holder & 3;
      }
    }
    return { words, places };
  }
}
