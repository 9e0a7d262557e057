import { isGistOurs } from "../../../papers/sources/page";
import type { Cache } from "../../../ports";
import { BATCH } from "../../../services/embeddings";
import type { Task } from "../../../task";
import { memoised } from "../../../text/collections";
import { shortHash } from "../../../text/hash";
import { plainText } from "../../../wiki/page";
import type { Source } from "../../../wiki/sources/source";
import { type Vector, VectorStore } from "./vectors";

interface Embedder {
  model: string;
  dimension: number;
  embed(texts: readonly string[], done: number, total: number): Promise<Vector[]>;
}

/** In characters. It holds a long abstract. */
export const LONGEST_TEXT = 4000;
/** At most so many are lost when the program is killed. */
const SAVE_EVERY = 16 * BATCH;

/** All that is sent of a paper. A gist that the user wrote or edited is a note of theirs, and stays on the device. */
function textOf(source: Source): string {
  const summary = source.page.abstract || (isGistOurs(source) ? plainText(source.page.gist) : "");
  return `${source.work.title ?? ""}\n${summary}`.trim().slice(0, LONGEST_TEXT);
}

const idOf = memoised((source: Source): string | null => {
  const text = textOf(source);
  return text === "" ? null : shortHash(text, 16);
});

/** The vectors of one wiki's papers. They are read from the cache when first needed, and then kept. */
export class PaperVectors {
  private store: VectorStore | undefined;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly cache: Cache) {}

  /** By path. Only what is new or changed is embedded, and callers take turns so that nothing is sent twice. */
  of(sources: readonly Source[], embedder: Embedder, task: Task): Promise<Map<string, Vector>> {
    const result = this.turn.then(() => this.complete(sources, embedder, task));
    this.turn = result.catch(() => undefined);
    return result;
  }

  private async complete(sources: readonly Source[], embedder: Embedder, task: Task): Promise<Map<string, Vector>> {
    const store = await this.storeFor(embedder);
    const wanted = new Map<string, Source>();
    for (const [done, source] of sources.entries()) {
      await task.step("Indexing", done, sources.length);
      const id = idOf(source);
      if (id !== null) wanted.set(id, source);
    }
    const ids = [...wanted.keys()];
    const lacking = [...wanted].filter(([id]) => !store.get(id));
    try {
      for (let done = 0; done < lacking.length; done += BATCH) {
        if (done % SAVE_EVERY === 0) await store.save(ids);
        const batch = lacking.slice(done, done + BATCH);
        const texts = batch.map(([, source]) => textOf(source));
        const vectors = await embedder.embed(texts, done, lacking.length);
        vectors.forEach((vector, at) => store.put(batch[at]?.[0] ?? "", vector));
      }
    } finally {
      await store.save(ids);
    }
    return new Map(
      sources.flatMap((source) => {
        const vector = store.get(idOf(source) ?? "");
        return vector ? [[source.path, vector] as const] : [];
      }),
    );
  }

  private async storeFor({ model, dimension }: Embedder): Promise<VectorStore> {
    const name = `${model} ${dimension}`;
    if (this.store?.name !== name) {
      this.store = new VectorStore(this.cache, name, dimension);
      await this.store.load();
    }
    return this.store;
  }
}
