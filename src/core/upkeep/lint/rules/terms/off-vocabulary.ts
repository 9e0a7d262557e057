import { targetOf } from "../../../../markdown/links";
import { nameKey, slugify } from "../../../../markdown/names";
import { readHeader, setProperties } from "../../../../markdown/properties";
import { asMap, asTexts, editableTexts, readYaml } from "../../../../markdown/yaml/read";
import { editEntries, termFault, termFrom, withEntry } from "../../../../papers/terms/entries";
import { Refusal } from "../../../../refusal";
import { groupBy, memoised, unique } from "../../../../text/collections";
import { nameOf } from "../../../../text/paths";
import { capitalised, counted } from "../../../../text/wording";
import type { Source } from "../../../../wiki/sources/source";
import { ROOT_KEY } from "../../../../wiki/vocabulary/file";
import type { Term } from "../../../../wiki/vocabulary/term";
import { UNCATEGORIZED, looseName, namesOf } from "../../../../wiki/vocabulary/vocabulary";
import type { Wiki } from "../../../../wiki/wiki";
import { asHabit } from "../../adopted";
import { asChoice, firstOf, fixEach } from "../../gather";
import { NearNames } from "../../near";
import type { Fix, Flaw, Rule } from "../../rule";
import { REED, VALE, plantProperties } from "../../sample";
import { lacksVocabulary, lineOf, readableSources } from "../../scope";

/** A tag that names no term of its axis, with the papers that carry it. */
interface StrayTag {
  axis: string;
  name: string;
  sources: Source[];
}

export const offVocabulary: Rule = {
  code: "off-vocabulary",
  title: "Tags that are not in the vocabulary",
  severity: "error",
  ignoresNotes: true,
  about:
    "A tag must name a term of its axis, by its slug, its name, an alias or a link to its page. " +
    "Any other tag puts the paper on no concept page. A tag that many papers carry is one finding.",
  examples: [
    { story: "A tag is mistyped.", plant: plantProperties(VALE, { systems: ["estuary", "salt-marhs"] }) },
    { story: "A tag is put on the wrong axis.", plant: plantProperties(VALE, { methods: ["adcp", "salt-marsh"] }) },
    { story: "A tag is made up.", plant: plantProperties(REED, { methods: ["sediment-trap", "laser diffraction"] }) },
  ],
  check(context) {
    if (lacksVocabulary(context)) return [];
    const { wiki } = context;
    const flaws = strayTags(wiki).map((tag) => flawOf(wiki, tag));
    return asHabit(wiki, flaws, "adopted", (count) => {
      return `${count} tags of adopted papers are not in the vocabulary. They are among the proposed terms, for you to review.`;
    });
  },
};

export const strayTags = memoised((wiki: Wiki): StrayTag[] => {
  return wiki.settings.axes.flatMap(({ name: axis }) => {
    const tagged = readableSources(wiki).filter(({ page }) => page.properties[axis] !== undefined);
    const uses = tagged.flatMap((source) => {
      return asTexts(source.page.properties[axis])
        .filter((tag) => !isUncategorized(tag) && !wiki.vocabulary.find(axis, tag))
        .map((tag) => ({ source, name: nameIn(tag) }));
    });
    return [...groupBy(uses, ({ name }) => looseName(name)).values()].map((group) => {
      return { axis, name: group[0]?.name ?? "", sources: unique(group.map(({ source }) => source)) };
    });
  });
});

export function isUncategorized(tag: string): boolean {
  return tag.toLowerCase() === UNCATEGORIZED;
}

function nameIn(tag: string): string {
  return tag.startsWith("[[") ? nameOf(targetOf(tag)) : tag;
}

const termNames = memoised(({ vocabulary }: Wiki) => {
  return new NearNames(vocabulary.terms.flatMap((term) => [term.slug, ...namesOf(term)].map((name) => [name, term])));
});

