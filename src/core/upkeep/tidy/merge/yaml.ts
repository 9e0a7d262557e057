import { blanked } from "../../../markdown/structure";
import { setYaml } from "../../../markdown/yaml/edit";
import { type YamlMap, asList, asMap, isMap, readYaml } from "../../../markdown/yaml/read";
import { entryAt, scalarsIn, yamlTree } from "../../../markdown/yaml/tree";
import { lineStart, nextLineStart, withEndingsOf } from "../../../text/lines";

/** A value that could not stay where it was, because another stands there. */
export type Clash = [name: string, value: unknown, comment?: string];

export function isBlank(value: unknown): boolean {
  return isMap(value) ? Object.keys(value).length === 0 : asList(value).every((item) => item === "" || item === null);
}

export function areEqual(a: unknown, b: unknown): boolean {
  return JSON.stringify(asList(a)) === JSON.stringify(asList(b));
}

/** Ours, followed by those of theirs that are new. */
export function united<T>(ours: readonly T[], theirs: readonly T[], identity: (item: T) => unknown = same): T[] {
  const known = new Set(ours.map(identity));
  return [...ours, ...theirs.filter((item) => !known.has(identity(item)) && known.add(identity(item)))];
}

/** Fills gaps and unites lists, at any depth. Where two values differ, ours stays and theirs is added to `clashes`. */
export function withValuesOf(yaml: string, theirs: YamlMap, clashes: Clash[], above: string[] = []): string {
  const ours = above.reduce((map, name) => asMap(map[name]), readYaml(yaml).values);
  return Object.entries(theirs).reduce((edited, [name, value]) => {
    const [path, own] = [[...above, name], Object.hasOwn(ours, name) ? ours[name] : undefined];
    if (areEqual(own, value) && (own !== undefined || above.length === 0)) return edited;
    if (isBlank(own)) return setYaml(edited, path, value);
    if (isMap(own) && isMap(value)) return withValuesOf(edited, value, clashes, path);
    if (Array.isArray(own) || Array.isArray(value)) return setYaml(edited, path, united(asList(own), asList(value)));
    if (!isBlank(value)) clashes.push([path.join("."), value]);
    return edited;
  }, yaml);
}

/** Takes an entry over as it was typed, so that a number stays a number. Null when it would not read the same. */
export function withEntryOf(yaml: string, other: string, name: string): string | null {
  const entry = entryAt(yamlTree(other), [name]);
  if (!entry) return null;
  const lines = other.slice(lineStart(other, entry.keyRange.from), nextLineStart(other, entry.value.to));
  const edited = setYaml(yaml, [name], undefined) + lines.replace(/\r\n/g, "\n");
  const { values, problem } = readYaml(edited);
  return !problem && areEqual(values[name], readYaml(other).values[name]) ? withEndingsOf(yaml, edited) : null;
}

/**
 * Adds the comments that only the other has. One beside a value goes where the value went: into its clash, or beside
 * our entry of that name. The rest go at the end.
 */
export function withCommentsOf(yaml: string, other: string, clashes: Clash[] = []): string {
  let edited = yaml;
  for (const { name, comment } of commentsIn(other)) {
    const clash = clashes.find(([property]) => property === name);
    if (clash) clash[2] = [clash[2] ?? [], comment].flat().join(" ");
    else if (!commentsIn(edited).some((own) => own.comment.endsWith(comment) && [name, null].includes(own.name)))
      edited = withCommentBeside(edited, name, comment) ?? edited + withEndingsOf(edited, `${comment}\n`);
  }
  return edited;
}

/** `name` is the entry on whose lines a comment stands, and null for a comment between entries. */
function commentsIn(yaml: string): { name: string | null; comment: string }[] {
  const tree = yamlTree(yaml);
  const entries = tree?.kind === "map" ? tree.entries : [];
  return [...blanked(yaml, tree ? scalarsIn(tree) : []).matchAll(/#[^\r\n]*/g)].map(({ 0: comment, index }) => {
    const entry = entries.find(({ keyRange, value }) => keyRange.from < index && lineStart(yaml, index) < value.to);
    const isAlone = yaml.slice(lineStart(yaml, index), index).trim() === "";
    return { name: entry && !isAlone ? entry.key : null, comment: comment.trim() };
  });
}

function withCommentBeside(yaml: string, name: string | null, comment: string): string | null {
  const entry = name === null ? undefined : entryAt(yamlTree(yaml), [name]);
  if (!entry) return null;
  const end = yaml.slice(0, nextLineStart(yaml, entry.keyRange.from)).trimEnd().length;
  const edited = `${yaml.slice(0, end)} ${comment}${yaml.slice(end)}`;
  return areEqual(readYaml(edited).values, readYaml(yaml).values) ? edited : null;
}

function same(item: unknown): string {
  return JSON.stringify(item);
}
