import { unique } from "../../../text/collections";
import type { Block, Layout, Line } from "../page";
import { findLists } from "./lists";
import { ownLists } from "./neighbours";
import type { Entry } from "./numbered";
import { rowsOf } from "./rows";
import { citationsIn } from "./shape";
import { entryText, withDashes, withRepeatedAuthors } from "./wording";

/** Fewer notes than this that cite are asides, and not the paper's way of citing. */
const FEWEST_CITING_NOTES = 2;

/**
 * The entries of the reference lists, without their numbers. The blocks that hold them get the role "reference".
 * A paper with no list gives the notes that cite a work in full, and they keep their role.
 */
export function readPdfReferences(layout: Layout): string[] {
  const rows = rowsOf(layout);
  const { lists: all, notes } = findLists(rows, layout.bodySize);
  const lists = ownLists(all, rows, layout.bodySize);
  const textOf = ({ lines }: Entry): string => entryText(lines, layout);
  if (lists.length === 0) {
    const citations = unique(notes.flatMap((note) => citationsIn(textOf(note))));
    return citations.length >= FEWEST_CITING_NOTES ? citations : [];
  }
  const listed = new Set(lists.flat().flatMap((entry) => entry.rows.flatMap(({ lines }) => lines)));
  for (const page of layout.pages) page.blocks = page.blocks.flatMap((block) => marked(block, listed));
  const printed = new Set<string>();
  return lists.flatMap((list) => {
    const fresh = withDashes(withRepeatedAuthors(list.map(textOf))).filter((text) => text !== "" && !printed.has(text));
    for (const text of fresh) printed.add(text);
    return fresh;
  });
}

/** The block, or its parts where only some of its lines are in a list. */
function marked(block: Block, listed: ReadonlySet<Line>): Block[] {
  if (!block.lines.some((line) => listed.has(line))) return [block];
  const parts: Block[] = [];
  for (const line of block.lines) {
    const role = listed.has(line) ? "reference" : block.role;
    const { left, right, top, bottom } = line;
    const part = parts.at(-1);
    if (part?.role === role) {
      part.lines.push(line);
      Object.assign(part, { left: Math.min(part.left, left), right: Math.max(part.right, right), bottom });
    } else parts.push({ ...block, role, lines: [line], left, right, top, bottom });
  }
  return parts;
}
