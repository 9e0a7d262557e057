import { memoised, unique } from "../../text/collections";
import { compareText, fold } from "../../text/fold";
import { projectNames } from "../../wiki/projects";
import { namesOf } from "../../wiki/vocabulary/vocabulary";
import type { Wiki } from "../../wiki/wiki";
import { comparable, filingOf, foldersOf } from "./filing";
import { CHOICES, filterTerm } from "./grammar";

export interface Completion {
  label: string;
  /** The whole filter, once this is chosen. */
  text: string;
}

interface Value {
  value: string;
  label: string;
  /** Comparable, one to a line. */
  names: string;
}

const UNFINISHED = /(^|\s)([^\s:"“”]+):(?:["“]([^"“”]*)|([^\s"“”]*))$/;

/** Values for the filter that the text ends in. There are none once it ends in a whole value. */
export function completions(wiki: Wiki, text: string): Completion[] {
  const match = UNFINISHED.exec(text);
  if (!match) return [];
  const [, space = "", field = "", quoted, bare = ""] = match;
  const typed = comparable(quoted ?? bare);
  const values = valuesOf(wiki).get(fold(field)) ?? [];
  if (quoted === undefined && values.some(({ names }) => names.split("\n").includes(typed))) return [];
  const before = text.slice(0, match.index) + space;
  return values
    .filter(({ names }) => names.includes(typed))
    .sort((a, b) => Number(b.names.startsWith(typed)) - Number(a.names.startsWith(typed)))
    .map(({ value, label }) => ({ label, text: `${before}${filterTerm(field, value)} ` }));
}

const valuesOf = memoised((wiki: Wiki): Map<string, Value[]> => {
  const plain = (value: string): Value => ({ value, label: value, names: comparable(value) });
  const onAxis = (axis: string): Value[] =>
    wiki.vocabulary.terms
      .filter((term) => term.axis === axis)
      .map((term) => {
        const names = [...namesOf(term), term.slug].map(comparable).join("\n");
        return { value: term.slug, label: term.canonical, names };
      });
  const tags = unique(wiki.sources.flatMap((source) => filingOf(source).tags)).map(plain);
  const distinctTags = [...new Map(tags.map((tag) => [tag.names, tag])).values()];
  return new Map([
    ["project", projectNames(wiki).map(plain)],
    ...wiki.settings.axes.map(({ name }): [string, Value[]] => [fold(name), onAxis(name)]),
    ...Object.entries(CHOICES).map(([field, choices]): [string, Value[]] => [field, choices.map(plain)]),
    ["in", foldersOf(wiki.sources).map(({ name }) => plain(name))],
    ["tag", distinctTags.sort((a, b) => compareText(a.names, b.names))],
  ]);
});
