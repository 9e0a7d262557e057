import { cachedReading } from "../../evidence/kept-text/copy-text";
import type { FullText } from "../../formats/full-text";
import type { FileStore, Host } from "../../ports";
import type { Task } from "../../task";
import { shortHash } from "../../text/hash";
import type { Page } from "../../wiki/page";
import { isHousekeeping, isOutput } from "../../wiki/roles";
import type { Copy, Wiki } from "../../wiki/wiki";
import { CopyIndex } from "./copies/copy-index";
import { fieldsOf } from "./pages/documents";
import { writtenTextOf } from "./pages/page-texts";
import { Spellings } from "./pages/spellings";
import { type StoredIndex, TextIndex } from "./pages/text-index";
import { loadPieces, storePieces } from "./store/pieces";
import { stemOfWord } from "./words";

/** Quick sees titles, names and gists; standard the pages; deep also the text of the kept copies. */
export const DEPTHS = ["quick", "standard", "deep"] as const;
export type Depth = (typeof DEPTHS)[number];

interface Stored {
  basis: string;
  index: StoredIndex;
  words: string[];
  /** By slot. */
  stamps: string[];
}

const CACHE_KEY = "search-index";
/** Indexing so many pages again takes about as long as storing the index does. */
const WORTH_STORING = 100;
/** The next key press mostly wants the same texts again. */
const TEXTS_KEPT = 16;

/** The indexes of one wiki. Only the pages that changed since the last update, in this run or another, are indexed again. */
export class Indexes {
  pages = new TextIndex();
  private readonly isInUse = (word: string): boolean => {
    const number = this.pages.numberOf(stemOfWord(word)) ?? 0;
    return this.pages.pagesWith(number) + this.pages.pagesWith(number, "brief") > 0;
  };
  spellings = new Spellings(this.isInUse);
  readonly copies = new CopyIndex();
  /** By slot: the summary that each page was indexed from, or its file's stamp when that was in another run. */
  private indexed: (Page | string)[] = [];
  private readonly texts = new Map<string, FullText>();
  /** Everything besides the pages that the index depends on. */
  private basis = "";
  private unstored = 0;

  /** Without a host, the kept copies are left out, and nothing is stored. */
  constructor(
    readonly files: FileStore,
    private readonly host?: Host,
  ) {}

  async update(wiki: Wiki, task: Task, opensPdfs: boolean): Promise<void> {
    const { vocabulary, settings, keyClashes } = wiki;
    const shape = [
      vocabulary.signature,
      vocabulary.terms.map(({ parent }) => parent),
      settings.axes,
      keyClashes.map(({ path }) => path),
    ];
    const basis = `${this.host?.device.program} ${shortHash(JSON.stringify(shape))}`;
    if (basis !== this.basis) await this.startFrom(basis);
    await task.step("Looking for changes", 0, 1);
    const changed = this.dropStale(wiki);
    for (const [done, page] of changed.entries()) {
      await task.step("Indexing", done, changed.length);
      const { notes, digest } = await writtenTextOf(this.files, wiki, page);
      this.indexed[this.pages.put(page.path, fieldsOf(wiki, page, `${notes}\n${digest}`, this.spellings))] = page;
      this.unstored++;
    }
    if (this.unstored >= WORTH_STORING) {
      await this.pages.seal(task);
      this.unstored = 0;
      await task.step("Storing the index", 0, 1);
      if (this.host) await this.store(this.host, wiki);
    }
    if (this.host)
      await this.copies.update(wiki, { host: this.host, task, bytes: (path) => this.files.read(path) }, opensPdfs);
  }

  /** Whether `textOf` has it in memory. */
  hasTextOf({ sha256 }: Copy): boolean {
    return this.texts.has(sha256);
  }

  async textOf({ sha256 }: Copy): Promise<FullText | null> {
    const { host, texts } = this;
    const text = texts.get(sha256) ?? (host && (await cachedReading(host.cache, sha256)))?.text;
    if (!text) return null;
    texts.delete(sha256);
    for (const oldest of texts.set(sha256, text).keys()) if (texts.size > TEXTS_KEPT) texts.delete(oldest);
    return text;
  }

  /** Removes the pages that have changed or gone, and gives those to index. */
  private dropStale(wiki: Wiki): Page[] {
    const { pages, indexed } = this;
    const [changed, isFresh] = [[] as Page[], new Uint8Array(pages.slotCount)];
    wiki.pages.forEach((page, path) => {
      if (isHousekeeping(wiki, page) || isOutput(page)) return;
      const slot = pages.slotOf(path);
      if (slot !== undefined && (indexed[slot] === page || indexed[slot] === wiki.files.get(path)?.stamp)) {
        indexed[slot] = page;
        isFresh[slot] = 1;
      } else changed.push(page);
    });
    isFresh.forEach((fresh, slot) => {
      if (fresh) return;
      pages.remove(pages.idAt(slot) ?? "");
      indexed[slot] = "";
    });
    return changed;
  }

  private async startFrom(basis: string): Promise<void> {
    const packed = this.host && (await loadPieces<Stored>(this.host.cache, CACHE_KEY));
    const stored = packed?.header.basis === basis ? packed : undefined;
    this.pages = stored ? TextIndex.from(stored.header.index, stored.numbers) : new TextIndex();
    this.spellings = new Spellings(this.isInUse, stored?.header.words);
    [this.indexed, this.basis, this.unstored] = [stored?.header.stamps ?? [], basis, 0];
  }

  private async store({ cache }: Host, wiki: Wiki): Promise<void> {
    const { stored: index, parts } = this.pages.stored();
    // An adopted note is also found by the words of its digest, which its stamp says nothing of.
    const stamps = index.ids.map((path) =>
      wiki.sourceAt(path)?.isAdopted && wiki.sourceAt(path)?.record.copies.length
        ? ""
        : (wiki.files.get(path ?? "")?.stamp ?? ""),
    );
    const header: Stored = { basis: this.basis, index, words: this.spellings.words, stamps };
    await storePieces(cache, CACHE_KEY, header, parts);
  }
}
