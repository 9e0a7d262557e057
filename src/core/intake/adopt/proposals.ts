import { withTags } from "../../compile/tagging";
import { createMatcher, taggedText } from "../../language/matcher";
import type { Proposal } from "../../language/proposals";
import { setProperties } from "../../markdown/properties";
import { Refusal } from "../../refusal";
import type { Task } from "../../task";
import { addTo, unique } from "../../text/collections";
import { compareText } from "../../text/fold";
import { stemOf } from "../../text/paths";
import type { Source } from "../../wiki/sources/source";
import type { Term } from "../../wiki/vocabulary/term";
import { looseName, namesOf } from "../../wiki/vocabulary/vocabulary";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { editIfPossible } from "./source-pages";
import { type TheirTerm, theirTerms } from "./their-terms";

/** A tag or a list that takes in more of the library than this tells no papers apart. */
const LARGEST_SHARE = 0.8;
const SMALL_LIBRARY = 10;
const EXAMPLES = 2;

type Named = Pick<Term, "slug" | "canonical" | "aliases">;

/** The concept pages and tags of an adopted folder that wait for approval: pages first, and each by its papers. */
export async function theirProposals(wiki: Wiki, task: Task): Promise<Proposal[]> {
  const { terms, rejected } = wiki.vocabulary;
  const decided = new Set([...terms.flatMap(looseNames), ...rejected.map(looseName)]);
  const total = wiki.sources.length;
  const waiting = theirTerms(wiki).filter(({ slug, canonical, papers, isFiled }) => {
    const tellsApart = total < SMALL_LIBRARY || (papers.size > 1 && papers.size <= total * LARGEST_SHARE);
    return (isFiled || tellsApart) && ![slug, canonical].some((name) => decided.has(looseName(name)));
  });
  if (waiting.length === 0) return [];
  const drafts = new Map<Term, TheirTerm>();
  for (const theirs of waiting) {
    // Two terms cannot share a name, and approving all at once must work.
    const aliases = theirs.aliases.filter((alias) => !decided.has(looseName(alias)));
    if (decided.has(looseName(theirs.canonical))) continue;
    for (const name of looseNames(theirs)) decided.add(name);
    const { axis, slug, canonical } = theirs;
    drafts.set({ axis, slug, canonical, aliases, parent: null, definition: null }, theirs);
  }
  const naming = await papersNaming([...drafts.keys()], wiki, task);
  const proposals = [...drafts].map(([term, { page, papers, isFiled }]) => {
    const sentence = page ? `Your page “${stemOf(page.path)}”` : `Your tag “${term.slug}”`;
    const proposal: Proposal = {
      ...term,
      papers: unique([...papers, ...(naming.get(term) ?? [])]).map(({ key }) => key),
      examples: [...papers].slice(0, EXAMPLES).map(({ key }) => ({ key, sentence })),
      origins: ["keyword"],
    };
    return { proposal, rank: isFiled ? 0 : 1 };
  });
  return proposals
    .filter(({ proposal }) => proposal.papers.length > 0)
    .sort((a, b) => {
      const more = b.proposal.papers.length - a.proposal.papers.length;
      return a.rank - b.rank || more || compareText(a.proposal.slug, b.proposal.slug);
    })
    .map(({ proposal }) => proposal);
}

/** Theirs first, then those found in the papers' words that are not the same terms again. */
export function withTheirs(theirs: readonly Proposal[], found: readonly Proposal[]): Proposal[] {
  const names = new Set(theirs.flatMap(looseNames));
  return [...theirs, ...found.filter((proposal) => !looseNames(proposal).some((name) => names.has(name)))];
}

/**
 * For terms just approved or given aliases: makes their existing page the term's page, and tags the papers that were
 * linked with it or carried its tag. `before` is the wiki as it was when they were proposed.
 */
export async function takeUpTheirs(draft: WikiDraft, before: Wiki, decided: readonly Term[]): Promise<void> {
  const candidates = theirTerms(before);
  if (candidates.length === 0 || decided.length === 0) return;
  const wiki = await draft.wiki();
  const byName = new Map<string, TheirTerm>(
    candidates.flatMap((theirs) => [theirs.slug, theirs.canonical].map((name) => [looseName(name), theirs] as const)),
  );
  const tags = new Map<Source, Term[]>();
  const bound = new Set<string>();
  for (const term of decided.flatMap(({ axis, slug }) => wiki.vocabulary.bySlugOn(axis, slug) ?? [])) {
    const matches = unique(looseNames(term).flatMap((name) => byName.get(name) ?? []));
    const page = matches.find((theirs) => theirs.page && !bound.has(theirs.page.path))?.page;
    const current = wiki.conceptPath(term);
    if (page && (current === page.path || !wiki.pages.has(current))) {
      bound.add(page.path);
      if (page.problem && current !== page.path) {
        throw new Refusal(`${page.path} is your page for this term, but ${page.problem.message}. Correct that first.`);
      }
      if (!page.problem)
        await draft.edit(page.path, (text) => setProperties(text, { axis: term.axis, slug: term.slug }));
    }
    for (const source of unique(matches.flatMap(({ papers }) => [...papers]))) {
      // A tag that was applied once and is gone was removed on purpose.
      if (!source.record.applied[term.axis]?.includes(term.slug)) addTo(tags, source, term);
    }
  }
  for (const [index, [source, terms]] of [...tags].entries()) {
    await draft.task.step("Tagging", index, tags.size);
    if (
      source.page.problem ||
      !(await editIfPossible(draft, source.path, (text) => withTags(text, wiki, source, terms)))
    ) {
      draft.warnings.push(`${source.path} could not be tagged, since its properties cannot be edited.`);
    }
  }
}

async function papersNaming(terms: Term[], { sources }: Wiki, task: Task): Promise<Map<Term, Source[]>> {
  const matcher = createMatcher(terms);
  const naming = new Map<Term, Source[]>();
  for (const [index, source] of sources.entries()) {
    await task.step("Looking for your terms", index, sources.length);
    const { title, keywords, abstract } = source.work;
    const text = taggedText({ title: title ?? "", keywords, abstract: abstract ?? "" });
    for (const { term } of matcher.find(text)) addTo(naming, term, source);
  }
  return naming;
}

function looseNames(term: Named): string[] {
  return [term.slug, ...namesOf(term)].map(looseName);
}
