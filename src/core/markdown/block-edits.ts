import { appendParagraph, withEndingsOf } from "../text/lines";
import { type AutoBlock, checksumOf, digest, findMarkers, scanBlocks, wording } from "./auto-blocks";
import { type Splice, applySplices, covers } from "./splice";
import { withoutTwins } from "./twins";

/** What a renderer wants in a block. */
export interface BlockContent {
  name: string;
  rows: string[];
  /** Asked about the other rows of a block whose checksum does not vouch for it. */
  isGenerated(row: string, checksum: "wrong" | "missing"): boolean;
}

/** The rows of a block that a person wrote or changed. */
export function handEdits(block: AutoBlock, content: BlockContent): string[] {
  const { checksum } = block;
  if (checksum === "right") return [];
  const current = new Set(content.rows.map(wording));
  return block.rows.filter(
    (row) => row.trim() !== "" && !current.has(wording(row)) && !content.isGenerated(withoutTwins(row), checksum),
  );
}

/**
 * Brings a block up to date, or adds it at the end of the page.
 * The text comes back unchanged when the block has hand edits or bad markers, or would land inside open code.
 */
export function refreshBlock(text: string, content: BlockContent): string {
  const { blocks, problems } = scanBlocks(text);
  if (problems.some(({ name }) => name === content.name)) return text;
  const block = blocks.find(({ name }) => name === content.name);
  if (block && handEdits(block, content).length > 0) return text;
  if (block?.checksum === "right" && digest(block.rows) === digest(content.rows)) return text;
  const edited = block ? overwriteBlock(text, block, content.rows) : appendParagraph(text, renderBlock(content));
  const written = scanBlocks(edited).blocks.find(({ name }) => name === content.name);
  return written?.checksum === "right" ? edited : text;
}

/** Moves the hand-edited rows to just above the block, then regenerates it. */
export function rescueHandEdits(text: string, content: BlockContent): string {
  const block = scanBlocks(text).blocks.find(({ name }) => name === content.name);
  if (!block) return text;
  const edits = handEdits(block, content);
  const insert = edits.length === 0 ? "" : prefixed(text, block.prefix, [...edits, ""]);
  return applySplices(overwriteBlock(text, block, content.rows), [{ from: block.from, to: block.from, insert }]);
}

/** Takes out every marker of one name, and the checksums, and keeps all else. The next regeneration adds a new block. */
export function dissolveMarkers(text: string, name: string): string {
  const { blocks } = scanBlocks(text);
  const splices = findMarkers(text)
    .filter((marker) => !covers(blocks, marker.from) && (marker.kind === "SUM" || [name, ""].includes(marker.name)))
    .map(({ from, to }) => ({ from, to, insert: "" }));
  return applySplices(text, splices);
}

/** Numbers the named blocks of a text that is to join a page, since a page cannot have two blocks of one name. */
export function withNamesFreeOn(page: string, text: string): string {
  let number = 2;
  while (new RegExp(`AUTO:BEGIN [\\w-]+-${number} `).test(page)) number++;
  return text.replace(/(<!-- AUTO:(?:BEGIN|END) [\w-]+)( -->)/g, `$1-${number}$2`);
}

/** Edits a page anywhere. A block whose checksum vouched for it is still vouched for, and a hand edit stays one. */
export function spliceKeepingSums(text: string, splices: readonly Splice[]): string {
  if (splices.length === 0) return text;
  const intact = scanBlocks(text).blocks.flatMap(({ name, checksum }) => (checksum === "right" ? name : []));
  const edited = applySplices(text, splices);
  const sums = scanBlocks(edited)
    .blocks.filter(({ name, checksum }) => checksum === "wrong" && intact.includes(name))
    .map(({ inner, rows }) => {
      const resummed = (_: string, marker: string): string => marker + checksumOf(rows);
      return { ...inner, insert: edited.slice(inner.from, inner.to).replace(/(AUTO\s*:\s*SUM\s+)[0-9a-f]+/, resummed) };
    });
  return applySplices(edited, sums);
}

export function renderBlock({ name, rows }: Pick<BlockContent, "name" | "rows">): string {
  const suffix = name === "" ? "" : ` ${name}`;
  return [`<!-- AUTO:BEGIN${suffix} -->`, ...withChecksum(rows), `<!-- AUTO:END${suffix} -->`].join("\n");
}

function withChecksum(rows: readonly string[]): string[] {
  // The blank lines keep Obsidian from reading the rows as part of the comments around them.
  return [...(rows.length > 0 ? ["", ...rows, ""] : []), `<!-- AUTO:SUM ${checksumOf(rows)} -->`];
}

function overwriteBlock(text: string, block: AutoBlock, rows: readonly string[]): string {
  return applySplices(text, [{ ...block.inner, insert: prefixed(text, block.prefix, withChecksum(rows)) }]);
}

function prefixed(text: string, prefix: string, lines: readonly string[]): string {
  return withEndingsOf(text, lines.map((line) => `${line === "" ? prefix.trimEnd() : prefix + line}\n`).join(""));
}
