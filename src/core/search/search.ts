import { unreadRemark } from "../compile/kept-pdfs";
import type { Opened } from "../library/filing";
import { parseFilter } from "../library/grammar";
import { NONE_OPENED } from "../library/listing";
import { filterRemarks } from "../library/matching";
import type { FileStore, Host } from "../ports";
import type { Task } from "../task";
import { type Contradiction, contradictionsIn } from "../wiki/contradictions";
import type { Wiki } from "../wiki/wiki";
import { Enquiry } from "./enquiry";
import type { Hit } from "./hit";
import { type Depth, Indexes } from "./indexes";
import { readOperators } from "./operators";

export type { Hit };

export interface Answer {
  query: string;
  hits: Hit[];
  /** Those that involve a hit. */
  contradictions: Contradiction[];
  /** Words of the query that appear nowhere at its depth. */
  missing: string[];
  /** About filters and phrases that will not do what they seem to. */
  remarks: string[];
}

/** Searches one wiki. */
export class WikiSearch {
  private readonly indexes: Indexes;
  private wiki: Wiki | null = null;

  /** With a host, the text of the kept copies is searched too. */
  constructor(files: FileStore, host?: Host) {
    this.indexes = new Indexes(files, host);
  }

  async update(wiki: Wiki, task: Task): Promise<void> {
    await this.indexes.update(wiki, task);
    this.wiki = wiki;
  }

  /** Filters narrow the answer to papers, and the other words rank them. Filters alone list their matches. */
  async ask(query: string, limit: number, opened: Opened = NONE_OPENED, depth: Depth = "standard"): Promise<Answer> {
    const { wiki, indexes } = this;
    if (!wiki) throw new Error("The search was asked before it had a wiki");
    const operators = readOperators(query);
    const filter = parseFilter(operators.rest, wiki.settings);
    const enquiry = new Enquiry(wiki, indexes, { operators, filter, opened, limit });
    const { hits, missing, remarks, reachedCopies } = await enquiry.answer(depth);
    const paths = new Set(hits.map(({ path }) => path));
    const contradictions = contradictionsIn(wiki).filter(
      ({ page, other }) => paths.has(page.path) || paths.has(other?.path ?? ""),
    );
    const { unread } = indexes.copies;
    const unsearched = reachedCopies && unread > 0 ? [unreadRemark(unread, "their text is not searched")] : [];
    return {
      query,
      hits,
      contradictions,
      missing,
      remarks: [...filterRemarks(wiki, filter), ...remarks, ...unsearched],
    };
  }
}
