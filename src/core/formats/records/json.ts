export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Undefined when the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : value === undefined || value === null ? [] : [value];
}

/** The strings and numbers of a value that may be one of them or a list. */
export function textsOf(value: unknown): string[] {
  return listOf(value)
    .flatMap((item) => (typeof item === "string" || typeof item === "number" ? [String(item).trim()] : []))
    .filter((text) => text !== "");
}

export function textOf(value: unknown): string | undefined {
  return textsOf(value)[0];
}

/** A lookup that is safe for names that come from a file, such as "constructor". */
export function lookUp(table: Record<string, string>, name: string | undefined): string | undefined {
  return name !== undefined && Object.hasOwn(table, name) ? table[name] : undefined;
}
