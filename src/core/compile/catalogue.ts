import { type Gradual, atOnce, mapping } from "../task";
import { addTo, unique } from "../text/collections";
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

const catalogues = new WeakMap<Wiki, Catalogue>();

export function catalogueOf(wiki: Wiki): Catalogue {
  return catalogues.get(wiki) ?? atOnce(cataloguing(wiki));
}

/** Whoever can wait runs this first, so that `catalogueOf` has the answer at hand. */
export function* cataloguing(wiki: Wiki): Gradual<Catalogue> {
  const known = catalogues.get(wiki);
  if (known) return known;
  yield* mapping(wiki.sources, ({ label }) => label);
  const catalogue = emptyCatalogue();
  yield* mapping(wiki.sources.toSorted(byYear), (source) => enter(catalogue, wiki, source));
  catalogues.set(wiki, catalogue);
  return catalogue;
}

function emptyCatalogue(): Catalogue {
  const inbound = Object.fromEntries(["cites", ...RELATIONS].map((name) => [name, new Map<Source, Source[]>()]));
  return { papers: new Map(), mentions: new Map(), inbound: inbound as Catalogue["inbound"] };
}

function enter(catalogue: Catalogue, wiki: Wiki, source: Source): void {
  const terms = unique(wiki.termsOf(source).flatMap((term) => wiki.vocabulary.lineage(term)));
  for (const term of terms) addTo(catalogue.papers, term, source);
  for (const term of wiki.mentionsOf(source)) if (!terms.includes(term)) addTo(catalogue.mentions, term, source);
  for (const cited of wiki.cites(source)) addTo(catalogue.inbound.cites, cited, source);
  for (const relation of RELATIONS) {
    for (const other of wiki.related(source, relation)) addTo(catalogue.inbound[relation], other, source);
  }
}
