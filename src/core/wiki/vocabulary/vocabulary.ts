import { targetOf } from "../../markdown/links";
import { addTo, groupBy } from "../../text/collections";
import { fold } from "../../text/fold";
import { shortHash } from "../../text/hash";
import { nameOf } from "../../text/paths";
import type { Term } from "./term";

/** Allowed on every axis without being a term. */
export const UNCATEGORIZED = "uncategorized";

export interface VocabularyProblem {
  path: string;
  line: number;
  message: string;
}

export interface VocabularyParts {
  terms: Term[];
  /** Names that were proposed and turned down. */
  rejected: string[];
  problems: VocabularyProblem[];
  /** False when terms may be missing because a file could not be read. Nothing is then tagged or orphaned. */
  complete: boolean;
  /** The bound file, then those that it includes. */
  files?: string[];
  /** Where each term is defined. */
  places: Map<Term, { path: string; line: number }>;
}

export class Vocabulary {
  readonly terms: readonly Term[];
  readonly rejected: readonly string[];
  readonly problems: readonly VocabularyProblem[];
  readonly complete: boolean;
  readonly files: readonly string[];
  /** Changes when matching could give other results. */
  readonly signature: string;
  private readonly places: VocabularyParts["places"];
  private readonly bySlug = new Map<string, Map<string, Term>>();
  private readonly byName = new Map<string, Term>();
  private readonly childrenOf = new Map<Term, Term[]>();

  constructor(parts: VocabularyParts) {
    this.terms = parts.terms;
    this.rejected = parts.rejected;
    this.problems = parts.problems;
    this.complete = parts.complete;
    this.files = parts.files ?? [];
    this.places = parts.places;
    this.signature = shortHash(JSON.stringify(this.terms.map((term) => [term.axis, term.slug, namesOf(term)])));
    for (const [axis, terms] of groupBy(this.terms, (term) => term.axis))
      this.bySlug.set(axis, new Map(terms.map((term) => [term.slug, term])));
    for (const term of this.terms.toReversed()) {
      for (const name of [...namesOf(term), term.slug]) {
        this.byName.set(`${term.axis}/=${name}`, term).set(`${term.axis}/~${looseName(name)}`, term);
      }
    }
    for (const term of this.terms) {
      const parent = this.parent(term);
      if (parent) addTo(this.childrenOf, parent, term);
    }
  }

  bySlugOn(axis: string, slug: string): Term | null {
    return this.bySlug.get(axis)?.get(slug) ?? null;
  }

  /** By slug, name, alias or a link to its page. Case decides only between terms that differ in nothing else. */
  find(axis: string, written: string): Term | null {
    const name = written.startsWith("[[") ? nameOf(targetOf(written)) : written;
    const exact = this.bySlugOn(axis, name) ?? this.byName.get(`${axis}/=${name}`);
    return exact ?? this.byName.get(`${axis}/~${looseName(name)}`) ?? null;
  }

  placeOf(term: Term): { path: string; line: number } | undefined {
    return this.places.get(term);
  }

  parent(term: Term): Term | null {
    return term.parent === null ? null : this.bySlugOn(term.axis, term.parent);
  }

  children(term: Term): readonly Term[] {
    return this.childrenOf.get(term) ?? [];
  }

  /** The term, its parent, and so on up. A loop of parents ends where it would repeat. */
  lineage(term: Term): Term[] {
    const lineage: Term[] = [];
    for (let next: Term | null = term; next && !lineage.includes(next); next = this.parent(next)) lineage.push(next);
    return lineage;
  }

  /** The term and every term below it. */
  family(term: Term): Term[] {
    const family = new Set([term]);
    for (const member of family) for (const child of this.children(member)) family.add(child);
    return [...family];
  }
}

export function namesOf({ canonical, aliases }: Pick<Term, "canonical" | "aliases">): string[] {
  return [canonical, ...aliases];
}

/** Blind to case, accents, and hyphen or space. */
export function looseName(name: string): string {
  return fold(name)
    .replace(/[\s_‐-―-]+/g, " ")
    .trim();
}
