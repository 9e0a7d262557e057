import { type Gradual, atOnce, mapping } from "../task";
import { addTo, memoised } from "../text/collections";
import { apartFromNotes, sourcesWhere } from "../wiki/apart-from-notes";
import { RELATIONS, type Relation } from "../wiki/sources/properties";
import { type Source, byYear } from "../wiki/sources/source";
import { isOwnNote } from "../wiki/standing/evidence";
import type { Term } from "../wiki/vocabulary/term";
import type { Wiki } from "../wiki/wiki";

/** What points at each term and each work. Every list is newest first. */
interface Catalogue {
  /** Papers tagged with a term or with one below it. */
  papers: Map<Term, Source[]>;
  /** The captured notes that are so tagged. */
  notes: Map<Term, Source[]>;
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
  const years = yield* mapping(wiki.sources, (source) => ({ source, year: source.work.year ?? 0 }));
  // The sources are in order of key, which a stable sort keeps within each year.
  years.sort((a, b) => b.year - a.year);
  const catalogue = emptyCatalogue();
  yield* mapping(years, ({ source }) => enter(catalogue, wiki, source));
  catalogues.set(wiki, catalogue);
  return catalogue;
}

const keysByTerm = apartFromNotes(
  (wiki) => new Map([...catalogueOf(wiki).papers].map(([term, papers]) => [term, papers.map(({ key }) => key)])),
);

/** The keys of the catalogue's `papers`. Unlike the catalogue, they outlast an edit to the notes. */
export function keysTaggedWith(wiki: Wiki, term: Term): readonly string[] {
  return keysByTerm(wiki).get(term) ?? [];
}

const superseding = sourcesWhere(({ page, isTrashed }) => !isTrashed && page.properties.supersedes);

/** As the catalogue's `inbound.supersedes`, without the cost of the rest. */
export const supersedersIn = memoised((wiki: Wiki) => {
  const newer = new Map<Source, Source[]>();
  for (const source of superseding(wiki).toSorted(byYear))
    for (const old of wiki.related(source, "supersedes")) addTo(newer, old, source);
  return newer;
});

function emptyCatalogue(): Catalogue {
  const inbound = Object.fromEntries(["cites", ...RELATIONS].map((name) => [name, new Map<Source, Source[]>()]));
  return { papers: new Map(), notes: new Map(), mentions: new Map(), inbound: inbound as Catalogue["inbound"] };
}

function enter(catalogue: Catalogue, wiki: Wiki, source: Source): void {
  const terms = new Set<Term>();
  for (const tagged of wiki.termsOf(source)) for (const term of wiki.vocabulary.lineage(tagged)) terms.add(term);
  const lists = isOwnNote(source) ? catalogue.notes : catalogue.papers;
  for (const term of terms) addTo(lists, term, source);
  for (const term of wiki.mentionsOf(source)) if (!terms.has(term)) addTo(catalogue.mentions, term, source);
  for (const cited of wiki.cites(source)) addTo(catalogue.inbound.cites, cited, source);
  for (const relation of RELATIONS) {
    for (const other of wiki.related(source, relation)) addTo(catalogue.inbound[relation], other, source);
  }
}
