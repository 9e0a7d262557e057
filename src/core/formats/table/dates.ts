import { Refusal } from "../../refusal";
import { type Issued, issuedFrom, parseIssued } from "../records/dates";
import type { Row } from "./table";

export const DATE_ORDERS = ["dmy", "mdy"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)/;
/** The day that a spreadsheet counts as 1 January 1970. */
const SERIAL_OF_1970 = 25_569;

/**
 * Reads the dates of one column. Whether 03/04/2021 is in March is told by `order`, or else by the column's other
 * dates. It refuses when nothing tells.
 */
export function dateReader(rows: readonly Row[], column: number, order?: DateOrder): (cell: string) => Issued {
  const isDayFirst = (order ?? orderOf(rows, column)) !== "mdy";
  return (cell) => {
    const [, first, , second, year] = YEAR_LAST.exec(cell) ?? [];
    const [day, month] = (isDayFirst ? [first, second] : [second, first]).map(Number);
    if (year) return issuedFrom(fullYear(year), month, day);
    const spelt = cell.replace(
      /^(\d\d?[- ][a-z]{3,}[- ])(\d\d)$/i,
      (_, start: string, end: string) => start + fullYear(end),
    );
    return parseIssued(countedDay(cell) ?? spelt);
  };
}

function orderOf(rows: readonly Row[], column: number): DateOrder | undefined {
  const dates = rows.flatMap(({ line, cells }) => {
    const [value, first, mark, second] = YEAR_LAST.exec(cells[column] ?? "") ?? [];
    return value && Number(first) !== Number(second) ? { line, value, mark, first, second } : [];
  });
  const isDayFirst = dates.some(({ first, mark }) => Number(first) > 12 || mark === ".");
  const isMonthFirst = dates.some(({ second }) => Number(second) > 12);
  if (isDayFirst !== isMonthFirst) return isDayFirst ? "dmy" : "mdy";
  if (!dates[0]) return undefined;
  throw new Refusal(
    `Line ${dates[0].line} has the date ${dates[0].value}, and the column does not show whether days or months come first. ` +
      "Choose the order of dates (--dates dmy or mdy on the command line).",
  );
}

/** As spreadsheets take two digits. */
function fullYear(year: string): number {
  return Number(year) + (year.length > 2 ? 0 : Number(year) < 30 ? 2000 : 1900);
}

/** A spreadsheet's count of days, or Unix time in seconds or milliseconds. */
function countedDay(cell: string): string | undefined {
  const digits = /^(\d+)(?:\.\d+)?$/.exec(cell)?.[1] ?? "";
  const count = Number(digits);
  const time = { 5: (count - SERIAL_OF_1970) * 86_400_000, 9: count * 1000, 10: count * 1000, 13: count }[
    digits.length
  ];
  return time === undefined ? undefined : new Date(time).toISOString();
}
