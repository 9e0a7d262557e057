import { readHeader } from "../../markdown/properties";

/** Named values, each a list of texts. Names are in lower case, without spaces or punctuation. */
export type Fields = ReadonlyMap<string, string[]>;

interface SplitClip {
  properties: Fields;
  body: string;
  /** What was wrong with the header, when it had to be read line by line. */
  problem: { line: number; message: string } | null;
}

const PROPERTY_LINE = /^([\p{L}_][\p{L}\p{N}_ -]{0,40}):(?:[ \t]+(.*))?$/u;
/** Control characters, a terminal's colour codes, and the non-characters that the reader uses as marks of its own. */
export const NOT_TEXT = /[^\P{Cc}\n\t](?:\[[\d;]{0,20}m)?|[\ufdd0-\ufdef]/gu;
const ITEM_LINE = /^\s*- +(.*)$/;
const NOTHING = /^(?:null|~|none|n\/a|unknown|undefined|invalid date|\{\{.*\}\}|)$/i;
/** A publisher's `citation_` tags outrank what the Clipper guessed. Of two for one field, the later wins. */
const CITATION_TAGS = {
  title: "title",
  author: "authors",
  doi: "doi",
  arxivid: "arxiv",
  pmid: "pmid",
  journaltitle: "journal",
  conferencetitle: "conference",
  volume: "volume",
  issue: "issue",
  date: "published",
  publicationdate: "published",
};

export function fieldName(label: string): string {
  return label.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** The values of the first of these fields that is filled. */
export function valuesOf(fields: Fields, ...names: string[]): string[] {
  return names.map((name) => fields.get(name) ?? []).find((values) => values.length > 0) ?? [];
}

export function valueOf(fields: Fields, ...names: string[]): string | null {
  return valuesOf(fields, ...names)[0] ?? null;
}

/** Separates a note's properties from its body. A second header, left by clipping into a note, fills gaps in the first. */
export function splitClip(text: string): SplitClip {
  const first = splitOnce(text.replace(/\r\n?/g, "\n").replace(NOT_TEXT, ""));
  const second = splitOnce(first.body);
  if (!second.properties.has("title") && !second.properties.has("source")) return first;
  return { ...first, properties: new Map([...second.properties, ...first.properties]), body: second.body };
}

function splitOnce(note: string): SplitClip {
  const text = note.trimStart();
  const { values, bodyStart, problem } = readHeader(text);
  if (!problem)
    return {
      properties: toFields(Object.entries(values)),
      body: bodyStart > 0 ? text.slice(bodyStart) : note,
      problem,
    };
  const end = bodyStart > 0 ? bodyStart : unclosedEnd(text);
  const properties = toFields(readLeniently(text.slice(0, end)));
  // Text between two rules is not a header at all.
  if (properties.size === 0) return { properties, body: note, problem: null };
  return { properties, body: text.slice(end), problem };
}

function unclosedEnd(text: string): number {
  const [opening = "", ...lines] = text.split("\n", 2000);
  const count = lines.findIndex((line) => !PROPERTY_LINE.test(line) && !ITEM_LINE.test(line));
  return [opening, ...lines.slice(0, count === -1 ? undefined : count)].join("\n").length;
}

function readLeniently(header: string): [string, string[]][] {
  const entries: [string, string[]][] = [];
  for (const line of header.split("\n")) {
    const [, name, value = ""] = PROPERTY_LINE.exec(line) ?? [];
    const item = ITEM_LINE.exec(line)?.[1];
    const values = entries.at(-1)?.[1] ?? [];
    if (name !== undefined)
      entries.push([name, /^\[(?!\[|PDF|\d)/.test(value) ? flowItems(value) : [value.replace(/^[|>][-+]?$/, "")]]);
    else if (item !== undefined) values.push(item);
    else if (line.trim() !== "---") values.push(`${values.pop() ?? ""} ${line.trim()}`);
  }
  return entries.map(([name, values]) => [name, values.map(unquote)]);
}

function flowItems(list: string): string[] {
  return (
    list
      .trim()
      .replace(/^\[|\]$/g, "")
      .match(/"[^"]*"|'[^']*'|[^,\s][^,]*/g) ?? []
  );
}

function unquote(written: string): string {
  const value = written.trim();
  if (value.startsWith("'") && value.endsWith("'")) return value.slice(1, -1).replaceAll("''", "'");
  if (!value.startsWith('"') || !(value.endsWith('"') || value.lastIndexOf('"') === 0)) return value;
  return value.replace(/^"|"$/g, "").replace(/\\(["\\])/g, "$1");
}

function toFields(entries: [string, unknown][]): Fields {
  const fields = entries.map(([name, value]): [string, string[]] => [fieldName(name), textsOf(value, 0)]);
  const filled = new Map(fields.filter(([, values]) => values.length > 0));
  for (const [tag, name] of Object.entries(CITATION_TAGS)) {
    const values = filled.get(`citation${tag}`);
    if (values) filled.set(name, tag === "author" ? values.flatMap((names) => names.split(/; */)) : values);
  }
  const pages = ["citationfirstpage", "citationlastpage"].flatMap((name) => filled.get(name)?.[0] ?? []);
  if (filled.has("citationfirstpage")) filled.set("pages", [[...new Set(pages)].join("-")]);
  return filled;
}

function textsOf(value: unknown, depth: number): string[] {
  if (typeof value === "string") return NOTHING.test(value.trim()) ? [] : [value.trim()];
  // An unquoted wikilink is a list in a list.
  if (Array.isArray(value)) return depth < 3 ? value.flatMap((item) => textsOf(item, depth + 1)) : [];
  if (typeof value !== "object" || value === null || depth > 1) return [];
  const { name, literal, family, given } = value as Record<string, unknown>;
  const parts = [name ?? literal ?? family, given].filter((part) => typeof part === "string");
  return parts.length > 0 ? [parts.join(", ")] : [];
}
