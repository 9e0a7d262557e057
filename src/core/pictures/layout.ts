import { type Task, inSlices } from "../task";
import { addTo, unique } from "../text/collections";
import type { Paper } from "./descent";
import type { CitationMap } from "./map";

/** The room that a paper has to itself. `x` is its middle and `y` its top. */
export interface Box {
  x: number;
  y: number;
  width: number;
}

export interface Layout {
  boxes: Map<Paper, Box>;
  years: { year: number; x: number }[];
  height: number;
}

export interface Frame {
  width: number;
  boxHeight: number;
  boxWidth(paper: Paper): number;
}

const SWEEPS = 5;
/** In boxes, between the levels that the main paths keep to. */
const PATH_GAP = 3.5;

/**
 * The year fixes a paper's x; years without a paper are closed up. Each main path keeps to a level,
 * and every other paper takes the free y nearest to the mean of those that it is joined to.
 */
export async function layOutMap({ papers, citations, paths }: CitationMap, frame: Frame, task: Task): Promise<Layout> {
  const { boxHeight } = frame;
  const years = yearScale(papers, frame);
  const xOf = new Map(years.map(({ year, x }) => [year, x]));
  const gap = boxHeight * Math.min(PATH_GAP, 1 + papers.length / 16);
  const levels = new Map(paths.flatMap((path, at) => path.map((paper) => [paper, at * (at % 2 ? gap : -gap / 2)])));
  const neighbours = new Map<Paper, Paper[]>();
  for (const { cited, citer } of citations.filter(({ isImplied }) => !isImplied)) {
    addTo(neighbours, cited, citer);
    addTo(neighbours, citer, cited);
  }
  const boxes = new Map<Paper, Box>();
  const turns = unique([...levels.keys(), ...papers]);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    await inSlices(task, "Laying out the map", turns, (paper) => {
      boxes.delete(paper);
      const [x, width] = [xOf.get(paper.year) ?? 0, frame.boxWidth(paper)];
      const near = (neighbours.get(paper) ?? []).flatMap((other) => boxes.get(other)?.y ?? []);
      const wanted = levels.get(paper) ?? Math.round(near.reduce((sum, y) => sum + y, 0) / (near.length || 1));
      const taken = [...boxes.values()].filter((box) => Math.abs(box.x - x) * 2 < box.width + width).map(({ y }) => y);
      boxes.set(paper, { x, width, y: nearestFree(Math.round(wanted), taken, boxHeight) });
    });
  }
  const tops = [...boxes.values()].map(({ y }) => y);
  const top = Math.min(...tops);
  for (const box of boxes.values()) box.y -= top;
  return { boxes, years, height: papers.length > 0 ? Math.max(...tops) - top + boxHeight : 0 };
}

/** A crowded year gets more room than one with a single paper. */
function yearScale(papers: readonly Paper[], frame: Frame): Layout["years"] {
  const margin = Math.max(...papers.map((paper) => frame.boxWidth(paper))) / 2;
  const ranks = unique(papers.map(({ year }) => year)).map((year, index) => {
    const isOf = (paper: Paper): boolean => paper.year === year;
    return { year, rank: index + (papers.findIndex(isOf) + papers.findLastIndex(isOf)) / 2 };
  });
  const [first = 0, last = 0] = [ranks[0]?.rank, ranks.at(-1)?.rank];
  return ranks.map(({ year, rank }) => {
    const share = last === first ? 0.5 : (rank - first) / (last - first);
    return { year, x: Math.round(margin + share * (frame.width - 2 * margin)) };
  });
}

function nearestFree(wanted: number, taken: readonly number[], height: number): number {
  const places = [wanted, ...taken.flatMap((y) => [y - height, y + height])];
  places.sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted) || a - b);
  return places.find((place) => taken.every((y) => Math.abs(y - place) >= height)) ?? wanted;
}
