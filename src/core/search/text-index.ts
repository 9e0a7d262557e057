import MiniSearch from "minisearch";

/** Each field is a list of index terms. */
export type IndexedFields = Record<"title" | "names" | "concepts" | "summary" | "notes", string[]>;

/** The ranking of one term. The search adds up such rankings, so another engine has only this to provide. */
export interface TextIndex {
  put(id: string, fields: IndexedFields): void;
  remove(id: string): void;
  lookUp(term: string): { id: string; score: number }[];
}

const FIELD_WEIGHTS: Record<keyof IndexedFields, number> = { title: 2, names: 2, concepts: 1, summary: 1, notes: 0.8 };

export function createTextIndex(): TextIndex {
  const engine = new MiniSearch<{ id: string } & Record<string, string>>({
    fields: Object.keys(FIELD_WEIGHTS),
    tokenize: (text) => (text === "" ? [] : text.split("\n")),
    processTerm: (term) => term,
    autoVacuum: false,
    searchOptions: { boost: FIELD_WEIGHTS, bm25: { k: 1.2, b: 0.75, d: 0 } },
  });
  return {
    put(id, fields) {
      if (engine.has(id)) engine.discard(id);
      engine.add({
        ...Object.fromEntries(Object.entries(fields).map(([name, terms]) => [name, terms.join("\n")])),
        id,
      });
    },
    remove(id) {
      if (engine.has(id)) engine.discard(id);
    },
    lookUp(term) {
      // A first look-up clears discarded documents out of the term's list, and scores as if they were still there.
      if (engine.dirtCount > 0) engine.search(term);
      return engine.search(term).map(({ id, score }) => ({ id: String(id), score }));
    },
  };
}
