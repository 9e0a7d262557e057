import { Refusal } from "../../../../refusal";
import { memoised } from "../../../../text/collections";
import { abridged } from "../../../../text/wording";
import type { Term } from "../../../../wiki/vocabulary/term";
import type { Wiki } from "../../../../wiki/wiki";
import type { WikiDraft } from "../../../../wiki/wiki-draft";
import { byRegenerating } from "../../gather";
import type { Flaw, Rule, RuleContext } from "../../rule";
import { ESTUARY } from "../../sample";
import { lacksVocabulary } from "../../scope";

export const missingConceptPage: Rule = {
  code: "missing-concept-page",
  title: "Missing concept pages",
  severity: "warning",
  about:
    "Every term has a page that lists its papers. One is missing after a term is typed in by hand, or a page deleted.",
  examples: [{ story: "A concept page is deleted.", beforeRegenerating: true, plant: (draft) => draft.trash(ESTUARY) }],
  check(context) {
    if (lacksVocabulary(context)) return [];
    const { wiki } = context;
    const { makeable, blocked } = missingPages(context);
    const placeOf = (term: Term): Pick<Flaw, "path" | "line"> => {
      return wiki.vocabulary.placeOf(term) ?? { path: wiki.settings.paths.vocabulary, line: 1 };
    };
    const flaws = [...blocked].map(([term, why]): Flaw => {
      const message = `The term "${term.canonical}" has no page, and none can be made: ${why}`;
      return { ...placeOf(term), subject: `${term.axis}/${term.slug}`, message };
    });
    const [first, second] = makeable;
    if (!first) return flaws;
    const names = abridged(makeable.map(({ canonical }) => `"${canonical}"`));
    return flaws.concat({
      ...placeOf(first),
      subject: makeable.map(({ slug }) => slug).join(),
      message: second
        ? `The terms ${names} have no pages, so links to them lead nowhere.`
        : `The term ${names} has no page at ${wiki.homeOf(first)}, so links to it lead nowhere.`,
      fixes: [byRegenerating(second ? `Create ${makeable.length} pages` : "Create the page")],
    });
  },
};

export const missingPages = memoised(({ wiki, draft }: RuleContext) => {
  const missing = wiki.vocabulary.terms.filter((term) => !wiki.pages.has(wiki.conceptPath(term)));
  const blocked = new Map<Term, string>();
  for (const term of missing) {
    const obstacle = obstacleTo(draft, wiki, term);
    if (obstacle !== null) blocked.set(term, obstacle);
  }
  return { makeable: missing.filter((term) => !blocked.has(term)), blocked };
});

function obstacleTo(draft: WikiDraft, wiki: Wiki, term: Term): string | null {
  try {
    draft.requireFree(wiki.homeOf(term));
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}
