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
    searchOptions: { bm25: { k: 1.5, b: 0.75, d: 0 } },
  });
  // MiniSearch can forget a page without its terms, but then goes on counting it in the scores of others.
  const added = new Map<string, string>();
  const remove = (id: string): void => {
    const terms = added.get(id);
    if (terms !== undefined) engine.remove({ id, terms });
    added.delete(id);
  };
  return {
    remove,
    put(id, fields) {
      const weighted = FIELDS.flatMap((field) => Array.from({ length: FIELD_WEIGHTS[field] }, () => fields[field]));
      const terms = weighted.flat().join("\n");
      remove(id);
      engine.add({ id, terms });
      added.set(id, terms);
    },
    lookUp: (term) => engine.search(term).map(({ id, score }) => ({ id: String(id), score })),
  };
}