function flawOf(wiki: Wiki, tag: StrayTag): Flaw {
  const { axis, name, sources } = tag;
  const { path, line, also } = firstOf(sources.map(({ page }) => ({ path: page.path, line: lineOf(page, axis) })));
  const elsewhere = wiki.settings.axes.flatMap((other) => wiki.vocabulary.find(other.name, name) ?? []);
  // "adcp, sediment-trap" without brackets is one value to YAML.
  const parts = name.split(/\s*[,;]\s*/).map((part) => wiki.vocabulary.find(axis, part));
  const listedTerms = parts.every((term) => term !== null) ? parts : [];
  const near = elsewhere.length > 0 ? [] : termNames(wiki).nearest(name).slice(0, 3);
  const [guess] = [...elsewhere, ...near];
  const hint =
    listedTerms.length > 0
      ? " It reads as one tag, since the list has no brackets."
      : elsewhere[0]
        ? ` It is a term of ${elsewhere[0].axis}.`
        : guess
          ? ` Did you mean "${guess.slug}"?`
          : "";
  const use = (term: Term): Fix => {
    return retag(term.axis === axis ? `Use "${term.slug}"` : `Use "${term.slug}" under ${term.axis}`, tag, [term]);
  };
  const papers = sources.length === 1 ? "this paper" : counted(sources.length, "paper");
  return {
    path,
    line,
    spansPages: true,
    subject: `${axis} ${looseName(name)}`,
    message: `"${name}" is not a term of ${axis}, so no concept page lists ${papers} for it.${hint}${also}`,
    fixes: [
      ...(listedTerms.length > 0 ? [retag("Make it a list", tag, listedTerms)] : []),
      ...elsewhere.map((term) => (elsewhere.length === 1 ? use(term) : asChoice(use(term)))),
      ...near.map((term) => asChoice(use(term))),
      ...(listedTerms.length > 0 ? [] : admit(wiki, tag)),
      asChoice(retag(sources.length === 1 ? "Remove the tag" : `Remove it from ${papers}`, tag, [])),
    ],
  };
}

function retag(label: string, { axis, name, sources }: StrayTag, terms: readonly Term[]): Fix {
  const slugsOn = (wanted: string): string[] => terms.filter((term) => term.axis === wanted).map(({ slug }) => slug);
  const isStray = (tag: string): boolean => looseName(nameIn(tag)) === looseName(name);
  return fixEach(label, sources, ({ path }, { draft }) => {
    return draft.edit(path, (text) => {
      const { values } = readHeader(text);
      const tagsOn = (each: string): string[] => {
        const tags = editableTexts(values, each).flatMap((tag) =>
          each === axis && isStray(tag) ? slugsOn(axis) : [tag],
        );
        return unique([...tags, ...slugsOn(each)]);
      };
      const axes = unique([axis, ...terms.map((term) => term.axis)]);
      return setProperties(text, Object.fromEntries(axes.map((each) => [each, tagsOn(each)])));
    });
  });
}

/** The tag as it is written becomes the term's name, so no paper has to change. */
function admit(wiki: Wiki, { axis, name }: StrayTag): Fix[] {
  const isSlug = /^[\p{Ll}\p{N}-]+$/u.test(name);
  const formerPage = wiki.pages.get(wiki.conceptPath({ axis, slug: isSlug ? name : slugify(name) }));
  const canonical = isSlug ? (formerPage?.heading ?? capitalised(name.replaceAll("-", " "))) : name;
  const term = termFrom({ axis, canonical, slug: isSlug ? name : undefined });
  if (termFault(term, wiki.vocabulary.terms) !== null) return [];
  const apply: Fix["apply"] = ({ draft }) => editEntries(draft, wiki, (yaml) => withNewEntry(yaml, term));
  return [{ label: `Add "${canonical}" to ${axis}`, needsChoice: true, apply }];
}

/** Two tags can come to one slug, and the second must not write over the first. */
function withNewEntry(yaml: string, term: Term): string {
  const slugs = Object.keys(asMap(asMap(readYaml(yaml).values[ROOT_KEY])[term.axis]));
  if (slugs.some((slug) => nameKey(slug) === nameKey(term.slug)))
    throw new Refusal(`${term.axis} already has the term "${term.slug}"`);
  return withEntry(yaml, term, true);
}
