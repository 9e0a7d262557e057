import type { WikiSearch } from "../../discovery/search/search";
import { asText, asTexts } from "../../markdown/yaml/read";
import { filterSources } from "../../papers/sources/filter";
import { Refusal } from "../../refusal";
import { isDate } from "../../text/dates";
import { fold } from "../../text/fold";
import { memberTest } from "../../wiki/projects";
import type { Source } from "../../wiki/sources/source";
import { isInternal } from "../../wiki/standing/evidence";
import type { Term } from "../../wiki/vocabulary/term";
import type { Wiki } from "../../wiki/wiki";

/** A work must meet every selector that is given. With none, every work outside the trash does. */
export interface Selection {
  /** Keys, former keys or identifiers. */
  keys?: readonly string[];
  tags?: readonly string[];
  /** Each a slug, name or alias, which may follow its axis: "methods/sonar". */
  terms?: readonly string[];
  project?: string;
  /** The first and last day on which it was added. */
  since?: string;
  until?: string;
  filter?: string;
  query?: string;
  /** How many of the query's best hits. */
  limit?: number;
}

/** A search ranks every page that shares a word with the query, so it needs a cut. */
export const QUERY_LIMIT = 20;

/** In order of key. `searchable` is called only for a query. */
export async function selectSources(
  wiki: Wiki,
  selection: Selection,
  searchable: () => Promise<WikiSearch>,
): Promise<Source[]> {
  const { keys, filter, query, limit = QUERY_LIMIT } = selection;
  const named = keys && new Set(keys.map((key) => wiki.requireSource(key)));
  const filtered = filter ? new Set(filterSources(wiki, filter)) : undefined;
  const tests = testsOf(wiki, selection);
  // A work in the trash leaves only when it is asked for, by key or by a filter, and an internal one only by key.
  const chosen = (named || filtered ? wiki.everySource : wiki.sources).filter(
    (source) =>
      (named?.has(source) ?? !isInternal(source)) &&
      (filtered?.has(source) ?? true) &&
      tests.every((test) => test(source)),
  );
  return query && chosen.length > 0 ? bestOf(chosen, await searchable(), query, limit) : chosen;
}

function testsOf(
  wiki: Wiki,
  { tags = [], terms = [], project, since, until }: Selection,
): ((source: Source) => boolean)[] {
  const wrong = [since, until].find((date) => date && !isDate(date));
  if (wrong) throw new Refusal(`"${wrong}" is not a date. Give one such as 2026-03-31.`);
  const isInProject = project && memberTest(wiki, project);
  const families = terms.map((name) => familyOf(wiki, name));
  return [
    ...tags.map((tag) => (source: Source) => hasTag(source, tag)),
    ...families.map((family) => (source: Source) => wiki.termsOf(source).some((term) => family.has(term))),
    (source) => !isInProject || isInProject(source.page),
    (source) => !since || createdOn(source) >= since,
    (source) => !until || (createdOn(source) !== "" && createdOn(source) <= until),
  ];
}

/** As in Obsidian, a tag takes in those nested under it. */
function hasTag({ work, page }: Source, tag: string): boolean {
  const bare = (name: string): string => fold(name).replace(/^#|\/+$/g, "");
  const wanted = bare(tag);
  const tags = asTexts(page.properties.tags).flatMap((written) => written.split(/[\s,]+/));
  return (
    work.keywords.some((keyword) => bare(keyword) === wanted) ||
    tags.some((name) => `${bare(name)}/`.startsWith(`${wanted}/`))
  );
}

function createdOn({ page }: Source): string {
  return /^\d{4}-\d\d-\d\d/.exec(asText(page.properties.created) ?? "")?.[0] ?? "";
}

/** With each name that fits one term as "axis/slug". */
export function withTermsNamed(wiki: Wiki, selection: Selection): Selection {
  const named = (written: string): string => {
    const [term, other] = termsNamed(wiki, written);
    return term && !other ? `${term.axis}/${term.slug}` : written;
  };
  return { ...selection, terms: selection.terms?.map(named) };
}

function familyOf(wiki: Wiki, written: string): Set<Term> {
  return new Set(termsNamed(wiki, written).flatMap((term) => wiki.vocabulary.family(term)));
}

function termsNamed({ settings, vocabulary }: Wiki, written: string): Term[] {
  const terms = settings.axes.flatMap(({ name }) => {
    const bare = written.startsWith(`${name}/`) ? written.slice(name.length + 1) : written;
    return vocabulary.find(name, bare) ?? [];
  });
  if (terms.length === 0) throw new Refusal(`The vocabulary has no term "${written}". Give a slug, name or alias.`);
  return terms;
}

async function bestOf(chosen: Source[], search: WikiSearch, query: string, limit: number): Promise<Source[]> {
  const candidates = new Set(chosen.map(({ path }) => path));
  // Each hit costs a passage, so look further down only while the other selectors leave too few.
  for (let depth = limit * 2; ; depth *= 8) {
    const { hits } = await search.ask(query, depth);
    const found = hits.map(({ path }) => path).filter((path) => candidates.has(path));
    if (found.length < Math.min(limit, candidates.size) && hits.length === depth) continue;
    const best = new Set(found.slice(0, limit));
    return chosen.filter(({ path }) => best.has(path));
  }
}

/** Names a selection in a file's name and in the log. */
export function labelOf({ project, terms, tags, query, filter, keys, since, until }: Selection): string {
  const dates = [since && `since-${since}`, until && `until-${until}`].filter(Boolean).join("-");
  return project || terms?.[0] || tags?.[0] || query || filter || keys?.[0] || dates || "all";
}
