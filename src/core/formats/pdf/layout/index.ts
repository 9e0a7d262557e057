import type { FullText, Paragraph } from "../../full-text";
import type { Block, LaidOutPage, Layout, Line } from "../page";
import { type BodyType, blocksOf, bodyTypeOf } from "./blocks";
import { columnsOf } from "./columns";
import { fragmentsOf } from "./fragments";
import { composed } from "./glyphs";
import { Joiner } from "./join";
import { linesOf } from "./lines";
import { ASKEW, type Piece, type PrintedPage, type Sheet, sheetOf, shown } from "./pieces";
import { markRoles } from "./roles";
import { hasCover } from "./roles/covers";
import { marginsOf } from "./roles/margins";
import { Tally } from "./tally";

export type { PrintedPage } from "./pieces";

/** The lines of a page that are set in one direction, in reading order. */
interface Flow {
  turn: number;
  width: number;
  height: number;
  lines: Line[];
  /** Line numbers and watermarks. */
  asides: Line[];
}

const NO_LINES: ReadonlySet<Line> = new Set();

/** `labels` are the file's own page labels, if it has any. */
export function layOut(printed: readonly PrintedPage[], labels: readonly string[] | null): Layout {
  const turns = new Tally<number>();
  const sheets = printed.map((page) => {
    const sheet = sheetOf(page);
    const flows = sheet.turns.map((pieces, turn) => flowOf(pieces, turn, sheet));
    for (const { turn, lines } of flows.slice(0, ASKEW))
      turns.add(
        turn,
        lines.reduce((sum, { text }) => sum + text.length, 0),
      );
    return { width: sheet.width, height: sheet.height, flows };
  });
  const mainTurn = turns.commonest ?? 0;
  const main = sheets.map(({ flows }) => flows[mainTurn] as Flow);
  const body = bodyTypeOf(main.map(({ lines }) => lines));
  const upright = sheets.map(({ flows }) => flows[0] as Flow);
  const { margins, labels: printedLabels } = marginsOf(upright, labels, body);
  const blocked = main.map(({ width, height, lines }) => ({ width, height, blocks: blocksOf(lines, margins, body) }));
  const isCovered = hasCover(main);
  markRoles(blocked, isCovered ? 2 : 1, body);

  const pages = sheets.map(({ width, height, flows }, at): LaidOutPage => {
    const page = { width, height };
    const blocks = (blocked[at]?.blocks ?? []).map((block) => placed(block, mainTurn, page));
    for (const flow of flows) {
      if (flow.turn !== mainTurn) for (const block of sideBlocks(flow, page, margins, body)) blocks.push(block);
      for (const block of blocksOf(flow.asides, new Set(flow.asides), body))
        blocks.push(placed(block, flow.turn, page));
    }
    return { number: at + 1, label: isCovered && at === 0 ? null : (printedLabels[at] ?? null), width, height, blocks };
  });
  const joiner = new Joiner(() => main.flatMap(({ lines }) => lines.filter((line) => !margins.has(line))));
  return { pages, bodySize: body.size, join: (lines, place) => joiner.join(lines, place) };
}

export function fullTextOf(layout: Layout): FullText {
  return layout.pages.map(({ number, label, blocks }) => {
    return { page: number, label, paragraphs: blocks.map((block) => paragraphOf(block, layout)) };
  });
}

function paragraphOf({ role, lines }: Block, layout: Layout): Paragraph {
  const raised: [number, number][] = [];
  const text = layout.join(lines, (index, start) => {
    let at = start;
    for (const run of lines[index]?.runs ?? []) {
      if (run.isRaised) {
        const [last, end] = [raised.at(-1), at + run.text.trimEnd().length];
        if (last && last[1] >= at) last[1] = end;
        else raised.push([at, end]);
      }
      at += run.text.length;
    }
  });
  return raised.length > 0 ? { role, text, raised } : { role, text };
}

function flowOf(pieces: readonly Piece[], turn: number, sheet: Sheet): Flow {
  const [width, height] = turn % 2 === 0 ? [sheet.width, sheet.height] : [sheet.height, sheet.width];
  if (pieces.length === 0) return { turn, width, height, lines: [], asides: [] };
  const { text, asides } = fragmentsOf(composed(pieces), height);
  const backwards = pieces.reduce((sum, each) => sum + (each.isRightToLeft ? 1 : -1) * each.text.length, 0);
  const columns = turn === ASKEW ? text.map((each) => [each]) : columnsOf(text, backwards > 0);
  return {
    turn,
    width,
    height,
    lines: columns.flatMap(linesOf),
    asides: asides.flatMap((each) => linesOf([each])),
  };
}

/** Text across the direction of the rest is a stamp or a watermark, or else belongs to a figure or a table. */
function sideBlocks(
  { turn, lines }: Flow,
  page: Omit<Sheet, "turns">,
  margins: ReadonlySet<Line>,
  body: BodyType,
): Block[] {
  return blocksOf(lines, turn === 0 ? margins : NO_LINES, body).map((block) => {
    placed(block, turn, page);
    if (turn === 0) return block;
    const isAtSide = block.right < page.width * 0.11 || block.left > page.width * 0.89;
    const isStamp = turn === ASKEW ? block.size > body.size * 1.5 : isAtSide && block.lines.length <= 3;
    return Object.assign(block, { isTurned: true, role: isStamp ? "margin" : "float" });
  });
}

function placed(block: Block, turn: number, page: Omit<Sheet, "turns">): Block {
  return turn === 0 ? block : Object.assign(block, shown(block, turn, page));
}
