import type { Task } from "../../task";
import { counted, listed } from "../../text/wording";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import { type Paper, byInfluence, mainPaths, networkOf, reachable } from "./descent";

export const MAP_SIZE = { usual: 40, most: 160 };
const PATHS = 3;

export interface Citation {
  cited: Paper;
  citer: Paper;
  /** The index of the main path that it is a step of. */
  path: number | null;
  /** A chain of other citations on the map joins the two as well, so its line can be left out. */
  isImplied: boolean;
}

export interface CitationMap {
  /** Oldest first. */
  papers: Paper[];
  citations: Citation[];
  paths: Paper[][];
  /** How many papers are not on it, by cause. */
  leftOut: { lessCited: number; unlinked: number; undated: number };
}

export async function citationMap(
  wiki: Wiki,
  sources: readonly Source[],
  task: Task,
  limit = MAP_SIZE.usual,
): Promise<CitationMap> {
  const dated = await networkOf(wiki, sources, task);
  const linked = dated.filter(({ cites, citers }) => cites.length + citers.length > 0);
  const room = Math.min(limit, MAP_SIZE.most);
  // The paths leave room for the papers that are most cited.
  const longest = Math.min(room, Math.max(4, Math.floor(room / 6)));
  const paths = mainPaths(linked, Math.min(PATHS, Math.ceil(room / 12)), linked.length > room ? longest : Infinity);
  await task.step("Choosing papers", 0, 1);
  const chosen = new Set(paths.flat());
  for (const paper of linked.sort((a, b) => b.citers.length - a.citers.length || byInfluence(a, b)))
    if (chosen.size < room) chosen.add(paper);
  const papers = [...chosen].sort((a, b) => a.order - b.order);
  const leftOut = {
    lessCited: linked.length - papers.length,
    unlinked: dated.length - linked.length,
    undated: sources.length - dated.length,
  };
  return { papers, citations: citationsAmong(papers, paths), paths, leftOut };
}

function citationsAmong(papers: readonly Paper[], paths: readonly Paper[][]): Citation[] {
  const [shown, ancestors] = [new Set(papers), new Map<Paper, Set<Paper>>()];
  return papers.flatMap((citer) => {
    const cites = citer.cites.filter((paper) => shown.has(paper));
    const [earlier, remote] = [cites.filter(({ order }) => order < citer.order), new Set<Paper>()];
    for (const parent of earlier) for (const paper of ancestors.get(parent) ?? []) remote.add(paper);
    ancestors.set(citer, new Set([...earlier, ...remote]));
    return cites.map((cited) => {
      const path = paths.findIndex((steps) => steps.includes(cited) && steps[steps.indexOf(cited) + 1] === citer);
      return { cited, citer, path: path < 0 ? null : path, isImplied: path < 0 && remote.has(cited) };
    });
  });
}

/** The papers on the map that one builds on, and those that build on it, at any remove. */
export function kinOf({ citations }: CitationMap, paper: Paper): Record<"ancestors" | "descendants", Set<Paper>> {
  const back = citations.map(({ citer, cited }) => [citer, cited] as const);
  const on = back.map(([citer, cited]) => [cited, citer] as const);
  return { ancestors: reachable(back, paper), descendants: reachable(on, paper) };
}

export function describeMap({ papers, leftOut: { lessCited, unlinked, undated } }: CitationMap): string {
  if (papers.length === 0)
    return "No citation joins two of these papers that have a year. Citations come from reference lists: ingest PDFs or full-text clips, or add the works that your papers cite most.";
  const causes = Object.entries({
    "less cited": lessCited,
    "with no citation to or from the others": unlinked,
    "without a year": undated,
  }).flatMap(([cause, count]) => (count > 0 ? [`${count} ${cause}`] : []));
  return `${counted(papers.length, "paper")}.${causes.length > 0 ? ` Left out: ${listed(causes)}.` : ""}`;
}
