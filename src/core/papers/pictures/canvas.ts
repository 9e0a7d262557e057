import { inertLine } from "../../markdown/inert";
import { wikilink } from "../../markdown/links";
import { slugify } from "../../markdown/names";
import { Refusal } from "../../refusal";
import type { Task } from "../../task";
import { unique } from "../../text/collections";
import { joinPath } from "../../text/paths";
import { counted, shortened } from "../../text/wording";
import type { Operation } from "../../wiki/wiki-draft";
import { pathForTitle } from "../../writing/export/destination";
import type { Paper } from "./descent";
import { layOutMap } from "./layout";
import { type CitationMap, describeMap } from "./map";

const CARD = { width: 280, height: 140, gap: 50 };
/** JSON Canvas's presets for purple, orange and cyan, as on the screen. */
const PATH_COLOURS = ["6", "2", "5"];

/** Saves a map among the outputs, and gives its path. A canvas that is there is never replaced. */
export function saveCanvas(map: CitationMap, filter: string): Operation<string> {
  return {
    name: "canvas",
    isFilingOnly: true,
    async run(draft) {
      if (map.papers.length === 0) throw new Refusal(describeMap(map));
      const name = slugify(shortened(`citation map ${filter}`, 70));
      const wanted = joinPath((await draft.settings()).paths.outputs, `${name}.canvas`);
      const text = `${JSON.stringify(await canvasOf(map, wanted, draft.task), null, "\t")}\n`;
      const path = await pathForTitle(draft, wanted, text);
      if (!draft.isTaken(path)) draft.create(path, text);
      return { subject: `saved a map of ${counted(map.papers.length, "paper")} as ${path}`, result: path };
    },
  };
}

async function canvasOf(map: CitationMap, path: string, task: Task): Promise<object> {
  const { width, height, gap } = CARD;
  const columns = Math.min(unique(map.papers.map(({ year }) => year)).length, 14);
  const frame = { width: columns * (width + 2 * gap), boxHeight: height + gap, boxWidth: () => width + gap };
  const { boxes } = await layOutMap(map, frame, task);
  const idOf = (paper: Paper): string => `paper-${map.papers.indexOf(paper)}`;
  const nodes = [...boxes].map(([paper, { x, y }]) => {
    const { source, citedBy } = paper;
    const title = inertLine(shortened(source.work.title ?? "", 70));
    const text = `**${wikilink(path, source.path, source.label)}** · cited by ${citedBy}\n${title}`;
    const color = PATH_COLOURS[map.paths.findIndex((steps) => steps.includes(paper))];
    return { id: idOf(paper), type: "text", text, x: x - width / 2, y, width, height, color };
  });
  const edges = map.citations
    .filter(({ isImplied }) => !isImplied)
    .map(({ cited, citer, path }, index) => ({
      id: `citation-${index}`,
      fromNode: idOf(cited),
      fromSide: "right",
      toNode: idOf(citer),
      toSide: citer.year > cited.year ? "left" : "right",
      color: PATH_COLOURS[path ?? -1],
    }));
  return { nodes, edges };
}
