import { bylineOf, webPageOf } from "../../../../core/discovery/candidates/describe";
import { describeCredibility } from "../../../../core/discovery/research/credibility";
import { describeGaps, gapsOf } from "../../../../core/discovery/research/gaps";
import { type Listed, listRows, provenanceOf } from "../../../../core/discovery/research/page";
import {
  type Research,
  type Row,
  describeState,
  requireResearch,
  researchOn,
  roundOf,
  searchPagesIn,
  stateOf,
} from "../../../../core/discovery/research/research";
import type { Wiki } from "../../../../core/wiki/wiki";
import type { Context, Report } from "../../../context";

const MARKS = { had: "(in the wiki) ", "set-aside": "(set aside) ", waiting: "", new: "" };

/** By its name, or by its path from the wiki or from here. */
export async function researchAt(context: Context, page: string): Promise<[Wiki, Research]> {
  const wiki = await context.wiki.load(context.task);
  return [wiki, requireResearch(wiki, wiki.pages.has(context.pathOf(page)) ? context.pathOf(page) : page)];
}

export async function list(context: Context): Promise<Report> {
  const all = searchPagesIn(await context.wiki.load(context.task)).map(researchOn);
  const lines = all.map((research) => `${research.path}  ${describeState(research)}`);
  return {
    json: { researches: all.map(summaryOf) },
    lines: all.length > 0 ? lines : ['None yet. Start one with "litwiki research TOPIC".'],
  };
}

export async function show(context: Context, page: string): Promise<Report> {
  const [wiki, research] = await researchAt(context, page);
  const { json, lines } = findsReport(
    wiki,
    research,
    research.rows,
    describeGaps(await gapsOf(wiki, research, context.task)),
  );
  return { json, lines: [...lines, describeState(research)] };
}

/** People are shown `rows`, and programs all. */
export function findsReport(wiki: Wiki, research: Research, rows: readonly Row[], gaps: readonly string[]): Report {
  const listed = listRows(wiki, research);
  return {
    json: { ...summaryOf(research), searches: research.searches, rows: listed.map(rowJson), gaps },
    lines: [
      ...listed.filter(({ row }) => rows.includes(row)).flatMap((one) => rowLines(research, one)),
      ...(gaps.length > 0 ? ["", "Gaps:", ...gaps.map((gap) => `  ${gap}`)] : []),
      "",
    ],
  };
}

function summaryOf(research: Research): object {
  const { path, subject, kind, isCatalogue, rounds, perRound } = research;
  return { path, subject, kind, isCatalogue, round: roundOf(research), rounds, perRound, state: stateOf(research) };
}

function rowJson({ number, row: { candidate, signals, sightings }, credibility, standing }: Listed): object {
  const { ids, title, authors, year, venue, isRetracted } = candidate;
  return {
    number,
    ids,
    title,
    authors,
    year,
    venue,
    isRetracted,
    url: webPageOf(candidate),
    standing,
    credibility,
    signals,
    sightings,
  };
}

function rowLines(research: Research, { number, row, credibility, standing }: Listed): string[] {
  const { candidate } = row;
  const details = [
    [bylineOf(candidate), candidate.ids[0]].filter(Boolean).join(" · "),
    describeCredibility(credibility),
    provenanceOf(research, row).join("; "),
  ];
  return [
    `${String(number).padStart(3)}. ${MARKS[standing]}${candidate.title}`,
    ...details.map((line) => `     ${line}`),
  ];
}
