import { Refusal } from "../../refusal";
import { type Gradual, mapping } from "../../task";
import { unique } from "../../text/collections";
import { type JsonObject, isObject, parseJson, textsOf } from "../records/json";
import type { Table } from "./table";

const DEEPEST = 3;
const MOST_COLUMNS = 1000;

/** A list of objects, an object that holds one, or an object on each line. Nested names are joined by dots. */
export function* readJsonRows(written: string): Gradual<Table> {
  // As numbers, long ids would lose their last digits. Python writes NaN and Infinity, which JSON lacks.
  const text = written.replace(/"[^"\\\n]*(?:\\.[^"\\\n]*)*"|-?\d[\d.eE+-]*|NaN|-?Infinity/g, (token) =>
    /^-?(?:\d{16,}|NaN|Infinity)$/.test(token) ? `"${token}"` : token,
  );
  const whole = parseJson(text);
  const values = whole === undefined ? yield* linesOf(text) : listIn(whole);
  const records = yield* mapping(values, (value) => (isObject(value) ? new Map(cellsOf(value, "", 1)) : value));
  const columns = unique(records.flatMap((record) => (record instanceof Map ? [...record.keys()] : []) as string[]));
  if (columns.length > MOST_COLUMNS)
    throw new Refusal(`It has over ${MOST_COLUMNS} fields, and so is no table. Give a list of objects.`);
  const rows = records.flatMap((record, index) => {
    if (record === null) return [];
    const cells = columns.map((name) => (record instanceof Map ? ((record.get(name) ?? "") as string) : ""));
    return { line: index + 1, cells, ...(record instanceof Map ? {} : { fault: "It is not a JSON object." }) };
  });
  return { columns, rows };
}

function* linesOf(text: string): Gradual<unknown[]> {
  if (!/^\s*\{.*\}[ \t]*\n/.test(text))
    throw new Refusal("It is not valid JSON. It may have been cut short: export it again.");
  return yield* mapping(text.split("\n"), (line) => (line.trim() === "" ? null : parseJson(line)));
}

/** An object with a title or a text of its own is one row, whatever lists it holds. */
function listIn(whole: unknown): unknown[] {
  if (!isObject(whole)) return Array.isArray(whole) ? whole : [];
  const lists = Object.entries(whole).flatMap(([name, value]) =>
    Array.isArray(value) && value.some(isObject) && !/^(authors?|creators|tags)$/i.test(name) ? [value] : [],
  );
  return lists.sort((a, b) => b.length - a.length)[0] ?? [whole];
}

function cellsOf(object: JsonObject, prefix: string, depth: number): [string, string][] {
  return Object.entries(object).flatMap(([name, value]): [string, string][] =>
    isObject(value) && depth < DEEPEST
      ? cellsOf(value, `${prefix}${name}.`, depth + 1)
      : [[prefix + name, (Array.isArray(value) ? value.map(cellOf).join("; ") : cellOf(value)).trim()]],
  );
}

function cellOf(value: unknown): string {
  const name = isObject(value) ? textsOf([value.name ?? value.literal ?? value.family, value.given]).join(", ") : "";
  return name || (typeof value === "string" ? value : value === null ? "" : JSON.stringify(value));
}
