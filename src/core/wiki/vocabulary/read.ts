import { nameKey, safeName } from "../../markdown/names";
import { type YamlMap, asMap, asText, asTexts, isMap, readYaml } from "../../markdown/yaml/read";
import { entryAt, yamlTree } from "../../markdown/yaml/tree";
import { lineFinder } from "../../text/lines";
import { folderOf, joinPath } from "../../text/paths";
import type { Settings } from "../settings/settings";
import { ROOT_KEY, hasStrayVocabulary, locateVocabulary } from "./file";
import type { Term } from "./term";
import { UNCATEGORIZED, Vocabulary, type VocabularyParts, type VocabularyProblem, namesOf } from "./vocabulary";

export type TextReader = (path: string) => Promise<string | null>;

/** Reads the bound file, then what it includes. The first definition of a slug wins. */
export async function readVocabulary(settings: Settings, read: TextReader): Promise<Vocabulary> {
  const parts: VocabularyParts = { terms: [], rejected: [], problems: [], complete: true, places: new Map() };
  const wantedBy = new Map([[settings.paths.vocabulary, { path: settings.paths.vocabulary, line: 1 }]]);
  for (const [path, place] of wantedBy) {
    const text = await read(path);
    if (text === null) {
      parts.complete = false;
      parts.problems.push({ ...place, message: `The vocabulary file ${path} is not there.` });
      continue;
    }
    for (const [included, line] of readFile(path, text, settings, parts)) {
      if (!wantedBy.has(included)) wantedBy.set(included, { path, line });
    }
  }
  parts.files = [...wantedBy.keys()];
  return new Vocabulary({ ...parts, problems: [...parts.problems, ...relationProblems(new Vocabulary(parts))] });
}

/** Adds one file's terms to `parts`, and returns the files that it includes, each with its line. */
function readFile(path: string, text: string, settings: Settings, parts: VocabularyParts): [string, number][] {
  const range = locateVocabulary(path, text);
  if (!range) {
    parts.complete &&= !hasStrayVocabulary(text);
    parts.problems.push({ path, line: 1, message: 'There is no closed ```yaml block that starts with "vocabulary:".' });
    return [];
  }
  const lineAt = lineFinder(text);
  const yaml = text.slice(range.from, range.to);
  const { values, problem } = readYaml(yaml);
  if (problem) {
    parts.complete = false;
    const line = lineAt(range.from) + problem.line - 1;
    parts.problems.push({ path, line, message: `The vocabulary cannot be read: ${problem.message}.` });
    return [];
  }
  const tree = yamlTree(yaml);
  const lineOf = (...keys: string[]): number => lineAt(range.from + (entryAt(tree, keys)?.keyRange.from ?? 0));
  const { include, ...byAxis } = asMap(values[ROOT_KEY]);
  const defined = new Set(parts.terms.map(({ axis, slug }) => `${axis}/${slug}`));
  for (const [axis, entries] of Object.entries(byAxis)) {
    const report = (message: string, ...slug: string[]): void => {
      parts.problems.push({ path, line: lineOf(ROOT_KEY, axis, ...slug), message });
    };
    if (!settings.axes.some(({ name }) => name === axis)) {
      // A shared file may serve wikis with other axes.
      if (path === settings.paths.vocabulary && entries !== null)
        report(`"${axis}" is not an axis of this wiki, so its terms are not used.`);
      continue;
    }
    if (entries !== null && !isMap(entries)) report(`The terms of "${axis}" must each be a slug followed by a colon.`);
    for (const [slug, entry] of Object.entries(asMap(entries))) {
      if (slug === UNCATEGORIZED || defined.has(`${axis}/${slug}`)) continue;
      const term = termFrom(axis, slug, isMap(entry) ? entry : { canonical: entry });
      if (asText(asMap(entry).canonical) === null) report(`"${slug}" has no canonical name.`, slug);
      parts.terms.push(term);
      parts.places.set(term, { path, line: lineOf(ROOT_KEY, axis, slug) });
    }
  }
  parts.rejected.push(...asTexts(values.rejected));
  const line = include === undefined ? lineOf("include") : lineOf(ROOT_KEY, "include");
  return [...asTexts(include), ...asTexts(values.include)].map((file) => [joinPath(folderOf(path), file), line]);
}

function termFrom(axis: string, slug: string, entry: YamlMap): Term {
  return {
    axis,
    slug,
    canonical: asText(entry.canonical) ?? slug,
    aliases: asTexts(entry.aliases),
    parent: asText(entry.parent),
    definition: asText(entry.definition),
  };
}

function relationProblems(vocabulary: Vocabulary): VocabularyProblem[] {
  const problems: VocabularyProblem[] = [];
  const owners = new Map<string, Term>();
  const earlierOwner = (term: Term, key: string): Term | null => {
    const owner = owners.get(`${term.axis}/${key}`) ?? term;
    owners.set(`${term.axis}/${key}`, owner);
    return owner === term ? null : owner;
  };
  for (const term of vocabulary.terms) {
    const report = (message: string): void => {
      problems.push({ path: "", line: 1, ...vocabulary.placeOf(term), message });
    };
    const parent = vocabulary.parent(term);
    if (term.parent !== null && !parent)
      report(`The parent of "${term.slug}", "${term.parent}", is not a term of ${term.axis}.`);
    if (parent && vocabulary.lineage(parent).includes(term))
      report(`"${term.slug}" is, through its parents, its own parent.`);
    const twin = earlierOwner(term, `file ${nameKey(safeName(term.slug))}`);
    if (twin) report(`"${term.slug}" and "${twin.slug}" would have the same file name. Rename one.`);
    for (const name of namesOf(term)) {
      const owner = earlierOwner(term, `name ${name}`);
      if (owner) report(`"${name}" names both "${owner.slug}" and "${term.slug}".`);
    }
  }
  return problems;
}
