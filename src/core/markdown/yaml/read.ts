import { FAILSAFE_SCHEMA, YAMLException, loadAll, nullCoreTag } from "js-yaml";
import { Refusal } from "../../refusal";
import { readSimpleYaml } from "./simple";

export type YamlMap = Record<string, unknown>;

export interface Problem {
  /** Counted from 1. */
  line: number;
  message: string;
}

export interface YamlReading {
  /** Scalars are text exactly as typed, so an id such as 0704.0010 keeps its zeros. */
  values: YamlMap;
  problem: Problem | null;
}

// Few aliases are allowed because each can double the size of what is read.
const OPTIONS = { schema: FAILSAFE_SCHEMA.withTags(nullCoreTag), maxAliases: 24, maxDepth: 32 };
/** Far more than a page has properties. Each is parsed on its own, and a failure is slow. */
const ENTRIES_RESCUED = 500;

/** Reads a YAML mapping. When it is broken, the entries that can be read on their own are still given. */
export function readYaml(text: string): YamlReading {
  const simple = readSimpleYaml(text);
  if (simple) return { values: simple, problem: null };
  const whole = readStrictly(text);
  if (!whole.problem) return whole;
  const entries = text
    .split(/^(?=[^\s#-])/m, ENTRIES_RESCUED)
    .flatMap((entry) => Object.entries(readStrictly(entry).values));
  return { values: Object.fromEntries(entries), problem: whole.problem };
}

function readStrictly(text: string): YamlReading {
  try {
    const [value = null, ...others] = loadAll(text, OPTIONS);
    if (others.length === 0 && (value === null || isMap(value))) return { values: value ?? {}, problem: null };
    return { values: {}, problem: { line: 1, message: "expected lines of the form name: value" } };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    return { values: {}, problem: { line: (error.mark?.line ?? 0) + 1, message: error.reason } };
  }
}

export function isMap(value: unknown): value is YamlMap {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function asMap(value: unknown): YamlMap {
  return isMap(value) ? value : {};
}

/** A value that may be given alone or in a list. */
export function asList(value: unknown): unknown[] {
  return Array.isArray(value) ? (value as unknown[]) : value === null || value === undefined ? [] : [value];
}

export function asText(value: unknown): string | null {
  return typeof value === "string" ? value.trim() || null : value ? (asTexts(value)[0] ?? null) : null;
}

/** Text given alone or in a list. YAML reads an unquoted [[link]] as a list in a list; this gives the link back. */
export function asTexts(value: unknown): string[] {
  if (typeof value === "string") return value.trim() === "" ? [] : [value.trim()];
  if (!Array.isArray(value)) return [];
  if (value.every(isPlainText)) return [...(value as string[])];
  const [only] = value as unknown[];
  const isLink = value.length === 1 && Array.isArray(only) && only.every((part) => typeof part === "string");
  return isLink ? [`[[${only.join(", ")}]]`] : value.flatMap(asTexts);
}

function isPlainText(value: unknown): boolean {
  return typeof value === "string" && value !== "" && value === value.trim();
}

/** The texts of a list that is about to be written back. Refuses one with nested entries, which that would drop. */
export function editableTexts(values: YamlMap, name: string): string[] {
  if (asList(values[name]).some(isMap))
    throw new Refusal(`"${name}" has nested entries where a plain list is expected`);
  return asTexts(values[name]);
}
