import { type Reader, TEXT_VERSION, isPdfCopy, proseOf } from "../compile/copy-text";
import { readIfFew } from "../compile/kept-pdfs";
import { STOP_WORDS } from "../language/stop-words";
import type { Cache } from "../ports";
import { numberHash } from "../text/hash";
import type { Copy, Wiki } from "../wiki/wiki";
import { loadPacked, storePacked } from "./packed";
import { stemOfWord, wordsOf } from "./words";

/** A term's hash times this, plus how often it occurs, is one number. */
const COUNTS = 256;
/** BM25's saturation and length normalisation. */
const [K, B] = [1.5, 0.75];

/** Each copy's terms are cached alone, and from so many on also together, since one file loads far quicker than thousands. */
const WORTH_STORING = 30;
const ALL_TERMS = `search-copies-${TEXT_VERSION}`;

/** The terms of one copy, in order of hash. It takes a few kilobytes, where the text takes a hundred. */
interface Terms {
  entries: Float64Array;
  length: number;
}

/** Which papers have a term in the text of a kept copy. */
export class CopyIndex {
  /** How many PDFs on this device could not be searched, since they have not been read. */
  unread = 0;
  private byHash = new Map<string, Terms>();
  private papers: { id: string; copy: Copy; terms: Terms }[] = [];
  private meanLength = 1;

  get isEmpty(): boolean {
    return this.papers.length === 0;
  }

  async update(wiki: Wiki, reader: Reader): Promise<void> {
    const held = wiki.sources.flatMap((source) => {
      const copies = source.record.copies.length === 0 ? [] : wiki.copiesOf(source);
      // A partial clip is its abstract, which the page has.
      const wanted = copies.filter((copy) => copy.holds === "full" || (copy.holds === "partial" && isPdfCopy(copy)));
      return wanted.filter((copy) => wiki.files.has(copy.originalPath)).map((copy) => ({ id: source.path, copy }));
    });
    const known = new Map<string, Terms>();
    if (this.byHash.size === 0 && held.length >= WORTH_STORING) this.byHash = await loadTerms(reader.host.cache);
    const load = async (copies: readonly Copy[]): Promise<Copy[]> => {
      for (const [index, copy] of copies.entries()) {
        await reader.task.step("Indexing the kept copies", index, copies.length);
        const terms = this.byHash.get(copy.sha256) ?? (await termsOf(reader, copy));
        if (terms) known.set(copy.sha256, terms);
      }
      return copies.filter((copy) => isPdfCopy(copy) && !known.has(copy.sha256));
    };
    const unread = await load(held.map(({ copy }) => copy));
    this.unread = ((await readIfFew(reader, unread)) ? await load(unread) : unread).length;
    const learnt = [...known.keys()].filter((sha256) => !this.byHash.has(sha256));
    if (learnt.length >= WORTH_STORING) await storeTerms(reader.host.cache, known);
    this.byHash = known;
    this.papers = held.flatMap(({ id, copy }) => {
      const terms = known.get(copy.sha256);
      return terms ? [{ id, copy, terms }] : [];
    });
    this.meanLength = this.papers.reduce((sum, { terms }) => sum + terms.length, 0) / this.papers.length || 1;
  }

  /** By the path of the source page. A paper with several copies scores by its best. */
  lookUp(term: string): Map<string, number> {
    const [hash, scores] = [numberHash(term), new Map<string, number>()];
    for (const { id, terms } of this.papers) {
      const count = countIn(terms.entries, hash);
      const score = (count * (K + 1)) / (count + K * (1 - B + (B * terms.length) / this.meanLength));
      if (score > (scores.get(id) ?? 0)) scores.set(id, score);
    }
    const rarity = Math.log(1 + (this.papers.length - scores.size + 0.5) / (scores.size + 0.5));
    for (const [id, score] of scores) scores.set(id, score * rarity);
    return scores;
  }

  /** The copy of a paper that has most of these terms, and how many. A PDF is preferred, since it has pages. */
  bestCopy(id: string, stems: ReadonlySet<string>): { copy: Copy; terms: number } | undefined {
    const hashes = [...stems].map(numberHash);
    return this.papers
      .filter((paper) => paper.id === id)
      .map(({ copy, terms }) => ({ copy, terms: hashes.filter((hash) => countIn(terms.entries, hash) > 0).length }))
      .sort((a, b) => b.terms - a.terms || Number(isPdfCopy(b.copy)) - Number(isPdfCopy(a.copy)))[0];
  }
}

type Listing = [sha256: string, entries: number, length: number][];

async function loadTerms(cache: Cache): Promise<Map<string, Terms>> {
  const packed = await loadPacked<Listing>(cache, ALL_TERMS);
  if (!packed) return new Map();
  const all = new Float64Array(packed.numbers.buffer, packed.numbers.byteOffset, packed.numbers.length / 2);
  let at = 0;
  return new Map(
    packed.header.map(([sha256, count, length]) => [sha256, { entries: all.subarray(at, (at += count)), length }]),
  );
}

function storeTerms(cache: Cache, known: ReadonlyMap<string, Terms>): Promise<void> {
  const listing: Listing = [...known].map(([sha256, { entries, length }]) => [sha256, entries.length, length]);
  const parts = [...known.values()].map(
    ({ entries }) => new Uint32Array(entries.buffer, entries.byteOffset, entries.length * 2),
  );
  return storePacked(cache, ALL_TERMS, listing, parts);
}

async function termsOf(reader: Reader, copy: Copy): Promise<Terms | null> {
  const key = `terms-${TEXT_VERSION}-${copy.sha256}`;
  const cached = await reader.host.cache.get(key);
  let entries = Array.isArray(cached) ? (cached as number[]) : null;
  if (!entries) {
    const prose = await proseOf(reader, copy);
    if (prose === null) return null;
    await reader.host.cache.set(key, (entries = entriesIn(prose)));
  }
  return { entries: Float64Array.from(entries), length: entries.reduce((sum, entry) => sum + (entry % COUNTS), 0) };
}

function entriesIn(prose: string): number[] {
  const counts = new Map<number, number>();
  for (const { folded } of wordsOf(prose)) {
    if (STOP_WORDS.has(folded)) continue;
    const hash = numberHash(stemOfWord(folded));
    counts.set(hash, (counts.get(hash) ?? 0) + 1);
  }
  return [...counts].map(([hash, count]) => hash * COUNTS + Math.min(count, COUNTS - 1)).sort((a, b) => a - b);
}

function countIn(entries: Float64Array, hash: number): number {
  const wanted = hash * COUNTS;
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((entries[middle] ?? 0) < wanted) low = middle + 1;
    else high = middle;
  }
  const count = (entries[low] ?? Infinity) - wanted;
  return count < COUNTS ? count : 0;
}
