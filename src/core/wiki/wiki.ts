import { targetOf } from "../markdown/links";
import { nameKey, safeName } from "../markdown/names";
import { asText, asTexts } from "../markdown/yaml/read";
import type { FileEntry, Surroundings } from "../ports";
import { Refusal } from "../refusal";
import { groupBy, memoised, unique } from "../text/collections";
import { compareText } from "../text/fold";
import { isInside, joinPath, nameOf, stemOf } from "../text/paths";
import { abridged } from "../text/wording";
import { type Match, ReferenceMatcher } from "./cited/matcher";
import { withPlacedSources } from "./foreign/by-place";
import { type LinkResolver, resolverFor } from "./links/resolver";
import type { Page } from "./page";
import type { Settings } from "./settings/settings";
import { type Copy, expectedCopies, mentionsBy, placed, termsBy } from "./sources/facts";
import { identifierIndex, worksIdentifiedBy } from "./sources/identifiers";
import type { Relation } from "./sources/properties";
import { type Source, sourceOf } from "./sources/source";
import type { Term } from "./vocabulary/term";
import type { Vocabulary } from "./vocabulary/vocabulary";

export interface WikiParts {
  settings: Settings;
  vocabulary: Vocabulary;
  /** Every file, kept copies included. */
  files: ReadonlyMap<string, FileEntry>;
  /** The Markdown files, apart from the inbox, the kept copies and the log. */
  pages: ReadonlyMap<string, Page>;
  /** The wiki's folder, from the vault's root. */
  folder: string;
  /** The folders of other wikis inside this one. Their files take up names and can be linked to, and are not its own. */
  nested?: readonly string[];
}

export interface Concept {
  axis: string;
  slug: string;
  page: Page;
  /** Null when the vocabulary no longer has it. */
  term: Term | null;
}

export type { Copy };

/** A wiki at one moment. It never changes; whatever is derived from it is worked out on first use. */
export class Wiki implements WikiParts {
  readonly settings: Settings;
  readonly vocabulary: Vocabulary;
  readonly files: WikiParts["files"];
  readonly pages: WikiParts["pages"];
  readonly folder: string;
  readonly nested: readonly string[];
  /** In order of key, without those in the trash. */
  readonly sources: readonly Source[];
  /** With those in the trash, which keep their keys, tags and copies. */
  readonly everySource: readonly Source[];
  /** Pages whose citekey belongs to another page, such as copies left by a sync conflict. */
  readonly keyClashes: readonly Source[];
  /** The pages that are no sources. */
  readonly otherPages: readonly Page[];
  private readonly byKey = new Map<string, Source>();

  constructor(parts: WikiParts) {
    this.settings = parts.settings;
    this.vocabulary = parts.vocabulary;
    this.files = parts.files;
    this.pages = withPlacedSources(parts.pages, parts.files, parts.settings);
    this.folder = parts.folder;
    this.nested = parts.nested ?? [];
    const [found, others]: [Source[], Page[]] = [[], []];
    for (const page of this.pages.values()) {
      const source = sourceOf(page);
      if (source) found.push(source);
      else others.push(page);
    }
    found.sort(byClaimToKey);
    this.otherPages = others;
    this.everySource = found.filter((source, index) => source.key !== found[index - 1]?.key);
    this.sources = this.everySource.filter(({ isTrashed }) => !isTrashed);
    this.keyClashes = found.filter((source, index) => source.key === found[index - 1]?.key);
    for (const source of this.everySource) this.byKey.set(source.key, source);
  }

  isInNested(path: string): boolean {
    return this.nested.some((folder) => isInside(path, folder));
  }

  get links(): LinkResolver {
    return resolverOf(this);
  }

  /** Unlike `links`, it also knows the rest of the vault. */
  async linksIn(vault: Surroundings): Promise<LinkResolver> {
    return resolverFor(this.files.keys(), this.folder, await vault.otherFiles());
  }

  get concepts(): readonly Concept[] {
    return conceptsOf(this).all;
  }

  source(key: string): Source | null {
    return this.byKey.get(key) ?? null;
  }

  /** By its key, or else by one that it had. */
  sourceKnownAs(key: string): Source | null {
    return this.source(key) ?? this.withIdentifier(`key:${key}`)[0] ?? null;
  }

  sourceAt(path: string | null): Source | null {
    const page = path === null ? undefined : this.pages.get(path);
    const source = page && sourceOf(page);
    return source && this.source(source.key) === source ? source : null;
  }

  /** The works that carry an identifier such as "doi:10.5555/silt.4", or "key:" and a former key. */
  withIdentifier(identifier: string): readonly Source[] {
    return identifierIndex(this.everySource).get(identifier) ?? [];
  }

  /** By key, former key, identifier, path or wikilink. */
  requireSource(reference: string): Source {
    const linked = reference.startsWith("[[") ? this.sourceNamed(targetOf(reference), "") : null;
    const exact = this.source(reference.replace(/^@/, "")) ?? this.sourceAt(reference) ?? linked;
    if (exact) return exact;
    const [found, ...others] = worksIdentifiedBy(this.everySource, reference);
    if (!found) throw new Refusal(`No work has the key or identifier "${reference}".`);
    if (others.length === 0) return found;
    const keys = abridged(
      [found, ...others].map(({ key }) => key),
      10,
    );
    throw new Refusal(`"${reference}" fits ${others.length === 1 ? "both " : ""}${keys}. Give the key.`);
  }

