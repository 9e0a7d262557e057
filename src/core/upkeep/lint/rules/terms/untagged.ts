import { withTags } from "../../../../compile/tagging";
import { asTexts } from "../../../../markdown/yaml/read";
import { abridged, counted } from "../../../../text/wording";
import type { Source } from "../../../../wiki/sources/source";
import type { Wiki } from "../../../../wiki/wiki";
import type { Fix, Flaw, Rule } from "../../rule";
import { VALE, plantProperties } from "../../sample";
import { countWithText, hasText, lacksVocabulary, readableSourcesWhere } from "../../scope";

/** Beyond both of these, the cause is a vocabulary that is too small, and not any one paper. */
const MOST_LISTED = 5;
const LARGEST_SHARE = 0.3;
const MENTIONS_OFFERED = 3;

const withoutTags = readableSourcesWhere((source, wiki) => {
  const isBare = wiki.settings.axes.every(({ name }) => asTexts(source.page.properties[name]).length === 0);
  return isBare && wiki.termsOf(source).length === 0;
});

export const untagged: Rule = {
  code: "untagged",
  title: "Untagged papers",
  severity: "info",
  about:
    "A paper with no tag on any axis is on no concept page. Nothing is reported while the vocabulary is empty, " +
    "and when over five papers and 30% are untagged, that is one finding about the vocabulary.",
  examples: [{ story: "A paper loses all its tags.", plant: plantProperties(VALE, { methods: null, systems: null }) }],
  check(context) {
    if (lacksVocabulary(context)) return [];
    const { wiki, notCovered } = context;
    const bare = withoutTags(wiki).filter(hasText);
    if (wiki.vocabulary.terms.length === 0) {
      if (bare.length > 0)
        notCovered(`The vocabulary has no terms yet, so no tag is expected on ${counted(bare.length, "paper")}.`);
      return [];
    }
    const papers = countWithText(wiki);
    if (bare.length <= Math.max(MOST_LISTED, papers * LARGEST_SHARE)) return bare.map((source) => flawOf(wiki, source));
    const message =
      `${bare.length} of ${papers} papers have no tag (${abridged(bare.map(({ key }) => key))}), ` +
      "so the vocabulary does not cover the library yet. Review the proposed terms, and approve more.";
    return [{ path: wiki.settings.paths.vocabulary, line: 1, message }];
  },
};

function flawOf(wiki: Wiki, source: Source): Flaw {
  const mentioned = wiki.mentionsOf(source);
  const fixes = mentioned.slice(0, MENTIONS_OFFERED).map((term): Fix => ({
    label: `Tag it with "${term.canonical}"`,
    needsChoice: true,
    apply: async ({ draft }) => void (await draft.edit(source.path, (text) => withTags(text, wiki, source, [term]))),
  }));
  const hint =
    mentioned.length > 0
      ? `Its text mentions ${abridged(mentioned.map(({ canonical }) => `"${canonical}"`))}.`
      : "Tag it, or add a term that fits it.";
  return { path: source.path, line: 1, message: `This paper has no tag, so no concept page lists it. ${hint}`, fixes };
}
