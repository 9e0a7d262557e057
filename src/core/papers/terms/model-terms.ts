import { withTags } from "../../compile/tagging";
import type { Proposal } from "../../language/proposals";
import { asList, asMap, asText } from "../../markdown/yaml/read";
import { groupBy } from "../../text/collections";
import { setRecord } from "../../wiki/record";
import type { Source } from "../../wiki/sources/source";
import type { Term } from "../../wiki/vocabulary/term";
import { looseName, namesOf } from "../../wiki/vocabulary/vocabulary";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { termFrom } from "./entries";

/** A term that a model found in a paper. It stays in the page's record until the user decides on it. */
interface ModelTerm {
  axis: string;
  name: string;
  definition: string;
  /** The model. */
  by: string;
}

export function withModelTerms(text: string, source: Source, terms: readonly ModelTerm[]): string {
  const earlier = termsOn(source).filter(({ name }) => !terms.some((term) => looseName(term.name) === looseName(name)));
  return terms.length === 0 ? text : setRecord(text, { proposed_terms: [...earlier, ...terms] });
}

/** Those that are neither in the vocabulary nor rejected, the ones with most papers first. */
export function modelProposals({ sources, vocabulary, settings }: Wiki): Proposal[] {
  const decided = new Set(
    [...vocabulary.terms.flatMap((term) => [term.slug, ...namesOf(term)]), ...vocabulary.rejected].map(looseName),
  );
  const open = sources
    .flatMap((source) => termsOn(source).map((term) => ({ ...term, source })))
    .filter(({ name, axis }) => !decided.has(looseName(name)) && settings.axes.some((each) => each.name === axis));
  const proposals = [...groupBy(open, ({ name }) => looseName(name)).values()].flatMap((group): Proposal[] => {
    const examples = group.slice(0, 3).map(({ source, definition, by }) => ({
      key: source.key,
      sentence: `${definition} (Written by the model ${by}.)`,
    }));
    return group.slice(0, 1).map(({ axis, name, source }) => ({
      ...termFrom({ axis, canonical: name }),
      definition: examples[0]?.sentence.replace(/\.\)$/, () => `, from ${source.label}.)`),
      papers: group.map((each) => each.source.key),
      examples,
      origins: ["model"],
    }));
  });
  return proposals.sort((a, b) => b.papers.length - a.papers.length);
}

/** Tags the papers for which a model proposed what has just been approved, though their abstracts may not name it. */
export async function takeUpModelTerms(draft: WikiDraft, before: Wiki, decided: readonly Term[]): Promise<void> {
  const proposing = before.sources.filter((source) => !source.page.problem && termsOn(source).length > 0);
  if (proposing.length === 0 || decided.length === 0) return;
  const wiki = await draft.wiki();
  for (const source of proposing.flatMap(({ key }) => wiki.source(key) ?? [])) {
    const isFor = (term: Term, { name }: ModelTerm): boolean => namesOf(term).map(looseName).includes(looseName(name));
    const terms = decided
      .filter((term) => termsOn(source).some((proposed) => isFor(term, proposed)))
      .flatMap(({ axis, slug }) => wiki.vocabulary.bySlugOn(axis, slug) ?? []);
    const left = termsOn(source).filter((proposed) => !terms.some((term) => isFor(term, proposed)));
    const fresh = terms.filter(({ axis, slug }) => !source.record.applied[axis]?.includes(slug));
    if (terms.length > 0)
      await draft.edit(source.path, (text) => setRecord(withTags(text, wiki, source, fresh), { proposed_terms: left }));
  }
}

function termsOn({ page }: Source): ModelTerm[] {
  return asList(page.record.proposed_terms).flatMap((entry) => {
    const [axis, name, definition, by] = ["axis", "name", "definition", "by"].map((field) =>
      asText(asMap(entry)[field]),
    );
    return axis && name ? { axis, name, definition: definition ?? "", by: by ?? "" } : [];
  });
}
