import type { Task } from "../../task";
import { groupBy } from "../../text/collections";
import { counted } from "../../text/wording";
import type { Source } from "../../wiki/sources/source";
import type { Term } from "../../wiki/vocabulary/term";
import type { Wiki } from "../../wiki/wiki";
import { type Grade, filingOf } from "../library/filing";
import { filterTerm } from "../library/grammar";
import { isQueued } from "../library/queue";
import { axisFor, leadingTerms, tallyTerms, untagged } from "./terms";

export const TRENDS_SIZE = { usual: 12, most: 48 };
const MOST_PERIODS = 24;
/** So few old papers are put together, or one classic would squeeze the years that matter. */
const EARLY_SHARE = 0.03;
/** In standard errors, and in papers. */
const [CLEAR_CHANGE, ENOUGH] = [2, 5];
const BEST_READ_FIRST = ["full", "parts", "skimmed", "unread", "ungraded"] as const;

export interface Period {
  from: number;
  to: number;
  name: string;
  filter: string;
}

export interface Series {
  /** Null for all the papers. */
  term: Term | null;
  depth: number;
  filter: string;
  papers: number;
  /** One for each period. */
  counts: number[];
  /** Its share of the later half of the papers, against the earlier half. */
  trend: "rising" | "falling" | null;
  toRead: number;
}

export interface Trends {
  axis: string;
  periods: Period[];
  /** All the papers, then each term. */
  series: Series[];
  reading: { grade: Grade; papers: number; filter: string }[];
  leftOut: { undated: number; terms: number };
}

export async function trendsOf(
  wiki: Wiki,
  sources: readonly Source[],
  task: Task,
  asked: { axis?: string; limit?: number; periods?: number } = {},
): Promise<Trends> {
  const tallies = await tallyTerms(wiki, sources, task);
  const axis = axisFor(wiki, tallies, asked.axis);
  const terms = leadingTerms(wiki, tallies, axis, Math.min(asked.limit ?? TRENDS_SIZE.usual, TRENDS_SIZE.most));
  const allYears = yearsOf(sources).sort((a, b) => a - b);
  const periods = periodsOf(allYears, Math.min(asked.periods ?? MOST_PERIODS, MOST_PERIODS));
  const series: Series[] = [];
  for (const { sources: own, ...row } of [{ term: null, depth: 0, filter: "", sources }, ...terms.shown]) {
    await task.step("Counting by year", series.length, terms.shown.length + 1);
    const years = yearsOf(own);
    const counts = periods.map(({ from, to }) => years.filter((year) => year >= from && year <= to).length);
    const toRead = own.filter(isQueued).length;
    series.push({ ...row, papers: own.length, counts, trend: trendOf(years, allYears), toRead });
  }
  const graded = groupBy(sources, (source) => filingOf(source).grade);
  const reading = BEST_READ_FIRST.map((grade) => {
    return { grade, papers: graded.get(grade)?.length ?? 0, filter: filterTerm("read", grade) };
  });
  return {
    axis,
    periods,
    series,
    reading,
    leftOut: { undated: sources.length - allYears.length, terms: terms.leftOut },
  };
}

function yearsOf(sources: readonly Source[]): number[] {
  return sources.map(({ work }) => work.year).filter((year) => year !== null);
}

/** Of equal length back from the latest year, and none beyond the years that there are. */
function periodsOf(years: readonly number[], most: number): Period[] {
  const [first, last] = [years[0], years.at(-1)];
  if (first === undefined || last === undefined) return [];
  const start = last - first < most ? first : (years[Math.floor(years.length * EARLY_SHARE)] ?? first);
  const length = Math.ceil((last - start + 1) / most);
  const periods: Period[] = [];
  for (let to = last; to >= start; to -= length) {
    const from = to - length < start ? first : to - length + 1;
    const name = from === to ? `${to}` : `${from}–${to}`;
    periods.unshift({ from, to, name, filter: filterTerm("year", name.replace("–", "-")) });
  }
  return periods;
}

/** A growing library makes every count rise, so shares are compared. */
function trendOf(years: readonly number[], allYears: readonly number[]): Series["trend"] {
  const middle = allYears[allYears.length >> 1] ?? 0;
  const laterShare = (some: readonly number[]): number => some.filter((year) => year >= middle).length / some.length;
  const usual = laterShare(allYears);
  const change = (laterShare(years) - usual) / Math.sqrt((usual * (1 - usual)) / years.length);
  if (years.length < ENOUGH) return null;
  return change >= CLEAR_CHANGE ? "rising" : change <= -CLEAR_CHANGE ? "falling" : null;
}

export function describeTrends({ axis, periods, series, leftOut: { undated, terms } }: Trends): string {
  const [first = 1, usual = 1] = [periods[0], periods.at(-1)].map((period) => period && period.to - period.from + 1);
  return [
    series.length === 1 ? untagged(axis) : "Each row has its own scale.",
    ...(usual > 1 ? [`A bar covers ${usual} years.`] : []),
    ...(first > usual ? [`The first bar is ${periods[0]?.name}.`] : []),
    ...(series.some(({ trend }) => trend) ? ["An arrow marks a rising or falling share."] : []),
    ...(terms > 0 ? [`Left out: ${counted(terms, "rarer term")}.`] : []),
    ...(undated > 0 ? [`In no bar: ${counted(undated, "paper")} without a year.`] : []),
  ].join(" ");
}
