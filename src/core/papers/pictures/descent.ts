import { type Task, inSlices } from "../../task";
import { addTo, memoised } from "../../text/collections";
import { compareText } from "../../text/fold";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";

/** A dated paper in the network of citations among some papers. */
export interface Paper {
  source: Source;
  year: number;
  /** By the whole library, whatever the filter. */
  citedBy: number;
  cites: Paper[];
  citers: Paper[];
  /** Its place in time. Descent follows only citations of earlier places, so mutual ones make no loop. */
  order: number;
  /** One for itself, and from each paper that cites it an equal share of that paper's own. */
  influence: number;
}

const LABEL = "Following citations";
const citesIn = memoised((wiki: Wiki) => memoised((source: Source) => wiki.cites(source)));

/** The dated papers, oldest first. */
export async function networkOf(wiki: Wiki, sources: readonly Source[], task: Task): Promise<Paper[]> {
  const [citesOf, counts] = [citesIn(wiki), new Map<Source, number>()];
  await inSlices(task, LABEL, wiki.sources, (source) => {
    for (const cited of citesOf(source)) counts.set(cited, (counts.get(cited) ?? 0) + 1);
  });
  const papers = sources.flatMap((source): Paper[] => {
    const [{ year }, citedBy] = [source.work, counts.get(source) ?? 0];
    return year === null ? [] : [{ source, year, citedBy, cites: [], citers: [], order: 0, influence: 1 }];
  });
  await task.step(LABEL, 0, 1);
  papers.sort((a, b) => a.year - b.year || b.citedBy - a.citedBy || compareText(a.source.key, b.source.key));
  const bySource = new Map(papers.map((paper) => [paper.source, paper]));
  await inSlices(task, LABEL, papers, (paper, order) => {
    paper.order = order;
    paper.cites = citesOf(paper.source).flatMap((cited) => bySource.get(cited) ?? []);
    for (const cited of paper.cites) cited.citers.push(paper);
  });
  await inSlices(task, LABEL, papers.toReversed(), (paper) => {
    const earlier = paper.cites.filter(({ order }) => order < paper.order);
    for (const cited of earlier) cited.influence += paper.influence / earlier.length;
  });
  return papers;
}

export const byInfluence = (a: Paper, b: Paper): number => b.influence - a.influence || a.order - b.order;

/**
 * From the most influential paper on to its most influential citer, and so on. The paths share no paper.
 * One that may have only so many papers takes strides long enough to reach the present, where it can.
 */
export function mainPaths(papers: readonly Paper[], count: number, longest: number): Paper[][] {
  const [paths, taken, present] = [[] as Paper[][], new Set<Paper>(), papers.at(-1)?.year ?? 0];
  const heirOf = (paper: Paper, stepsLeft: number): Paper | undefined => {
    const heirs = paper.citers.filter((citer) => citer.order > paper.order && !taken.has(citer)).sort(byInfluence);
    const stride = Math.floor((present - paper.year) / (stepsLeft + 1));
    return heirs.find(({ year }) => year >= paper.year + stride) ?? heirs[0];
  };
  for (const founder of papers.toSorted(byInfluence)) {
    if (paths.length === count) break;
    if (taken.has(founder)) continue;
    const path = [founder];
    for (const paper of path) {
      const heir = path.length < longest && heirOf(paper, longest - path.length);
      if (heir) path.push(heir);
    }
    // One citation is not a line of descent.
    if (path.length < 3) continue;
    paths.push(path);
    for (const paper of path) taken.add(paper);
  }
  return paths;
}

/** All that can be reached from a start along some pairs, without the start. */
export function reachable<Item>(pairs: readonly (readonly [Item, Item])[], start: Item): Set<Item> {
  const next = new Map<Item, Item[]>();
  for (const [from, to] of pairs) addTo(next, from, to);
  const found = new Set([start]);
  for (const item of found) for (const other of next.get(item) ?? []) found.add(other);
  found.delete(start);
  return found;
}
