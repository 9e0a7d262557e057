import MiniSearch from "minisearch";

/** Each field is a list of index terms. */
export type IndexedFields = Record<"title" | "names" | "concepts" | "summary" | "notes", string[]>;

/** The ranking of one term. The search adds up such rankings, so another engine has only this to provide. */
export interface TextIndex {
  put(id: string, fields: IndexedFields): void;
  remove(id: string): void;
  lookUp(term: string): { id: string; score: number }[];
}

/**
 * How often each field's terms count. The fields are scored as one text: scored apart, the few pages that have notes
 * would be punished for their length, and one word in two fields would outweigh two words in one.
 */
const FIELD_WEIGHTS: Record<keyof IndexedFields, number> = { title: 2, names: 2, concepts: 1, summary: 1, notes: 1 };
const FIELDS = Object.keys(FIELD_WEIGHTS) as (keyof IndexedFields)[];

export function createTextIndex(): TextIndex {
  const engine = new MiniSearch<{ id: string; terms: string }>({
    fields: ["terms"],
    tokenize: (text) => (text === "" ? [] : text.split("\n")),
    processTerm: (term) => term,
    autoVacuum: false,
    searchOptions: { bm25: { k: 1.5, b: 0.75, d: 0 } },
  });
  return {
    put(id, fields) {
      if (engine.has(id)) engine.discard(id);
      const terms = FIELDS.flatMap((field) => Array.from({ length: FIELD_WEIGHTS[field] }, () => fields[field]).flat());
      engine.add({ id, terms: terms.join("\n") });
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
