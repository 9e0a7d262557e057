import type { Row } from "../../formats/table";
import { dateReader } from "../../formats/table/dates";
import { Refusal } from "../../refusal";
import { compareText } from "../../text/fold";

export interface Column {
  name: string;
  type: "integer" | "number" | "boolean" | "date" | "text" | "empty";
  missing: number;
  distinct: number;
  /** The least and the greatest: a number as the file writes it, and a date as YYYY-MM-DD. */
  range: [string, string] | null;
  /** Why there is no range, or why it is not taken for numbers. */
  remark: string | null;
}

type Typed = Pick<Column, "type"> & Partial<Column>;

const MISSING = /^(?:|NA|#?[Nn]\/[Aa]|NaN|nan|null|NULL|[-–—.?]|\\N|#(?:DIV\/0|VALUE|REF|NUM)!)$/;
const DATE =
  /^(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.]) ?\d\d?\2 ?(?:\d{4}|\d\d)|\d\d?[- ][a-z]{3,9}\.?[- ]\d{2,4}|[a-z]{3,9}\.? \d\d?,? \d{4})(?:[T ]\d\d?:\d\d.{0,20})?$/i;
/** With a point for decimals, and with a comma. A leading zero marks a code, such as 007. */
const NUMBERS = [
  {
    shape: /^[-+]?(?:(?:0|[1-9]\d*|[1-9]\d{0,2}(?:,\d\d)*(?:[,' ]\d{3})+)(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i,
    grouping: /[,' ]/g,
  },
  { shape: /^[-+]?(?:0|[1-9]\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,\d+)?(?:e[-+]?\d+)?$/i, grouping: /[.' ]/g },
];

export function columnOf(name: string, rows: readonly Row[], index: number): Column {
  const filled = rows.filter(({ cells }) => !MISSING.test(cells[index] ?? ""));
  const values = [...new Set(filled.map(({ cells }) => cells[index] ?? ""))];
  const typed: Typed =
    values.length === 0
      ? { type: "empty" }
      : values.every((value) => /^(?:true|false|yes|no)$/i.test(value))
        ? { type: "boolean" }
        : values.every((value) => DATE.test(value))
          ? dates(values, filled, index)
          : numbers(values);
  return { name, missing: rows.length - filled.length, distinct: values.length, range: null, remark: null, ...typed };
}

/** The rows, with a first one marked when it has only words, such as "m" or "kg", above columns of numbers. */
export function withUnitsMarked(rows: readonly Row[]): Row[] {
  const [first, ...rest] = rows;
  if (!first || rest.length < 2 || first.cells.some((cell) => /^[-+.]?\d/.test(cell) && cell !== "1")) return [...rows];
  const isUnit = (cell: string, index: number): boolean =>
    !MISSING.test(cell) &&
    numbers([cell]).type === "text" &&
    /^(?:integer|number)$/.test(columnOf("", rest.slice(0, 100), index).type);
  return first.cells.some(isUnit) ? [{ ...first, fault: "It seems to give units." }, ...rest] : [...rows];
}

function dates(values: readonly string[], rows: readonly Row[], index: number): Typed {
  try {
    const read = dateReader(rows, index);
    const days = values.map((value) => read(value).date ?? "").sort(compareText);
    return days.every((day) => day.length === 10)
      ? { type: "date", range: [days[0] ?? "", days.at(-1) ?? ""] }
      : { type: "text" };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { type: "date", remark: "days or months may come first" };
  }
}

function numbers(values: readonly string[]): Typed {
  const bare = values.map((value) =>
    value
      .normalize("NFKC")
      .replace(/\s/g, " ")
      .replace(/inf(?:inity)?$/i, "1e999")
      .replace("−", "-")
      .replace("’", "'")
      .replace(/ ?[%$€£¥] ?/, "")
      .replace(/^\((.+)\)$|^(.+)-$/, "-$1$2"),
  );
  const [fitting, other] = NUMBERS.filter(({ shape }) => bare.every((value) => shape.test(value)));
  if (!fitting) {
    const odd = values.filter((_, at) => !NUMBERS.some(({ shape }) => shape.test(bare[at] ?? "")));
    return {
      type: "text",
      remark: odd[0] && odd.length * 5 <= values.length ? `numbers, but for such as ${odd[0]}` : null,
    };
  }
  if (other && bare.some((value) => value.includes(",")))
    return { type: "number", remark: "its commas may mark thousands or decimals" };
  const read = bare.map((value, at) => ({ at, value: Number(value.replace(fitting.grouping, "").replace(",", ".")) }));
  read.sort((a, b) => a.value - b.value);
  const written = (end: number): string => values[read.at(end)?.at ?? 0] ?? "";
  return {
    type: read.every(({ value }) => Number.isInteger(value)) ? "integer" : "number",
    range: [written(0), written(-1)],
  };
}
