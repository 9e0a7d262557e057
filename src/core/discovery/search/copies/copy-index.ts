import { type Reader, TEXT_VERSION, cachedReading, isPdfCopy, proseOf } from "../../../evidence/kept-text/copy-text";
import { readIfFew } from "../../../evidence/kept-text/kept-pdfs";
import type { Cache } from "../../../ports";
import { addTo } from "../../../text/collections";
import { numberHash } from "../../../text/hash";
import type { Copy, Wiki } from "../../../wiki/wiki";
import { loadPieces, partsOf, storePieces } from "../store/pieces";
import { MOST_COUNTED, SEGMENT_SIZE, type Segment, SegmentBuilder, postingsOf } from "./copy-segment";
import { type Held, HeldCopies } from "./held-copies";

/** BM25's saturation and length normalisation. */
const [K, B] = [1.5, 0.75];

/** Indexing so many texts again takes about as long as storing a large index does. */
const WORTH_STORING = 5;
const CACHE_KEY = `search-texts-${TEXT_VERSION}`;

/** Which papers have a term in the text of a kept copy. A text's place is its segment's, and then its own in that. */
export class CopyIndex {
  /** The PDFs on this device that could not be searched, since they have not been read. */
  unread: Copy[] = [];
  /** The paths of the source pages, by the numbers that `score` gives. */
  papers: string[] = [];
  private readonly held = new HeldCopies();
  private segments: Segment[] = [];
  private readonly copies = new Map<string, { copy: Copy; place: number }[]>();
  private copyCount = 0;
  /** By place: the papers that have the text, and what its length adds to BM25's divisor. */
  private owners: (number[] | undefined)[] = [];
  private norms = new Float64Array();
  /** By paper. It is all zeros between look-ups. */
  private best = new Float64Array();
  private unstored = 0;

  get isEmpty(): boolean {
    return this.copyCount === 0;
  }

  async update(wiki: Wiki, reader: Reader, opensPdfs = true): Promise<void> {
    await this.hold(await this.held.in(wiki, reader), reader, opensPdfs);
  }

  /** Reads the texts that are new. A cancellation leaves the answers as they were. */
  async hold(held: readonly Held[], reader: Reader, opensPdfs = true): Promise<void> {
    const { cache } = reader.host;
    const wanted = new Map(held.map(({ copy }) => [copy.sha256, copy]));
    const livingIn = ({ texts }: Segment): Copy[] => texts.flatMap(([sha256]) => wanted.get(sha256) ?? []);
    const earlier = this.segments.length === 0 && held.length > 0 ? await loadSegments(cache) : this.segments;
    const segments = earlier.filter((segment) => livingIn(segment).length * 2 > segment.texts.length);
    const lacking = (): Copy[] => {
      const places = placesIn(segments);
      return [...wanted.values()].filter(({ sha256 }) => !places.has(sha256));
    };
    const add = async (copies: Copy[]): Promise<void> => {
      let builder = new SegmentBuilder();
      for (let at = 0; at < copies.length; at++) {
        await reader.task.step("Indexing the kept copies", at, copies.length);
        const copy = copies[at] as Copy;
        // A PDF whose prose has left the cache is not read again while its reading is there.
        const prose = (await proseOf(reader, copy)) ?? (await cachedReading(cache, copy.sha256))?.prose;
        if (prose !== undefined) builder.add(copy.sha256, prose);
        const [{ length }, last] = [builder.texts, segments.at(-1)];
        if (length < SEGMENT_SIZE && at + 1 < copies.length) continue;
        // A last segment that is no larger is taken in, so that there are few, and no text is read often.
        if (last && last.texts.length <= Math.min(length, SEGMENT_SIZE - length)) {
          copies.push(...livingIn(segments.pop() as Segment));
        } else if (length > 0) {
          segments.push(builder.build());
          this.unstored += length;
          builder = new SegmentBuilder();
        }
      }
    };
    await add(lacking());
    const unread = lacking().filter(isPdfCopy);
    if (opensPdfs && unread.length > 0 && (await readIfFew(reader, unread))) await add(unread);
    this.unread = unread.length === 0 ? [] : lacking().filter(isPdfCopy);
    this.arrange(held, segments);
    if (this.unstored < WORTH_STORING) return;
    this.unstored = 0;
    await storeSegments(cache, segments);
  }

