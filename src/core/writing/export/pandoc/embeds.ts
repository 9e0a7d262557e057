import type { Link } from "../../../markdown/links";
import { bodyStartOf } from "../../../markdown/properties";
import { structureOf } from "../../../markdown/structure";
import { lineStart, nextLineStart } from "../../../text/lines";

export const LINE_OPENING = /^[ \t>]*(?:(?:[-*+]|\d+[.)]) +)?$/;

/** Sets a text off from its neighbours, within the list or quotation that the embed stands in. */
export function asBlock(text: string, { from, to }: Link, block: string): string {
  const opening = text.slice(lineStart(text, from), from);
  if (!LINE_OPENING.test(opening) && !block.includes("\n")) return block;
  const prefix = (/^[ \t>]*(?:(?:[-*+]|\d+[.)]) +)?/.exec(opening)?.[0] ?? "").replace(/[^\s>]/g, " ");
  const startsItem = LINE_OPENING.test(opening) && opening !== prefix;
  const rest = text.slice(to, nextLineStart(text, to)).trim() === "" ? "\n" : "\n\n";
  return `${startsItem ? "" : opening === prefix ? "\n" : "\n\n"}${block}${rest}`.replaceAll("\n", `\n${prefix}`);
}

/** The whole note, the section under a heading, or the paragraph or item that has a block id. */
export function partOf(text: string, subpath: string): string | null {
  const wanted = subpath.slice(subpath.lastIndexOf("#") + 1).trim();
  if (wanted === "") return text;
  if (wanted.startsWith("^")) {
    const blocks = text.slice(bodyStartOf(text)).split(/\n\s*\n|\n(?=\s*[-*+] )/);
    const index = blocks.findIndex((block) => block.trimEnd().endsWith(wanted));
    return blocks[blocks[index]?.trim() === wanted ? index - 1 : index] ?? null;
  }
  const { headings } = structureOf(text);
  const letters = (words: string): string => words.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const heading = headings.find((each) => letters(each.text) === letters(wanted));
  return heading
    ? text.slice(heading.from, headings.find(({ from, level }) => from > heading.from && level <= heading.level)?.from)
    : null;
}
