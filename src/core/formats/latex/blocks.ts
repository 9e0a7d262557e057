import { paragraph } from "../clip/markup/write";

/** Non-characters: one parts paragraphs, and the other starts a block that is finished Markdown. */
export const APART = "\ufddb";
const FINISHED = "\ufddc";

export function asBlock(markdown: string): string {
  return APART + FINISHED + markdown + APART;
}

export function blocksOf(written: string): string[] {
  const blocks = written.split(APART).map((part) => (part.startsWith(FINISHED) ? part.slice(1) : paragraph(part)));
  return blocks.filter((block) => block !== "");
}

export function asLine(written: string): string {
  return written
    .replace(/```|[\ufddb\ufddc]/g, " ")
    .replace(/\s+/g, " ")
    .trim();
}
