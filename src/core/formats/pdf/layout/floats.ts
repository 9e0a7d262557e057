import type { Block } from "../page";
import { type BodyType, isSameSize } from "./blocks";
import { firstLine, isProse, isRunningText, isSmall, isTabular, sharesColumn } from "./shapes";

const NAMES =
  "fig(?:ure|ura|\\.)?|tab(?:le|elle|ela|la|leau|ella|\\.)|abb(?:ildung|\\.)|schaubild|scheme|chart|plate|box|exhibit|" +
  "algorithm|listing|quadro|cuadro|gráfico|рис(?:унок|\\.)|таблица|图|圖|図|表|그림|표";
const CAPTION = new RegExp(
  `^(?:(?:supplementary|extended data|appendix) )?(?:${NAMES}) ?(?:[A-Z]?\\.?\\d+(?:[.-]\\d+)?[a-z]?|[IVX]+\\b)(.{0,3})`,
  "iu",
);

/** Marks captions, and the text of the tables and figures beside them. */
export function markFloats(blocks: readonly Block[], body: BodyType): void {
  const captions = blocks
    .map((block, at) => (block.role === "body" && isCaption(block, body) ? at : -1))
    .filter((at) => at >= 0);
  for (const at of captions) (blocks[at] as Block).role = "float";
  for (const at of captions) {
    spread(blocks, at, 1, body);
    spread(blocks, at, -1, body);
  }
}

function isCaption(block: Block, body: BodyType): boolean {
  const line = firstLine(block);
  // Letter-spaced labels come with spaces in them.
  const text =
    line.text.charAt(1) === " " ? line.text.replace(/^(?:[A-Z] ){4,6}/, (name) => name.replace(/ /g, "")) : line.text;
  const rest = CAPTION.exec(text)?.[1];
  if (rest === undefined || /^\p{Ll}/u.test(text)) return false;
  // "Table 2 shows" opens a sentence.
  if (/^( \p{Ll}|[,;)])/u.test(rest)) return false;
  return /^( ?[.:|–—-]| \p{Lu}|$)/u.test(rest) || isSmall(block, body) || line.runs[0]?.font !== body.font;
}

function spread(blocks: readonly Block[], from: number, step: number, body: BodyType): void {
  const caption = blocks[from] as Block;
  let near = caption;
  for (let at = from + step; at >= 0 && at < blocks.length; at += step) {
    const block = blocks[at] as Block;
    if (block.role === "margin") continue;
    if (block.role !== "body" || isRunningText(block, body)) return;
    const isFullSize = !isSmall(block, body) && !block.lines.some(isTabular);
    // The last line of a paragraph, carried over to stand beside a float.
    if (isFullSize && firstLine(block).font === body.font && /[a-z]{2}[.:]$/.test(block.lines.at(-1)?.text ?? ""))
      return;
    const gap = step > 0 ? block.top - near.bottom : near.top - block.bottom;
    const isAttached = gap < body.size * 2 && (gap > -body.size || isSameSize(block.size, near.size));
    if (
      block.lines.length > 2 &&
      isProse(block) &&
      !(isAttached && (sharesColumn(block, near) || block.bottom > caption.top))
    )
      return;
    block.role = "float";
    near = block;
  }
}
