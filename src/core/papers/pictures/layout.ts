import { type Task, inSlices } from "../../task";
import { unique } from "../../text/collections";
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

interface Frame {
  width: number;
  boxHeight: number;
  boxWidth(paper: Paper): number;
}

const SWEEPS = 5;
/** In boxes, between the levels that the main paths keep to. */
const PATH_GAP = 3.5;

/**
 * The year fixes a paper's x; years without a paper are closed up. Each main path keeps to a level,
 * and every other paper takes a free y near the mean of those that it is joined to.
 */
export async function layOutMap({ papers, citations, paths }: CitationMap, frame: Frame, task: Task): Promise<Layout> {
  const { boxHeight } = frame;
  const years = yearScale(papers, frame);
  const xOf = new Map(years.map(({ year, x }) => [year, x]));
  const gap = boxHeight * Math.min(PATH_GAP, 1 + papers.length / 16);
  const levels = new Map(paths.flatMap((path, at) => path.map((paper) => [paper, at * (at % 2 ? gap : -gap / 2)])));
  const lines = citations.filter(({ isImplied }) => !isImplied).map(({ cited, citer }) => [cited, citer] as const);
  const boxes = new Map<Paper, Box>();
  const place = (paper: Paper): void => {
    boxes.delete(paper);
    const [near, others]: [Box[], [Box, Box][]] = [[], []];
    for (const ends of lines) {
      const [a, b] = [boxes.get(ends[0]), boxes.get(ends[1])];
      if (a && b) others.push([a, b]);
      else if ((a ?? b) && ends.includes(paper)) near.push((a ?? b) as Box);
    }
    const y = Math.round(levels.get(paper) ?? near.reduce((sum, box) => sum + box.y, 0) / (near.length || 1));
    const wanted = { x: xOf.get(paper.year) ?? 0, y, width: frame.boxWidth(paper) };
    boxes.set(paper, bestPlace(wanted, [...boxes.values()], near, others, boxHeight));
  };
  const turns = unique([...levels.keys(), ...papers]);
  for (let sweep = 0; sweep < SWEEPS; sweep++) await inSlices(task, "Laying out the map", turns, place);
  return { boxes, years, height: closeUp([...boxes.values()], boxHeight) };
}

/** Takes out the empty bands, starts at zero, and gives the height. */
function closeUp(boxes: Box[], boxHeight: number): number {
  let [above, y] = [-Infinity, -1.5 * boxHeight];
  for (const box of boxes.sort((a, b) => a.y - b.y)) {
    y += Math.min(box.y - above, 1.5 * boxHeight);
    [above, box.y] = [box.y, y];
  }
  return Math.max(0, y + boxHeight);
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

/** The nearest free place, or one a little farther that keeps lines off the papers that they do not join. */
function bestPlace(wanted: Box, boxes: Box[], near: Box[], lines: [Box, Box][], height: number): Box {
  const taken = boxes.filter(({ x, width }) => Math.abs(x - wanted.x) * 2 < width + wanted.width).map(({ y }) => y);
  const distance = (y: number): number => Math.abs(y - wanted.y);
  const steps = [0, -0.5, 0.5, -1, 1, -1.5, 1.5, -2, 2].map((step) => wanted.y + step * height);
  const free = unique([...steps, ...taken.flatMap((y) => [y - height, y + height])])
    .filter((place) => taken.every((y) => Math.abs(y - place) >= height))
    .sort((a, b) => distance(a) - distance(b) || a - b);
  const passes = (a: Box, b: Box, dot: Box): boolean => {
    const along = (dot.x - a.x) / (b.x - a.x);
    const below = a.y + (b.y - a.y) * along ** 2 * (3 - 2 * along) - dot.y;
    // The name is under the dot.
    return along > 0 && along < 1 && below > -height / 3 && below < height * 0.65;
  };
  let best = { box: wanted, cost: Infinity };
  for (const y of free) {
    if (distance(y) >= best.cost) break;
    const box = { ...wanted, y };
    const hit = near.reduce((sum, end) => sum + boxes.filter((dot) => passes(box, end, dot)).length, 0);
    const cost = distance(y) + height * 1.25 * (hit + lines.filter(([a, b]) => passes(a, b, box)).length);
    if (cost < best.cost) best = { box, cost };
  }
  return best.box;
}
