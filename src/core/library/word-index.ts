import type { Source } from "../wiki/source";

/** The folded texts of a work that a word is sought in, best place first. */
export type Places = readonly [title: string, names: string, rest: string];

/** The place of a word in a work: an index into its `Places`, NOWHERE, or undefined for a work that was not added. */
export type Finder = (source: Source) => number | undefined;
export const NOWHERE = -1;

const [UNTRIED, HOLDS, LACKS] = [0, 1, 2];
/** A few more than a filter has words. */
const VERDICTS_KEPT = 12;

/**
 * Finds text without spaces inside the words of many works. Each distinct word is stored and tried once, and a work is
 * the numbers of its words. A work that is edited is added as a new one, so one index serves a wiki as it changes.
 */
export class WordIndex {
  private readonly numbers = new Map<string, number>();
  private readonly words: string[] = [];
  /** For each word, the serial of the last work that had it. */
  private readonly lastSeen: number[] = [];
  private serial = 0;
  /** Each word's number times four, plus its best place, in order of place. */
  private readonly works = new WeakMap<Source, Uint32Array>();
  private readonly verdicts = new Map<string, Uint8Array>();

  has(source: Source): boolean {
    return this.works.has(source);
  }

  add(source: Source, places: Places): void {
    const entries: number[] = [];
    this.serial++;
    for (const [place, text] of places.entries()) {
      for (const word of text.split(/\s+/)) {
        let number = this.numbers.get(word);
        if (number === undefined) {
          // A copy, since a part of a string keeps the whole of it in memory.
          const own = [...word].join("");
          this.numbers.set(own, (number = this.words.push(own) - 1));
        }
        if (this.lastSeen[number] !== this.serial) entries.push(number * 4 + place);
        this.lastSeen[number] = this.serial;
      }
    }
    this.works.set(source, Uint32Array.from(entries));
  }

  /** It is good until the next work is added. */
  finder(text: string): Finder {
    const { words, works } = this;
    const verdicts = this.verdictsOn(text);
    return (source) => {
      const entries = works.get(source);
      if (!entries) return undefined;
      for (let at = 0; at < entries.length; at++) {
        const entry = entries[at] as number;
        const number = entry >>> 2;
        if (verdicts[number] === LACKS) continue;
        if (verdicts[number] === UNTRIED) verdicts[number] = words[number]?.includes(text) ? HOLDS : LACKS;
        if (verdicts[number] === HOLDS) return entry & 3;
      }
      return NOWHERE;
    };
  }

  /** A word that lacks "sil" lacks "silt", so each key that is typed starts from the one before. */
  private verdictsOn(text: string): Uint8Array {
    const verdicts = new Uint8Array(this.words.length);
    const shorter = (): Uint8Array | undefined =>
      this.verdicts.get(text.slice(0, -1))?.map((verdict) => verdict & LACKS);
    verdicts.set(this.verdicts.get(text) ?? shorter() ?? []);
    this.verdicts.delete(text);
    this.verdicts.set(text, verdicts);
    for (const old of [...this.verdicts.keys()].slice(0, -VERDICTS_KEPT)) this.verdicts.delete(old);
    return verdicts;
  }
}
