import { isDate } from "../../text/dates";

const MONTHS = "January February March April May June July August September October November December".split(" ");

/** The month that a macro such as `jan` or `Sept` stands for. */
export function monthName(macro: string): string | undefined {
  const start = macro.toLowerCase().replace(/\.$/, "");
  return start.length < 3 ? undefined : MONTHS.find((month) => month.toLowerCase().startsWith(start));
}

/** The first four digits, as in "cited 2015" or "2019a". */
export function yearIn(text: string): number | null {
  const year = Number(/\d{4}|^\d{3}$/.exec(text)?.[0]);
  return year > 0 ? year : null;
}

/** YYYY-MM or YYYY-MM-DD from the start of a BibLaTeX date. */
export function isoDate(text: string): string | null {
  const [, year, month, day] = /^(\d{4})[-/.](\d\d?)(?!\d)(?:[-/.](\d\d?)(?!\d))?/.exec(text) ?? [];
  return joined(Number(year), Number(month), Number(day));
}

/** YYYY-MM or YYYY-MM-DD from a `month` such as "3", "March" or "15 Mar". */
export function dateFromMonth(year: number, month: string, day: string): string | null {
  const name = monthName(/[a-z]+/i.exec(month)?.[0] ?? "");
  if (name === undefined) return joined(year, Number(month), Number(day));
  return joined(year, MONTHS.indexOf(name) + 1, Number(day || /^\D*(\d\d?)\D*$/.exec(month)?.[1]));
}

function joined(year: number, month: number, day: number): string | null {
  const start = `${String(year).padStart(4, "0")}-${String(month).padStart(2, "0")}`;
  const whole = `${start}-${String(day).padStart(2, "0")}`;
  return isDate(whole) ? whole : isDate(`${start}-01`) ? start : null;
}
