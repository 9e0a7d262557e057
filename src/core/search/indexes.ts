import { cachedReading } from "../compile/copy-text";
import type { FullText } from "../formats/full-text";
import type { FileStore, Host } from "../ports";
import type { Task } from "../task";
import { shortHash } from "../text/hash";
import type { Page } from "../wiki/page";
import { roleOf } from "../wiki/roles";
import type { Copy, Wiki } from "../wiki/wiki";
import { CopyIndex } from "./copy-index";
import { fieldsOf } from "./documents";
import { loadPacked, storePacked } from "./packed";
import { writtenTextOf } from "./page-texts";
import { Spellings } from "./spellings";
import { type StoredIndex, TextIndex } from "./text-index";

/** Quick sees titles, names and gists; standard the pages; deep also the text of the kept copies. */
export const DEPTHS = ["quick", "standard", "deep"] as const;
export type Depth = (typeof DEPTHS)[number];

interface Stored {
  basis: string;
  index: StoredIndex;
  words: string[];
  stamps: [path: string, stamp: string][];
}

const CACHE_KEY = "search-pages";
/** Indexing so many pages again takes about as long as storing the index does. */
const WORTH_STORING = 100;

/** The indexes of one wiki. Only the pages that changed since the last update, in this run or another, are indexed again. */
export class Indexes {
  pages = new TextIndex();
  spellings = new Spellings();
  readonly copies = new CopyIndex();
  /** The summary that each page was indexed from, or its file's stamp when that was in another run. */
  private indexed = new Map<string, Page | string>();
  /** Everything besides the pages that the index depends on. */
  private basis = "";
  private unstored = 0;

  /** Without a host, the kept copies are left out, and nothing is stored. */
  constructor(
    readonly files: FileStore,
    private readonly host?: Host,
  ) {}

  async update(wiki: Wiki, task: Task): Promise<void> {
    const { vocabulary, settings, keyClashes } = wiki;
    const shape = [
      vocabulary.signature,
      vocabulary.terms.map(({ parent }) => parent),
      settings.axes,
      keyClashes.map(({ path }) => path),
    ];
    const basis = `${this.host?.device.program} ${shortHash(JSON.stringify(shape))}`;
    if (basis !== this.basis) await this.startFrom(basis);
    const wanted = new Map([...wiki.pages].filter(([, page]) => roleOf(wiki, page) !== "housekeeping"));
    for (const [path, known] of this.indexed) {
      const page = wanted.get(path);
      if (page && (known === page || known === wiki.files.get(path)?.stamp)) {
        wanted.delete(path);
        this.indexed.set(path, page);
      } else {
        this.pages.remove(path);
        this.indexed.delete(path);
      }
    }
    for (const [done, page] of [...wanted.values()].entries()) {
      await task.step("Indexing", done, wanted.size);
      const { notes, digest } = await writtenTextOf(this.files, wiki, page);
      this.pages.put(page.path, fieldsOf(wiki, page, `${notes}\n${digest}`, this.spellings));
      this.indexed.set(page.path, page);
      this.unstored++;
    }
    if (!this.host) return;
    if (this.unstored >= WORTH_STORING) await this.store(this.host, wiki);
    await this.copies.update(wiki, { host: this.host, task, bytes: (path) => this.files.read(path) });
  }

  async textOf({ sha256 }: Copy): Promise<FullText | null> {
    return (this.host && (await cachedReading(this.host.cache, sha256)))?.text ?? null;
  }

  private async startFrom(basis: string): Promise<void> {
    const packed = this.host && (await loadPacked<Stored>(this.host.cache, CACHE_KEY));
    const stored = packed?.header.basis === basis ? packed : undefined;
    this.pages = stored ? TextIndex.from(stored.header.index, stored.numbers) : new TextIndex();
    this.spellings = new Spellings(stored?.header.words);
    [this.indexed, this.basis, this.unstored] = [new Map(stored?.header.stamps), basis, 0];
  }

  private async store({ cache }: Host, wiki: Wiki): Promise<void> {
    const { stored: index, parts } = this.pages.stored();
    // An adopted note is also found by the words of its digest, which its stamp says nothing of.
    const stampOf = (path: string): string =>
      wiki.sourceAt(path)?.isAdopted && wiki.sourceAt(path)?.record.copies.length
        ? ""
        : (wiki.files.get(path)?.stamp ?? "");
    const stamps = [...this.indexed.keys()].map((path): Stored["stamps"][number] => [path, stampOf(path)]);
    const header: Stored = { basis: this.basis, index, words: [...this.spellings.known], stamps };
    this.unstored = 0;
    await storePacked(cache, CACHE_KEY, header, parts);
  }
}
