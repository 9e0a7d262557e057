import { readIfFew, unreadRemark } from "../../evidence/kept-text/kept-pdfs";
import type { Opened } from "../../papers/library/filing";
import { parseFilter } from "../../papers/library/grammar";
import { NONE_OPENED } from "../../papers/library/listing";
import { filterRemarks } from "../../papers/library/remarks";
import type { FileStore, Host } from "../../ports";
import { endpointOf } from "../../services/embeddings";
import type { Task } from "../../task";
import { type Contradiction, contradictionsIn } from "../../wiki/standing/contradictions";
import type { Wiki } from "../../wiki/wiki";
import { Enquiry } from "./enquiry";
import type { Hit } from "./hit";
import { type Depth, Indexes } from "./indexes";
import { Meaning, type Sense } from "./meaning/meaning";
import { PaperVectors } from "./meaning/paper-vectors";
import type { TextIndex } from "./pages/text-index";
import { readOperators } from "./ranking/operators";

export type { Hit };

export interface Answer {
  query: string;
  hits: Hit[];
  /** Those that involve a hit. */
  contradictions: Contradiction[];
  /** Words of the query that appear nowhere at its depth. */
  missing: string[];
  /** About filters and phrases that will not do what they seem to, and what could not be searched. */
  remarks: string[];
}

/** Searches one wiki. */
export class WikiSearch {
  private readonly indexes: Indexes;
  private wiki: Wiki | null = null;
  private paperVectors: PaperVectors | undefined;

  /** With a host, the text of the kept copies is searched too. */
  constructor(
    files: FileStore,
    private readonly host?: Host,
  ) {
    this.indexes = new Indexes(files, host);
  }

  /** A few PDFs that this device has not read are read first, unless `opensPdfs` is false. */
  async update(wiki: Wiki, task: Task, opensPdfs = true): Promise<void> {
    await this.indexes.update(wiki, task, opensPdfs);
    // Every answer needs these, and the first key press should not wait for them.
    await task.step("Finding contradictions", 0, 1);
    contradictionsIn(wiki);
    await task.step("Finding contradictions", 1, 1);
    this.wiki = wiki;
  }

  /** Reads the PDFs that the last update left, if they are few, and says whether it did. The next update takes them in. */
  async readFewPdfs(task: Task): Promise<boolean> {
    const { host, indexes } = this;
    if (!host || indexes.copies.unread.length === 0) return false;
    return readIfFew({ host, task, bytes: (path) => indexes.files.read(path) }, indexes.copies.unread);
  }

  /** For ranking pages against a text that is too long to be a query. */
  get pageIndex(): TextIndex {
    return this.indexes.pages;
  }

  /** Null unless this device has been given an embeddings server. Nothing is sent until it is asked to embed. */
  byMeaning(): Meaning | null {
    const { host, wiki } = this;
    const endpoint = host && endpointOf(host.outside.credentials());
    if (!endpoint || !wiki) return null;
    return new Meaning(host, endpoint, wiki, (this.paperVectors ??= new PaperVectors(host.cache)));
  }

  /**
   * Filters narrow the answer to papers, and the other words rank them. Filters alone list their matches.
   * With `detailed`, the hits after so many leave their passages for later, as do those that need a text read.
   */
  async ask(
    query: string,
    limit: number,
    opened: Opened = NONE_OPENED,
    depth: Depth = "standard",
    sense?: Sense,
    detailed?: number,
  ): Promise<Answer> {
    const { wiki, indexes } = this;
    if (!wiki) throw new Error("The search was asked before it had a wiki");
    const operators = readOperators(query);
    const filter = parseFilter(operators.rest, wiki.settings);
    const enquiry = new Enquiry(wiki, indexes, {
      operators,
      filter,
      opened,
      limit,
      detailed,
      closeness: sense?.closeness ?? null,
    });
    const { hits, missing, remarks, reachedCopies } = await enquiry.answer(depth);
    const paths = new Set(hits.map(({ path }) => path));
    const contradictions = contradictionsIn(wiki).filter(
      ({ page, other }) => paths.has(page.path) || paths.has(other?.path ?? ""),
    );
    const unread = indexes.copies.unread.length;
    const unsearched = reachedCopies && unread > 0 ? [unreadRemark(unread, "their text is not searched")] : [];
    return {
      query,
      hits,
      contradictions,
      missing,
      remarks: [...filterRemarks(wiki, filter), ...remarks, ...unsearched, ...(sense?.remarks ?? [])],
    };
  }
}
