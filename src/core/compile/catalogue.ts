import { addTo, memoised, unique } from "../text/collections";
import { type Source, byYear } from "../wiki/source";
import { RELATIONS, type Relation } from "../wiki/source-properties";
import type { Term } from "../wiki/term";
import type { Wiki } from "../wiki/wiki";

/** What points at each term and each work. Every list is newest first. */
export interface Catalogue {
  /** Papers tagged with a term or with one below it. */
  papers: Map<Term, Source[]>;
  /** Papers whose text alone names it. */
  mentions: Map<Term, Source[]>;
  inbound: Record<"cites" | Relation, Map<Source, Source[]>>;
}

export const catalogueOf = memoised((wiki: Wiki): Catalogue => {
  const catalogue: Catalogue = {
    papers: new Map(),
    mentions: new Map(),
    inbound: {
      cites: new Map(),
      extends: new Map(),
      contradicts: new Map(),
      supersedes: new Map(),
      related: new Map(),
      via: new Map(),
    },
  };
  for (const source of wiki.sources.toSorted(byYear)) {
    const terms = unique(wiki.termsOf(source).flatMap((term) => wiki.vocabulary.lineage(term)));
    for (const term of terms) addTo(catalogue.papers, term, source);
    for (const term of wiki.mentionsOf(source)) if (!terms.includes(term)) addTo(catalogue.mentions, term, source);
    for (const cited of wiki.cites(source)) addTo(catalogue.inbound.cites, cited, source);
    for (const relation of RELATIONS) {
      for (const other of wiki.related(source, relation)) addTo(catalogue.inbound[relation], other, source);
    }
  }
  return catalogue;
});
