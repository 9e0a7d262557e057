import { keepingLast } from "../text/collections";
import { shortHash } from "../text/hash";
import { lineFinder, lineStart, nextLineStart } from "../text/lines";
import { type Range, applySplices } from "./splice";
import { outsideCode } from "./structure";
import { withoutTwins } from "./twins";
import type { Problem } from "./yaml/read";

/** A generated part of a page. The range takes in the lines of both markers. */
export interface AutoBlock extends Range {
  /** Empty for the unnamed block. */
  name: string;
  line: number;
  /** The whole lines between the markers. */
  inner: Range;
  /** What starts each line when the block is in a callout. */
  prefix: string;
  /** The lines between the markers, without the prefix or the checksum. */
  rows: string[];
  checksum: "right" | "wrong" | "missing";
}

export interface BlockScan {
  /** Only blocks whose markers are in order. */
  blocks: AutoBlock[];
  problems: (Problem & { name: string })[];
}

/** The block that stands first in a retracted work's page. Nothing is put above it. */
export const BANNER_BLOCK = "retraction";

const MARKER = /<!--[ \t]*AUTO[ \t]*:[ \t]*(BEGIN|END|SUM)(?:[ \t:]+([\w-]+))?[ \t]*-->/gi;
const CHECKSUM = /^\s*<!--\s*AUTO\s*:\s*SUM\s+([0-9a-f]+)\s*-->\s*$/;

/** The range takes in the marker's whole line when it is alone there. */
interface Marker extends Range {
  kind: string;
  name: string;
  prefix: string;
  alone: boolean;
}

export const scanBlocks = keepingLast((text): BlockScan => {
  const markers = findMarkers(text).filter(({ kind }) => kind !== "SUM");
  if (markers.length === 0) return { blocks: [], problems: [] };
  const lineAt = lineFinder(text);
  const blocks = new Map<string, AutoBlock>();
  const problems = new Map<string, BlockScan["problems"][number]>();
  const report = ({ name, from }: Marker, message: string): void => {
    if (!problems.has(name)) problems.set(name, { name, line: lineAt(from), message });
  };
  for (let index = 0; index < markers.length; index++) {
    const [marker, next] = [markers[index] as Marker, markers[index + 1]];
    if (marker.kind === "END") report(marker, "an AUTO:END marker has no AUTO:BEGIN");
    else if (next?.kind !== "END" || (next.name !== "" && next.name !== marker.name)) {
      report(marker, "an AUTO:BEGIN marker has no AUTO:END");
    } else {
      index++;
      if (!marker.alone || !next.alone) report(marker, "an AUTO marker shares its line with other text");
      else if (blocks.has(marker.name)) report(marker, "the same AUTO block appears twice");
      else blocks.set(marker.name, readBlock(text, marker, next, lineAt(marker.from)));
    }
  }
  return { blocks: [...blocks.values()].filter(({ name }) => !problems.has(name)), problems: [...problems.values()] };
});

/** Where a page's blocks begin, apart from its banner. Infinity when it has none. */
export function startOfBlocks(text: string): number {
  return scanBlocks(text).blocks.find(({ name }) => name !== BANNER_BLOCK)?.from ?? Infinity;
}

/**
 * The text without the rows that a checksum vouches for. Such rows are generated wherever they stand, in code too,
 * so this needs no parse of the page.
 */
export function withoutIntactRows(text: string): string {
  const markers = findMarkers(text, text).filter(({ kind }) => kind !== "SUM");
  const intact = markers.flatMap((begin, index) => {
    const end = markers[index + 1];
    const isPair = begin.kind === "BEGIN" && end?.kind === "END" && begin.alone && end.alone;
    const block = isPair ? readBlock(text, begin, end, 0) : null;
    return block?.checksum === "right" ? [{ from: block.inner.from, to: block.inner.to, insert: "" }] : [];
  });
  return applySplices(text, intact);
}

/** Equal for rows that differ only in spacing and twins. Every block of the wiki is compared by it, so it is no SHA-256. */
export function digest(rows: readonly string[]): string {
  let [low, high] = [0x811c9dc5, 0];
  for (const row of rows.map(withoutTwins)) {
    for (let at = 0; at < row.length; at++) {
      const code = row.charCodeAt(at);
      if (code === 32 || ((code < 32 || code > 126) && /\s/.test(row.charAt(at)))) continue;
      low = Math.imul(low ^ code, 0x01000193);
      high = Math.imul(high + low, 0x85ebca6b) ^ (high >>> 15);
    }
  }
  return (low >>> 0).toString(36) + (high >>> 0).toString(36);
}

/** A row without its spacing and link targets, which formatters and Obsidian's renames change. */
export function wording(row: string): string {
  return withoutTwins(row)
    .replace(/\[\[[^[\]|]*/g, "[[")
    .replace(/\s+/g, "");
}

export function checksumOf(rows: readonly string[]): string {
  return shortHash(rows.map(wording).join(""), 8);
}

export function findMarkers(text: string, searched?: string): Marker[] {
  if (!/AUTO[ \t]*:/i.test(text)) return [];
  const line = { from: 0, to: 0 };
  return [...(searched ?? outsideCode(text)).matchAll(MARKER)].map(
    ({ 0: marker, 1: kind = "", 2: name = "", index }) => {
      // Each line is measured once, however many markers it holds.
      const isFirst = index >= line.to;
      if (isFirst) {
        line.from = Math.max(lineStart(text, index), text.startsWith("\ufeff") ? 1 : 0);
        line.to = nextLineStart(text, index);
      }
      const prefix = isFirst ? text.slice(line.from, index) : "";
      const end = index + marker.length;
      const alone = isFirst && /^[ \t>]*$/.test(prefix) && text.slice(end, line.to).trim() === "";
      return {
        from: alone ? line.from : index,
        to: alone ? line.to : end,
        kind: kind.toUpperCase(),
        name,
        prefix,
        alone,
      };
    },
  );
}

function readBlock(text: string, begin: Marker, end: Marker, line: number): AutoBlock {
  const inner = { from: begin.to, to: end.from };
  const { prefix } = begin;
  const lines = text
    .slice(inner.from, inner.to)
    .split(/\r?\n/)
    .slice(0, -1)
    .map((row) => (row.startsWith(prefix) ? row.slice(prefix.length) : row.trim() === prefix.trim() ? "" : row));
  const sums = lines.flatMap((row) => CHECKSUM.exec(row)?.[1] ?? []);
  const rows = lines.filter((row) => !CHECKSUM.test(row));
  const checksum =
    sums.length === 0 ? "missing" : sums.length === 1 && sums[0] === checksumOf(rows) ? "right" : "wrong";
  return { name: begin.name, from: begin.from, to: end.to, line, inner, prefix, rows, checksum };
}
