import { isDate } from "../../text/dates";
import type { Work } from "../../wiki/sources/work";

export type Issued = Pick<Work, "year" | "date">;

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const padded = (part: number, length = 2): string => String(part).padStart(length, "0");

/** Works on the numbers alone: a `Date` would move 1 January into the year before, west of Greenwich. */
export function issuedFrom(year: number, month = NaN, day = NaN): Issued {
  if (!Number.isInteger(year) || year < 1 || year > 2999) return { year: null, date: null };
  const inMonth = `${padded(year, 4)}-${padded(month)}`;
  if (!isDate(`${inMonth}-01`)) return { year, date: null };
  const onDay = `${inMonth}-${padded(day)}`;
  return { year, date: isDate(onDay) ? onDay : inMonth };
}

/** Reads "2020//", "2020/03/15/", "2019 Mar 4" or "March 4, 2019". Of "03/04/2019" only the year is certain. */
export function parseIssued(written: string): Issued {
  const text = written.slice(0, 200);
  const numeric = /^\s*(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?))?(?!\d)|(\d\d)(\d\d)\b)/.exec(text);
  if (numeric)
    return issuedFrom(Number(numeric[1]), Number(numeric[2] ?? numeric[4]), Number(numeric[3] ?? numeric[5]));
  const year = Number(/(?:^|\D)([12]\d{3})(?!\d)/.exec(text)?.[1]);
  const month = (text.toLowerCase().match(/[a-z]{3,}/g) ?? [])
    .map((word) => MONTHS.indexOf(word.slice(0, 3)))
    .find((index) => index !== -1);
  if (month === undefined) return issuedFrom(year);
  return issuedFrom(year, month + 1, Number(/\b(\d\d?)(?:st|nd|rd|th)?\b(?!:)/.exec(text)?.[1]));
}

/** The day of a time such as "2024-03-01T10:00:00Z", as it is written. */
export function dayOf(time: unknown): string | null {
  return typeof time === "string" && isDate(time.slice(0, 10)) ? time.slice(0, 10) : null;
}
