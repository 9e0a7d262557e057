import { Refusal } from "../refusal";
import { withEndingsOf } from "../text/lines";
import { type Range, applySplices } from "./splice";
import { renameYamlKey, setYaml } from "./yaml/edit";
import { type YamlReading, readYaml } from "./yaml/read";
import { yamlLines } from "./yaml/write";

// Obsidian's processFrontMatter would be the usual way to edit properties, but it drops comments and the zeros of ids.

interface Header extends YamlReading {
  bodyStart: number;
}

/** Null, an empty text and an empty list all remove the property. */
export type PropertyChanges = Record<string, string | number | boolean | readonly string[] | null>;

const OPENING = /^\ufeff?---[ \t]*\r?\n/;

/** The YAML between the opening pair of fences. A later "---" is a rule in the body. */
export function locateHeader(text: string): (Range & { bodyStart: number }) | null {
  const from = OPENING.exec(text)?.[0].length;
  if (from === undefined) return null;
  const closing = /\n---[ \t]*(\r?\n|$)/g;
  closing.lastIndex = from - 1;
  const found = closing.exec(text);
  return found && { from, to: found.index + 1, bodyStart: closing.lastIndex };
}

export function bodyStartOf(text: string): number {
  return locateHeader(text)?.bodyStart ?? (text.startsWith("\ufeff") ? 1 : 0);
}

export function readHeader(text: string): Header {
  const header = locateHeader(text);
  if (!header) return malformedHeader(text) ?? { values: {}, problem: null, bodyStart: bodyStartOf(text) };
  const { values, problem } = readYaml(text.slice(header.from, header.to));
  return { values, problem: problem && { ...problem, line: problem.line + 1 }, bodyStart: header.bodyStart };
}

/** Changes the named properties and no other byte. Throws a Refusal when the header cannot be read. */
export function setProperties(text: string, changes: PropertyChanges): string {
  const header = locateHeader(text);
  if (!header) {
    const problem = malformedHeader(text)?.problem;
    if (problem) throw new Refusal(problem.message);
    const at = bodyStartOf(text);
    return applySplices(text, [{ from: at, to: at, insert: withEndingsOf(text, renderHeader(changes)) }]);
  }
  const yaml = Object.entries(changes).reduce(
    (edited, [name, value]) => setYaml(edited, [name], isEmpty(value) ? undefined : value),
    text.slice(header.from, header.to),
  );
  return applySplices(text, [{ ...header, insert: header.from === header.to ? withEndingsOf(text, yaml) : yaml }]);
}

/** Leaves the value, its style and its comments where they are. */
export function renameProperty(text: string, from: string, to: string): string {
  const { problem } = readHeader(text);
  if (problem) throw new Refusal(`its properties cannot be read (${problem.message})`);
  const header = locateHeader(text);
  if (!header) return text;
  return applySplices(text, [{ ...header, insert: renameYamlKey(text.slice(header.from, header.to), [from], to) }]);
}

/** The header of a new page; nothing when every property is empty. */
export function renderHeader(properties: PropertyChanges): string {
  const lines = yamlLines(Object.fromEntries(Object.entries(properties).filter(([, value]) => !isEmpty(value))));
  return lines === "" ? "" : `---\n${lines}---\n`;
}

function isEmpty(value: PropertyChanges[string]): boolean {
  return value === null || value === "" || (typeof value === "object" && value.length === 0);
}

/** A page that opens with properties whose end cannot be found must not be given a second header. */
function malformedHeader(text: string): Header | null {
  const [fence, ending] = /^\ufeff?---[ \t]*(\r\n|\r|\n)/.exec(text) ?? [];
  if (fence === undefined) return null;
  const lines = text.slice(fence.length).replace(/\r\n?/g, "\n");
  const [opening = ""] = lines.split(/\n(?:---)?\n/, 1);
  if (!/^(?:#.*\n)*[\p{L}\p{N}_][^:\n]{0,40}:\s/u.test(opening.slice(0, 2000))) return null;
  const message = ending === "\r" ? "its lines end in a carriage return alone" : "the properties have no closing ---";
  return { values: readYaml(opening).values, problem: { line: 1, message }, bodyStart: bodyStartOf(text) };
}
