import { catalogueOf } from "../../../../compile/catalogue";
import { editEntries, termFault, termFrom, withEntry } from "../../../../papers/terms/entries";
import { removeTerm } from "../../../../papers/terms/restructure";
import { abridged, counted } from "../../../../text/wording";
import { titleOf } from "../../../../wiki/page";
import type { Term } from "../../../../wiki/vocabulary/term";
import { looseName } from "../../../../wiki/vocabulary/vocabulary";
import type { Concept, Wiki } from "../../../../wiki/wiki";
import type { Fix, Flaw, Rule } from "../../rule";
import { REED, plantProperties } from "../../sample";
import { lacksVocabulary, lineOf } from "../../scope";
import { strayTags } from "./off-vocabulary";

/** More unused terms than this is a vocabulary written ahead of its papers, which is one matter. */
const MOST_LISTED = 10;

export const orphanedConcept: Rule = {
  code: "orphaned-concept",
  title: "Orphaned concepts",
  severity: "info",
  ignoresNotes: true,
  about:
    "A term that no paper carries, directly or through a narrower term, or a concept page whose term has left " +
    "the vocabulary. Terms from an included file are passed over, since other wikis may use them.",
  examples: [
    { story: "The last paper on a term is untagged.", plant: plantProperties(REED, { methods: null }) },
    {
      story: "A term is removed, and the page on which you wrote stays behind.",
      async plant(draft) {
        await draft.edit("systems/salt-marsh.md", (text) => `${text}\nCreeks matter more than reeds.\n`);
        await removeTerm("systems", "salt-marsh").run(draft);
      },
    },
  ],
  check(context) {
    if (lacksVocabulary(context)) return [];
    const { wiki } = context;
    // While papers still carry the tag, that is the finding.
    const carried = new Set(strayTags(wiki).map(({ axis, name }) => `${axis}/${looseName(name)}`));
    const left = wiki.concepts.filter(({ axis, slug, term, page }) => {
      return term === null && !page.problem && !carried.has(`${axis}/${looseName(slug)}`);
    });
    return [...left.map((concept) => leftBehind(wiki, concept)), ...unusedTerms(wiki)];
  },
};

function leftBehind(wiki: Wiki, { axis, slug, page }: Concept): Flaw {
  const term = termFrom({ axis, slug, canonical: titleOf(page) });
  const fits = wiki.settings.axes.some(({ name }) => name === axis) && !termFault(term, wiki.vocabulary.terms);
  const putBack: Fix = {
    label: "Put the term back",
    needsChoice: true,
    apply: ({ draft }) => editEntries(draft, wiki, (yaml) => withEntry(yaml, term, true)),
  };
  return {
    path: page.path,
    line: lineOf(page, "slug"),
    subject: "no term",
    message: `"${slug}" is no longer a term of ${axis}, so this page lists no papers. Move what you wrote here to another page, or put the term back.`,
    fixes: fits ? [putBack] : [],
  };
}

function unusedTerms(wiki: Wiki): Flaw[] {
  const { vocabulary, settings, sources } = wiki;
  const { papers, notes, mentions } = catalogueOf(wiki);
  // The tags of an unreadable page may be the ones that seem to be missing.
  if (sources.length === 0 || sources.some(({ page }) => page.problem && page.problem.part !== "record")) return [];
  const unused = vocabulary.terms.filter((term) => {
    const isOwn = vocabulary.placeOf(term)?.path === settings.paths.vocabulary;
    return isOwn && !papers.has(term) && !notes.has(term) && wiki.pages.has(wiki.conceptPath(term));
  });
  if (unused.length > MOST_LISTED) {
    const names = abridged(unused.map(({ canonical }) => `"${canonical}"`));
    const message = `No paper is tagged with ${unused.length} of the terms: ${names}. The index shows them with (0). Give them the aliases that papers use, or remove them.`;
    return [{ path: settings.paths.vocabulary, line: 1, subject: "many", message }];
  }
  return unused.map((term) => {
    const named = mentions.get(term)?.length ?? 0;
    const remedy =
      named > 0
        ? `Its page lists ${counted(named, "paper")} whose text mentions it, which you could tag.`
        : "Give it the aliases that papers use, or remove it.";
    const message = `No paper is tagged with "${term.canonical}". ${remedy}`;
    return { path: wiki.conceptPath(term), line: 1, message, fixes: removal(wiki, term) };
  });
}

function removal(wiki: Wiki, term: Term): Fix[] {
  // A page with prose would stay behind, and be a finding again.
  if (wiki.pages.get(wiki.conceptPath(term))?.hasProse) return [];
  const apply: Fix["apply"] = async ({ draft }) => void (await removeTerm(term.axis, term.slug).run(draft));
  return [{ label: "Remove the term", needsChoice: true, apply }];
}