  /** Gives the score of each paper that has a term. A paper with several copies scores by its best. */
  score(term: string, take: (paper: number, score: number) => void): void {
    const [hash, { best, norms, owners }, found] = [numberHash(term), this, [] as number[]];
    this.segments.forEach((segment, number) => {
      const postings = postingsOf(segment, hash);
      for (let at = 0; at < postings.length; at++) {
        const place = number * SEGMENT_SIZE + ((postings[at] as number) >> 8);
        const count = (postings[at] as number) & MOST_COUNTED;
        const score = (count * (K + 1)) / (count + (norms[place] as number));
        for (const paper of owners[place] ?? []) {
          if (best[paper] === 0) found.push(paper);
          if (score > (best[paper] as number)) best[paper] = score;
        }
      }
    });
    const rarity = Math.log(1 + (this.copyCount - found.length + 0.5) / (found.length + 0.5));
    for (const paper of found) {
      take(paper, (best[paper] as number) * rarity);
      best[paper] = 0;
    }
  }

  /** The same, by the path of the source page. */
  lookUp(term: string): Map<string, number> {
    const scores = new Map<string, number>();
    this.score(term, (paper, score) => scores.set(this.papers[paper] as string, score));
    return scores;
  }

  /** The copy of a paper that has most of these terms, and how many. A PDF is preferred, since it has pages. */
  bestCopy(id: string, stems: ReadonlySet<string>): { copy: Copy; terms: number } | undefined {
    const has = (place: number, stem: string): boolean =>
      postingsOf(this.segments[Math.floor(place / SEGMENT_SIZE)] as Segment, numberHash(stem)).some(
        (posting) => posting >> 8 === place % SEGMENT_SIZE,
      );
    return this.copies
      .get(id)
      ?.map(({ copy, place }) => ({ copy, terms: [...stems].filter((stem) => has(place, stem)).length }))
      .sort((a, b) => b.terms - a.terms || Number(isPdfCopy(b.copy)) - Number(isPdfCopy(a.copy)))[0];
  }

  private arrange(held: readonly Held[], segments: Segment[]): void {
    const places = placesIn(segments);
    const lengths = new Float64Array(segments.length * SEGMENT_SIZE);
    segments.forEach(({ texts }, at) =>
      lengths.set(
        texts.map(([, length]) => length),
        at * SEGMENT_SIZE,
      ),
    );
    [this.segments, this.copyCount] = [segments, 0];
    this.copies.clear();
    this.owners = Array.from(lengths, () => undefined);
    let total = 0;
    for (const { id, copy } of held) {
      const place = places.get(copy.sha256);
      if (place === undefined) continue;
      addTo(this.copies, id, { copy, place });
      // A paper's copies come one after another.
      this.owners[place] = [this.copies.size - 1].concat(this.owners[place] ?? []);
      total += lengths[place] as number;
      this.copyCount++;
    }
    const mean = total / this.copyCount || 1;
    this.norms = lengths.map((length) => K * (1 - B + (B * length) / mean));
    this.papers = [...this.copies.keys()];
    this.best = new Float64Array(this.papers.length);
  }
}

function placesIn(segments: readonly Segment[]): Map<string, number> {
  const places = new Map<string, number>();
  segments.forEach(({ texts }, number) => texts.forEach((text, at) => places.set(text[0], number * SEGMENT_SIZE + at)));
  return places;
}

type Listing = [texts: Segment["texts"], terms: number, postings: number][];

async function loadSegments(cache: Cache): Promise<Segment[]> {
  const packed = await loadPieces<Listing>(cache, CACHE_KEY);
  if (!packed) return [];
  const take = partsOf(packed.numbers);
  return packed.header.map(([texts, count, length]) => {
    const [terms, starts, { buffer, byteOffset }] = [take(count), take(count + 1), take(length / 2)];
    return { texts, terms, starts, postings: new Uint16Array(buffer, byteOffset, length) };
  });
}

function storeSegments(cache: Cache, segments: readonly Segment[]): Promise<void> {
  const listing: Listing = segments.map(({ texts, terms, postings }) => [texts, terms.length, postings.length]);
  const parts = segments.flatMap(({ terms, starts, postings }) => [
    terms,
    starts,
    new Uint32Array(postings.buffer, postings.byteOffset, postings.length / 2),
  ]);
  return storePieces(cache, CACHE_KEY, listing, parts);
}
