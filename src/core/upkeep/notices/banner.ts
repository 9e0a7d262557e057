import { BANNER_BLOCK, scanBlocks } from "../../markdown/auto-blocks";
import { refreshBlock, renderBlock } from "../../markdown/block-edits";
import { bodyStartOf } from "../../markdown/properties";
import { applySplices } from "../../markdown/splice";
import { withEndingsOf } from "../../text/lines";
import type { Source } from "../../wiki/sources/source";
import { retractedWord, retractionOf } from "../../wiki/standing/notices";
import { noticeParticulars } from "./wording";

/** None for a work that stands. */
export function bannerRows(source: Source | null): string[] {
  const notice = source && retractionOf(source);
  if (!notice) return [];
  return [`> [!danger] This paper has been ${retractedWord(source)}`, `> Notice: ${noticeParticulars(notice, source)}`];
}

/** Puts the block first in the page, or with no rows takes it out again. One that the user has edited is left. */
export function withBanner(text: string, rows: string[]): string {
  const { blocks, problems } = scanBlocks(text);
  const block = blocks.find(({ name }) => name === BANNER_BLOCK);
  if (problems.some(({ name }) => name === BANNER_BLOCK)) return text;
  const content = { name: BANNER_BLOCK, rows, isGenerated: () => false };
  if (block && rows.length > 0) return refreshBlock(text, content);
  const at = bodyStartOf(text);
  if (block?.checksum === "right") {
    const from = /^\r?\n$/.test(text.slice(at, block.from)) ? at : block.from;
    return applySplices(text, [{ from, to: block.to, insert: "" }]);
  }
  if (rows.length === 0) return text;
  return applySplices(text, [{ from: at, to: at, insert: withEndingsOf(text, `\n${renderBlock(content)}\n`) }]);
}
