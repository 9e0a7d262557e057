import { scanBlocks } from "../../../markdown/auto-blocks";
import { type Range, covers } from "../../../markdown/splice";
import { commentsIn, outsideCode, structureOf } from "../../../markdown/structure";
import { splitLines } from "../../../text/lines";
import { recordFence } from "../../../wiki/record";
import { GIST_HEADINGS } from "../../../wiki/settings/settings";
import { locateReferences } from "../../../wiki/sources/references";

/** A line, or several that mean nothing apart: code, a quotation with its block id, a comment, a formula. */
export interface Piece extends Range {
  text: string;
  /** Equal for pieces that differ only in trailing spaces, line endings or the name of their block id. */
  wording: string;
  id: string | null;
  /** No blank line parts it from the piece before. */
  isTight: boolean;
}

export interface Section {
  name: string;
  level: number;
  /** Null for the page itself, and for what follows a generated part. */
  heading: string | null;
  /** Where its content can start. */
  start: number;
  pieces: Piece[];
  children: Section[];
}

const BLOCK_ID = /(^|\s)\^([A-Za-z0-9-]+)$/;
const AFTER_GENERATED = "\n";
const FORMULA = /^[ \t]*\$\$[ \t]*\r?\n[^$]*\$\$/gm;

/** What a person can have written in a page's body: all but its AUTO blocks, reference list and record. */
export function outlineOf(text: string): Section {
  const { bodyStart, headings, code, quotes } = structureOf(text);
  const prose = outsideCode(text);
  const formulas = [...prose.matchAll(FORMULA)].map(({ 0: all, index }) => ({ from: index, to: index + all.length }));
  const wholes = inOrder([...code, ...quotes, ...commentsIn(prose), ...formulas]);
  const generated = inOrder([...scanBlocks(text).blocks, locateReferences(text) ?? [], recordFence(text) ?? []].flat());
  const dividers = new Map(headings.filter(({ level }) => level > 1).map((heading) => [heading.from, heading]));

  const root: Section = { name: "", level: 0, heading: null, start: bodyStart, pieces: [], children: [] };
  const open = [root];
  const begin = (name: string, level: number, heading: string | null, start: number): void => {
    while ((open.at(-1)?.level ?? 0) >= level) open.pop();
    const section = { name, level, heading, start, pieces: [], children: [] };
    open.at(-1)?.children.push(section);
    open.push(section);
  };
  let next = bodyStart;
  let previousEnd = -1;
  for (const line of splitLines(text.slice(bodyStart))) {
    const [from, to] = [next, next + line.replace(/\r?\n$/, "").length];
    next += line.length;
    if (line.trim() === "") continue;
    const section = open.at(-1) ?? root;
    const last = section.pieces.at(-1);
    const isInside = from > 0 && covers(wholes, from - 1);
    const divider = isInside ? undefined : dividers.get(from + line.search(/\S/));
    const isAfterLast = last?.to === previousEnd;
    const isAfterStart = section.start === previousEnd;
    previousEnd = to;
    if (covers(generated, to - 1)) {
      if (section.name !== AFTER_GENERATED) begin(AFTER_GENERATED, 2, null, to);
      else if (isAfterStart && covers(generated, from - 1)) section.start = to;
    } else if (divider) begin(sectionName(divider.text), divider.level, text.slice(from, to), to);
    else if (last && isAfterLast && (isInside || /^\^[A-Za-z0-9-]+\s*$/.test(line))) {
      last.to = to;
    } else {
      const isTight = isAfterLast && /^\r?\n$/.test(text.slice(last.to, from));
      section.pieces.push({ from, to, text: "", wording: "", id: null, isTight });
    }
  }
  for (const piece of piecesOf(root)) {
    piece.text = text.slice(piece.from, piece.to).replace(/\r\n/g, "\n");
    const trimmed = piece.text.trimEnd();
    piece.id = BLOCK_ID.exec(trimmed)?.[2] ?? null;
    const lines = trimmed.replace(BLOCK_ID, "").trimEnd().split("\n");
    piece.wording = lines.map((each) => each.trimEnd()).join("\n") + (piece.id === null ? "" : " ^");
  }
  return root;
}

export function piecesOf(section: Section): Piece[] {
  return [...section.pieces, ...section.children.flatMap(piecesOf)];
}

function sectionName(heading: string): string {
  const name = heading.toLowerCase();
  return GIST_HEADINGS.some((gist) => gist.toLowerCase() === name) ? "gist" : name;
}

/** Ranges that overlap become one. */
function inOrder(ranges: readonly Range[]): Range[] {
  const joined: Range[] = [];
  for (const { from, to } of ranges.toSorted((a, b) => a.from - b.from)) {
    const last = joined.at(-1);
    if (last && from < last.to) last.to = Math.max(last.to, to);
    else joined.push({ from, to });
  }
  return joined;
}
