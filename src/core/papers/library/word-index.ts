import type { Source } from "../../wiki/sources/source";

/** The folded texts of a work that a word is sought in, best place first. */
export type Places = readonly [title: string, names: string, rest: string];

/** The place of a word in a work: an index into its `Places`, NOWHERE, or undefined for a work that was not added. */
type Finder = (source: Source) => number | undefined;
export const NOWHERE = -1;

/** What is known of a word or a work. For a work that holds the text it is HOLDS plus the place. */
const [UNTRIED, LACKS, HOLDS] = [0, 1, 2];
type Verdicts = Record<"ofWords" | "ofWorks", Uint8Array>;
const [SPACE, LINE_FEED] = [32, 10];
/** Keeps a hash among the integers that the engine does not box. */
const HASH_MASK = 2 ** 30 - 1;
/** A few more than a filter has words. */
const VERDICTS_KEPT = 12;

/**
 * Finds text without spaces inside the words of many works. Each distinct word is stored and tried once, and a work is
 * the numbers of its words. A work that is edited is added as a new one, so one index serves a wiki as it changes.
 * Nothing is removed: an edit leaves about half a kilobyte behind until the index is dropped.
 */
export class WordIndex {
  /** By hash, so that a word which is known need not be cut out of its text. */
  private readonly numbers = new Map<number, number>();
  private readonly words: string[] = [];
  /** For each word, the serial of the last work that had it. */
  private readonly lastSeen: number[] = [];
  private readonly serials = new WeakMap<Source, number>();
  /** By serial: each word's number times four, plus its best place, in order of place. */
  private readonly works: Uint32Array[] = [];
  private readonly verdicts = new Map<string, Verdicts>();

  has(source: Source): boolean {
    return this.serials.has(source);
  }

  add(source: Source, places: Places): void {
    const entries: number[] = [];
    const serial = this.works.length;
    for (const [place, text] of places.entries()) {
      for (let at = 0, from = 0, hash = 0; at <= text.length; at++) {
        const code = at < text.length ? text.charCodeAt(at) : SPACE;
        if (code !== SPACE && code !== LINE_FEED) {
          hash = Math.imul(hash ^ code, 16777619);
          continue;
        }
        const number = this.numberOf(text, from, at, hash & HASH_MASK);
        if (this.lastSeen[number] !== serial) entries.push(number * 4 + place);
        this.lastSeen[number] = serial;
        from = at + 1;
        hash = 0;
      }
    }
    this.works.push(new Uint32Array(entries));
    this.serials.set(source, serial);
  }

  /** It is good until the next work is added. */
  finder(text: string): Finder {
    const { ofWords, ofWorks } = this.verdictsOn(text);
    return (source) => {
      const serial = this.serials.get(source);
      if (serial === undefined) return undefined;
      const verdict = (ofWorks[serial] ||= this.search(this.works[serial] as Uint32Array, text, ofWords));
      return verdict === LACKS ? NOWHERE : verdict - HOLDS;
    };
  }

  /** A word whose hash is taken by another has the next free one. */
  private numberOf(text: string, from: number, to: number, hash: number): number {
    for (let number; (number = this.numbers.get(hash)) !== undefined; hash++) {
      const word = this.words[number] as string;
      if (word.length === to - from && text.startsWith(word, from)) return number;
    }
    this.numbers.set(hash, this.words.length);
    // A copy, since a part of a string keeps the whole of it in memory.
    return this.words.push([...text.slice(from, to)].join("")) - 1;
  }

  private search(entries: Uint32Array, text: string, ofWords: Uint8Array): number {
    for (let at = 0; at < entries.length; at++) {
      const entry = entries[at] as number;
      const number = entry >>> 2;
      if (ofWords[number] === LACKS) continue;
      if ((ofWords[number] ||= this.words[number]?.includes(text) ? HOLDS : LACKS) === HOLDS)
        return HOLDS + (entry & 3);
    }
    return LACKS;
  }

  /** What lacks "sil" lacks "silt", so each key that is typed starts from the one before. */
  private verdictsOn(text: string): Verdicts {
    const [same, shorter] = [this.verdicts.get(text), this.verdicts.get(text.slice(0, -1))];
    const carried = (part: keyof Verdicts, length: number): Uint8Array => {
      const known = new Uint8Array(length);
      known.set((same ?? shorter)?.[part] ?? []);
      if (!same) for (let at = 0; at < length; at++) if (known[at] !== LACKS) known[at] = UNTRIED;
      return known;
    };
    const verdicts = { ofWords: carried("ofWords", this.words.length), ofWorks: carried("ofWorks", this.works.length) };
    this.verdicts.delete(text);
    this.verdicts.set(text, verdicts);
    for (const old of [...this.verdicts.keys()].slice(0, -VERDICTS_KEPT)) this.verdicts.delete(old);
    return verdicts;
  }
}
