import { parseFilter } from "../../../papers/library/grammar";
import type { Host } from "../../../ports";
import { messageOf } from "../../../refusal";
import { ServiceClient } from "../../../services/client";
import { BATCH, type Endpoint, embed } from "../../../services/embeddings";
import { ServiceFailure } from "../../../services/failure";
import { Cancelled, type Task } from "../../../task";
import { unique } from "../../../text/collections";
import { oneLine } from "../../../text/lines";
import type { Wiki } from "../../../wiki/wiki";
import type { Depth } from "../indexes";
import { readOperators } from "../ranking/operators";
import { LONGEST_TEXT, type PaperVectors } from "./paper-vectors";
import { type Vector, cosine, quantised } from "./vectors";

/** What meaning adds to one answer. */
export interface Sense {
  /** The cosine between the query and each paper, by path. Null when the words alone must rank. */
  closeness: ReadonlyMap<string, number> | null;
  remarks: string[];
}

const CANCELLED = "Embedding was cancelled, and will resume the next time you open Query.";

/**
 * Search by meaning, for one query box or one run of the command line. After a failure it asks nothing more.
 * Queries are embedded before papers, since a short request finds a dead server and tells the model's dimension.
 */
export class Meaning {
  private readonly queries = new Map<string, Vector>();
  private papers: Map<string, Vector> | undefined;
  private dimension: number | undefined;
  private failure: string | null = null;

  constructor(
    private readonly host: Host,
    private readonly endpoint: Endpoint,
    private readonly wiki: Wiki,
    private readonly paperVectors: PaperVectors,
  ) {}

  /** Whether `senseOf` would say more after requests. */
  lacks(query: string, depth: Depth): boolean {
    const words = this.wordsOf(query, depth);
    return this.failure === null && words !== "" && !(this.papers && this.queries.has(words));
  }

  async embedQueries(queries: readonly string[], depth: Depth, task: Task): Promise<void> {
    const texts = unique(queries.map((query) => this.wordsOf(query, depth))).filter(
      (words) => words !== "" && !this.queries.has(words),
    );
    await this.attempt(async () => {
      for (let done = 0; done < texts.length; done += BATCH) {
        const batch = texts.slice(done, done + BATCH);
        const vectors = await this.embed(batch, { label: "Embedding queries", done, total: texts.length }, task);
        vectors.forEach((vector, at) => this.queries.set(batch[at] ?? "", vector));
      }
    });
  }

  /** Does nothing before a query has been embedded. */
  async embedPapers(task: Task): Promise<void> {
    const { dimension } = this;
    if (dimension === undefined) return;
    const embed = (texts: readonly string[], done: number, total: number): Promise<Vector[]> =>
      this.embed(texts, { label: "Embedding papers", done, total }, task);
    await this.attempt(async () => {
      const { model } = this.endpoint;
      this.papers ??= await this.paperVectors.of(this.wiki.sources, { model, dimension, embed }, task);
    });
  }

  /** It makes no request. */
  senseOf(query: string, depth: Depth): Sense {
    const words = this.wordsOf(query, depth);
    const asked = this.queries.get(words);
    if (!asked || !this.papers) {
      const remarks = this.failure === null || words === "" ? [] : [`Ranked by words alone. ${this.failure}`];
      return { closeness: null, remarks };
    }
    const closeness = new Map<string, number>();
    for (const [path, vector] of this.papers) closeness.set(path, cosine(asked, vector));
    return { closeness, remarks: [] };
  }

  /** All that is sent of a query. Empty when meaning has no part in its answer. */
  private wordsOf(query: string, depth: Depth): string {
    const { rest, like } = readOperators(query);
    const filter = parseFilter(rest, this.wiki.settings);
    const hasPart = depth !== "quick" && like === null && filter.words.length > 0 && this.wiki.sources.length > 0;
    return hasPart ? oneLine(filter.rest).slice(0, LONGEST_TEXT) : "";
  }

  private async embed(texts: readonly string[], progress: ServiceClient["progress"], task: Task): Promise<Vector[]> {
    const client = new ServiceClient(this.host, task);
    client.progress = progress;
    const vectors = await embed(client, this.endpoint, texts, this.dimension);
    this.dimension = vectors[0]?.length;
    return vectors.map(quantised);
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    try {
      if (this.failure === null) await work();
    } catch (error) {
      this.failure = error instanceof Cancelled ? CANCELLED : messageOf(error);
      if (!(error instanceof ServiceFailure)) throw error;
    }
  }
}
