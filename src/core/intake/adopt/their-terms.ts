import { targetOf } from "../../markdown/links";
import { isSafeName, slugify } from "../../markdown/names";
import { asText, asTexts } from "../../markdown/yaml/read";
import { addTo, memoised, unique } from "../../text/collections";
import { foldedWords } from "../../text/fold";
import { isInside, nameOf, stemOf } from "../../text/paths";
import { evidenceOf, isHousekeeping, isTemplate, kindsOf, tagsOf } from "../../wiki/foreign/evidence";
import { type Page, titleOf } from "../../wiki/page";
import { roleOf } from "../../wiki/roles";
import type { Source } from "../../wiki/sources/source";
import { UNCATEGORIZED, looseName } from "../../wiki/vocabulary/vocabulary";
import type { Wiki } from "../../wiki/wiki";
import { placeOf } from "./folders";

/** A concept page or a tag of an adopted folder. */
export interface TheirTerm {
  axis: string;
  slug: string;
  canonical: string;
  aliases: string[];
  page: Page | null;
  /** The papers that link to it, that it links to, or that carry it. */
  papers: Set<Source>;
  /** It was filed as a concept or under an axis, so one paper is enough to propose it. */
  isFiled: boolean;
}

/** Tags that say what a note is or how far the reading has got, and not what the paper is about. */
const NO_SUBJECT =
  /^(year|venue|project|user|status|type|source|author|priority|rating)\/|\/\d+$|^(papers?|sources?|articles?|books?|literature|(literature|lit|paper|reading)[-_ ]?notes?|notes?|references?|research|zotero|clippings|to[-_ ]?(do|read)|(un)?read|reading|done|wip|draft|inbox|important|starred|\d+)$/i;
const LONGEST_NAME = 60;

/** Empty for a wiki that adopted nothing. Terms that the vocabulary has are included. */
export const theirTerms = memoised((wiki: Wiki): TheirTerm[] => {
  if (wiki.settings.adopted === null) return [];
  const axes = wiki.settings.axes.map(({ name }) => name);
  const general = ["concepts", "topics"].find((name) => axes.includes(name)) ?? axes[0] ?? "";
  const byName = new Map<string, TheirTerm>();
  const enter = (term: Omit<TheirTerm, "papers">, papers: readonly Source[]): void => {
    const names = [term.slug, term.canonical, ...term.aliases].map(looseName);
    const entry = byName.get(names[0] ?? "") ?? byName.get(names[1] ?? "") ?? { ...term, papers: new Set() };
    for (const name of names) if (!byName.has(name)) byName.set(name, entry);
    for (const source of papers) entry.papers.add(source);
  };

  const linked = papersByPage(wiki);
  const pages = [...wiki.pages.values()].filter((page) => couldBeConcept(wiki, page));
  const filed = new Map(pages.map((page) => [page, filedUnder(wiki, page, general)]));
  for (const page of pages.sort((a, b) => Number(!filed.get(a)) - Number(!filed.get(b)))) {
    const [axis, papers] = [filed.get(page), linked.get(page.path) ?? []];
    const isTopic =
      placeOf(page.path) === null && evidenceOf(page).verdict !== "other" && !/^\d{4}-/.test(nameOf(page.path));
    if (!axis && (!isTopic || papers.length === 0)) continue;
    enter({ axis: axis ?? general, ...namesOn(page), page, isFiled: Boolean(axis) }, papers);
  }
  for (const source of wiki.sources) {
    const carry = (axis: string, name: string, isFiled: boolean): void => {
      const slug = isFiled && isSafeName(name) && !name.includes(" ") ? name : slugify(name);
      enter({ axis, slug, canonical: name.replace(/[-_]+/g, " "), aliases: [], page: null, isFiled }, [source]);
    };
    for (const axis of axes) {
      const values = asTexts(source.page.properties[axis]).filter((value) => value !== UNCATEGORIZED);
      for (const value of values) carry(axis, nameOf(targetOf(value)), true);
    }
    for (const tag of tagsOf(source.page).filter((each) => !NO_SUBJECT.test(each) && nameOf(each) !== "")) {
      const axis = axes.find((name) => [`${name}/`, `${name.slice(0, -1)}/`].some((start) => tag.startsWith(start)));
      carry(axis ?? general, nameOf(tag), axis !== undefined);
    }
  }
  return unique(byName.values());
});

function couldBeConcept(wiki: Wiki, page: Page): boolean {
  return roleOf(wiki, page) === "note" && !isHousekeeping(page) && !isTemplate(page);
}

/** The axis that a page's folder or type puts it on. */
function filedUnder({ settings: { axes } }: Wiki, page: Page, general: string): string | undefined {
  const kinds = kindsOf(page);
  const axis =
    axes.find(({ folder }) => isInside(page.path, folder)) ??
    axes.find(({ name }) => kinds.some((kind) => [`${kind}s`, kind.replace(/y$/, "ies")].includes(name)));
  return axis?.name ?? (kinds.includes("concept") || placeOf(page.path) === "concepts" ? general : undefined);
}

/** "Dynamic time warping (DTW) — a primer" is the term "Dynamic time warping", with the alias "DTW". */
function namesOn(page: Page): Pick<TheirTerm, "slug" | "canonical" | "aliases"> {
  const stem = stemOf(page.path);
  // The first heading is the title only when it has something of the file's name. It may be a first section's.
  const words = foldedWords(page.heading ?? "");
  const isTitled = page.properties.title !== undefined || foldedWords(stem).some((word) => words.includes(word));
  const [title = ""] = (isTitled ? titleOf(page) : stem).split(/ [—–] |: /);
  const [, name = title, short] = /^(.+?) \((\S*\p{Lu}\S*)\)$/u.exec(title) ?? [];
  const canonical = name === stem || name.length > LONGEST_NAME ? stem.replace(/[-_]+/g, " ") : name;
  const slug = asText(page.properties.slug);
  return {
    slug: slug !== null && isSafeName(slug) ? slug : slugify(stem),
    canonical,
    aliases: unique([...asTexts(short), ...asTexts(page.properties.aliases)]).filter((alias) => alias !== canonical),
  };
}

/** For each page, the papers that it is linked with in either direction. A link to a copy counts for its paper. */
function papersByPage(wiki: Wiki): Map<string, Source[]> {
  const owners = new Map(wiki.sources.flatMap((source) => wiki.copiesOf(source).map(({ path }) => [path, source])));
  const linked = new Map<string, Source[]>();
  for (const { path, links, properties } of wiki.pages.values()) {
    const from = wiki.sourceAt(path);
    const written = links.map(({ target }) => target);
    for (const target of [...written, ...asTexts(properties.sources).map(targetOf)]) {
      const destination = wiki.links.resolve(target, path) ?? "";
      const to = owners.get(destination) ?? wiki.sourceAt(destination) ?? wiki.source(target);
      if (from && !to && !from.isTrashed) addTo(linked, destination, from);
      else if (to && !from && !to.isTrashed) addTo(linked, path, to);
    }
  }
  return linked;
}