  /** The terms that a work is tagged with. Values that the vocabulary lacks are left out. */
  termsOf(source: Source): readonly Term[] {
    return termsBy(this.vocabulary)(this.settings)(source);
  }

  mentionsOf(source: Source): readonly Term[] {
    return source.page.record.mentions === undefined ? [] : mentionsBy(this.vocabulary)(this.settings)(source);
  }

  /** The works that a relation of this one names, by link or by key. */
  related(source: Source, relation: Relation): Source[] {
    if (source.page.properties[relation] === undefined) return [];
    const targets = asTexts(source.page.properties[relation]).map(targetOf);
    return unique(targets.flatMap((target) => this.sourceNamed(target, source.path) ?? []));
  }

  sourceNamed(target: string, fromPage: string): Source | null {
    return this.sourceAt(this.filedAs(target, fromPage)) ?? this.sourceKnownAs(nameOf(target));
  }

  /** What each entry of a work's reference list names, in the list's order. */
  referenceMatches({ page }: Source): readonly Match[] {
    return page.cited === "" ? [] : matcherOf(this).matchesOf(page);
  }

  /** The works of this wiki that this one's reference list names, or whose key is under `cites`. */
  cites(source: Source): Source[] {
    if (source.page.cited === "" && source.page.properties.cites === undefined) return [];
    const listed = this.referenceMatches(source).filter((match) => typeof match === "string");
    const named = asTexts(source.page.properties.cites).map((key) => this.sourceNamed(targetOf(key), source.path));
    const cited = unique([...listed.map((key) => this.source(key)), ...named]).filter((other) => other !== null);
    return cited.filter((other) => other !== source);
  }

  copiesOf(source: Source): Copy[] {
    if (source.page.record.copies === undefined) return [];
    return expectedCopies(this.settings)(source).map((copy) => {
      const namesake = this.files.has(copy.path) ? null : this.filedAs(copy.file, source.path);
      // Every copy of an adopted library has the same name, and an absent one is not its neighbour's.
      return namesake === null || placesOfCopies(this).has(namesake) ? copy : placed(copy, namesake);
    });
  }

  conceptAt(path: string): Concept | null {
    return conceptsOf(this).byPath.get(path) ?? null;
  }

  /** Where a term's page is, or else where it would be made. */
  conceptPath({ axis, slug }: Pick<Term, "axis" | "slug">): string {
    return conceptsOf(this).bySlug.get(`${axis}/${slug}`)?.[0]?.page.path ?? this.homeOf({ axis, slug });
  }

  homeOf({ axis, slug }: Pick<Term, "axis" | "slug">): string {
    return joinPath(this.settings.axes.find(({ name }) => name === axis)?.folder ?? axis, `${safeName(slug)}.md`);
  }

  /** Where a link leads, passing over what waits in the inbox. That is neither kept yet nor part of the print. */
  private filedAs(target: string, fromPage: string): string | null {
    return this.links.candidates(target, fromPage).find((path) => !isInside(path, this.settings.paths.inbox)) ?? null;
  }
}

/** Of pages with one key, the one named after it comes first. */
function byClaimToKey(a: Source, b: Source): number {
  return compareText(a.key, b.key) || Number(isRenamed(a)) - Number(isRenamed(b)) || compareText(a.path, b.path);
}

function isRenamed({ key, path }: Source): boolean {
  return stemOf(path).replace(/^@/, "") !== safeName(key);
}

const resolverOf = memoised((wiki: Wiki) => {
  const own = [...wiki.files.keys()].filter((path) => !wiki.isInNested(path));
  return resolverFor(own, wiki.folder, []);
});

const placesOfCopies = memoised(
  (wiki: Wiki) => new Set(wiki.everySource.flatMap(expectedCopies(wiki.settings)).map(({ path }) => path)),
);

const matcherOf = memoised((wiki: Wiki) => new ReferenceMatcher(wiki.everySource));

/** A concept page says which term it is for, so that it can be moved. One that does not is known by its place. */
const conceptsOf = memoised((wiki: Wiki) => {
  const homes = new Map(wiki.vocabulary.terms.map((term) => [nameKey(wiki.homeOf(term)), term]));
  const all = wiki.otherPages.flatMap((page): Concept[] => {
    const [axis, slug] = [asText(page.properties.axis), asText(page.properties.slug)];
    if (axis !== null && slug !== null) return [{ axis, slug, page, term: wiki.vocabulary.bySlugOn(axis, slug) }];
    const term = homes.get(nameKey(page.path));
    return term ? [{ axis: term.axis, slug: term.slug, page, term }] : [];
  });
  const isAway = (concept: Concept): number => (concept.page.path === wiki.homeOf(concept) ? 0 : 1);
  all.sort((a, b) => isAway(a) - isAway(b) || compareText(a.page.path, b.page.path));
  const byPath = new Map(all.map((concept) => [concept.page.path, concept]));
  return { all, byPath, bySlug: groupBy(all, ({ axis, slug }) => `${axis}/${slug}`) };
});
