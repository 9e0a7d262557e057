import { cachedReading } from "../compile/copy-text";
import type { FullText } from "../formats/full-text";
import type { FileStore, Host } from "../ports";
import type { Task } from "../task";
import type { Page } from "../wiki/page";
import { roleOf } from "../wiki/roles";
import type { Copy, Wiki } from "../wiki/wiki";
import { CopyIndex } from "./copy-index";
import { fieldsOf } from "./documents";
import { writtenTextOf } from "./page-texts";
import { Spellings } from "./spellings";
import { TextIndex } from "./text-index";

/** Quick sees titles, names and gists; standard the pages; deep also the text of the kept copies. */
export const DEPTHS = ["quick", "standard", "deep"] as const;
export type Depth = (typeof DEPTHS)[number];

/** The indexes of one wiki. Only the pages that changed since the last update are indexed again. */
export class Indexes {
  pages = new TextIndex();
  readonly spellings = new Spellings();
  readonly copies = new CopyIndex();
  private indexed = new Map<string, Page>();
  private vocabularyShape = "";

  /** Without a host, the kept copies are left out. */
  constructor(
    readonly files: FileStore,
    private readonly host?: Host,
  ) {}

  async update(wiki: Wiki, task: Task): Promise<void> {
    const shape = wiki.vocabulary.signature + wiki.vocabulary.terms.map(({ parent }) => parent).join();
    if (shape !== this.vocabularyShape)
      [this.pages, this.indexed, this.vocabularyShape] = [new TextIndex(), new Map<string, Page>(), shape];
    const pages = new Set([...wiki.pages.values()].filter((page) => roleOf(wiki, page) !== "housekeeping"));
    for (const [path, page] of this.indexed) {
      if (pages.delete(page)) continue;
      this.pages.remove(path);
      this.indexed.delete(path);
    }
    for (const [done, page] of [...pages].entries()) {
      await task.step("Indexing", done, pages.size);
      const { notes, digest } = await writtenTextOf(this.files, wiki, page);
      this.pages.put(page.path, fieldsOf(wiki, page, `${notes}\n${digest}`, this.spellings));
      this.indexed.set(page.path, page);
    }
    if (this.host) await this.copies.update(wiki, { host: this.host, task, bytes: (path) => this.files.read(path) });
  }

  async textOf({ sha256 }: Copy): Promise<FullText | null> {
    return (this.host && (await cachedReading(this.host.cache, sha256)))?.text ?? null;
  }
}
