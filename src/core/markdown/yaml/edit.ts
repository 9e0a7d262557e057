import { diffArrays } from "diff";
import { Refusal } from "../../refusal";
import { compareText } from "../../text/fold";
import { lineStart, nextLineStart, withEndingsOf } from "../../text/lines";
import { type Range, type Splice, applySplices } from "../splice";
import { type YamlMap, asMap, isMap, readYaml } from "./read";
import { type YamlEntry, type YamlNode, entryAt, scalarsIn, yamlTree } from "./tree";
import { inlineYaml, yamlKey, yamlLines, yamlValue } from "./write";

/**
 * Sets one value, or removes its key when `value` is undefined, by splicing that key's own lines.
 * Comments and every other byte stay. The result is read back, and refused if anything else changed meaning.
 */
export function setYaml(text: string, path: readonly string[], value: unknown): string {
  const { values, problem } = readYaml(text);
  if (problem) throw new Refusal(`its YAML cannot be read (${problem.message})`);
  const wanted = withValue(values, path, value);
  if (meaning(wanted) === meaning(values)) return text;

  const splices = splicesFor(text, yamlTree(text), path, wanted);
  const edited = applySplices(
    text,
    splices.map((splice) => ({ ...splice, insert: withEndingsOf(text, splice.insert) })),
  );
  const result = readYaml(edited);
  if (result.problem || meaning(result.values) !== meaning(wanted)) {
    throw new Refusal(`"${path.join(".")}" is written in a YAML style that cannot be edited safely`);
  }
  return edited;
}

/** Changes a key and leaves its value, with any comments, where it is. */
export function renameYamlKey(text: string, path: readonly string[], key: string): string {
  const tree = yamlTree(text);
  const entry = entryAt(tree, path);
  if (entry && entry.key !== key && entryAt(tree, [...path.slice(0, -1), key]))
    throw new Refusal(`it already has "${key}"`);
  return entry ? applySplices(text, [{ ...entry.keyRange, insert: yamlKey(key) }]) : text;
}

function splicesFor(text: string, root: YamlNode | null, path: readonly string[], wanted: YamlMap): Splice[] {
  const [key = ""] = path.slice(-1);
  const value = path.reduce<unknown>((map, step) => ownValue(map, step), wanted);
  const parent = path.length === 1 ? root : entryAt(root, path.slice(0, -1))?.value;
  if (parent?.kind !== "map" || parent.inline) {
    if (path.length > 1) return splicesFor(text, root, path.slice(0, -1), wanted);
    return [insertLines(text, text.length, yamlLines({ [key]: value }))];
  }
  const entry = entryAt(parent, [key]);
  const indent = indentAt(text, parent.from);
  if (!entry) return [insertLines(text, nextLineStart(text, parent.to), yamlLines({ [key]: value }, indent))];
  if (value === undefined) return [removeLines(text, { from: entry.keyRange.from, to: entry.value.to }, parent)];
  if (entry.value.kind === "list" && Array.isArray(value) && value.length > 0 && !value.some(isMap)) {
    const list = entry.value;
    if (!list.inline) return listSplices(text, list, value);
    const typed = new Map(list.items.map((item) => [textOf(item), text.slice(item.from, item.to)]));
    const items = value.map((item: unknown) => typed.get(String(item)) ?? inlineYaml(item));
    return replaceValue(text, entry, { ...list, insert: `[${items.join(", ")}]` });
  }
  const insert = yamlValue(value, indent);
  const lineEnd = entry.value.to + text.slice(entry.value.to, nextLineStart(text, entry.value.to)).trimEnd().length;
  // A comment after the old value would end up inside a value of several lines, so it moves above the key.
  return replaceValue(text, entry, {
    from: entry.valueFrom,
    to: insert.includes("\n") ? lineEnd : entry.value.to,
    insert,
  });
}

function replaceValue(text: string, entry: YamlEntry, splice: Splice): Splice[] {
  const at = lineStart(text, entry.keyRange.from);
  const rescued = commentLines(text, splice, entry.value, indentAt(text, entry.keyRange.from));
  return [{ from: at, to: at, insert: rescued }, splice];
}

/** Edits a list of dashes item by item, so the items that stay keep their lines. */
function listSplices(text: string, list: YamlNode & { kind: "list" }, values: unknown[]): Splice[] {
  const dash = `${indentAt(text, list.from)}- `;
  const splices: Splice[] = [];
  let index = 0;
  let at = lineStart(text, list.from);
  for (const part of diffArrays(list.items.map(textOf), values.map(String))) {
    if (part.added) {
      splices.push(insertLines(text, at, part.value.map((item) => `${dash}${inlineYaml(item)}\n`).join("")));
      continue;
    }
    for (const item of list.items.slice(index, (index += part.value.length))) {
      if (part.removed) splices.push(removeLines(text, item, list));
      at = nextLineStart(text, item.to);
    }
  }
  return splices;
}

function insertLines(text: string, at: number, lines: string): Splice {
  return { from: at, to: at, insert: at === 0 || text[at - 1] === "\n" ? lines : `\n${lines}` };
}

function removeLines(text: string, range: Range, parent: YamlNode): Splice {
  const lines = { from: lineStart(text, range.from), to: nextLineStart(text, range.to) };
  return { ...lines, insert: commentLines(text, lines, parent, indentAt(text, parent.from)) };
}

/** The comments in a range, each as a line of its own. */
function commentLines(text: string, range: Range, node: YamlNode, indent: string): string {
  const scalars = scalarsIn(node).filter(({ from, to }) => from >= range.from && to <= range.to);
  const blanks = scalars.map(({ from, to }) => ({ from: from - range.from, to: to - range.from, insert: "" }));
  const comments = applySplices(text.slice(range.from, range.to), blanks).match(/#[^\r\n]*/g) ?? [];
  return comments.map((comment) => `${indent}${comment}\n`).join("");
}

function indentAt(text: string, offset: number): string {
  return /^ */.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? "";
}

function textOf(node: YamlNode): string | null {
  // An item without any text is null, not an empty text.
  return node.kind === "scalar" && node.from < node.to ? node.value : null;
}

function ownValue(map: unknown, key: string): unknown {
  return isMap(map) && Object.hasOwn(map, key) ? map[key] : undefined;
}

function withValue(map: YamlMap, [key = "", ...rest]: readonly string[], value: unknown): YamlMap {
  const inner = ownValue(map, key);
  if (value === undefined && inner === undefined) return map;
  if (rest.length > 0) return { ...map, [key]: withValue(asMap(inner), rest, value) };
  if (value !== undefined) return { ...map, [key]: value };
  return Object.fromEntries(Object.entries(map).filter(([other]) => other !== key));
}

/** Equal for values that read the same: numbers as their text, keys in any order, an empty mapping as nothing. */
function meaning(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(meaning).join()}]`;
  if (!isMap(value))
    return value === null ? "" : JSON.stringify(typeof value === "string" ? value : JSON.stringify(value));
  const entries = Object.entries(value).sort(([a], [b]) => compareText(a, b));
  return entries.map(([key, inner]) => `{${JSON.stringify(key)}:${meaning(inner)}}`).join("");
}
