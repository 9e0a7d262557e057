import type { Block } from "../../page";
import type { BodyType } from "../blocks";
import { firstLine, isInBodyType, isProse, isRunningText, isSmall, isTabular, lastLine, sharesColumn } from "./shapes";

const NAMES =
  "fig(?:ure|ura|\\.)?|tab(?:le|elle|ela|la|leau|ella|\\.)|abb(?:ildung|\\.)|schaubild|scheme|chart|plate|box|exhibit|" +
  "algorithm|listing|quadro|cuadro|gráfico|рис(?:унок|\\.)|таблица|图|圖|図|表|그림|표";
const CAPTION = new RegExp(
  `^(?:(?:supplementary|extended data|appendix) )?(?:${NAMES}) ?(?:[A-Z]?\\.?\\d+(?:[.-]\\d+)?[a-z]?|[IVX]+\\b)(.{0,3})`,
  "iu",
);

/** Marks captions, and the text of the tables and figures beside them. */
export function markFloats(blocks: readonly Block[], isOpening: boolean, body: BodyType): void {
  const captions = blocks
    .map((block, at) => (block.role !== "margin" && isCaption(block, body) ? at : -1))
    .filter((at) => at >= 0);
  for (const at of captions) (blocks[at] as Block).role = "float";
  for (const at of captions) {
    spread(blocks, at, 1, isOpening, body);
    spread(blocks, at, -1, isOpening, body);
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

/** Goes from a caption, forwards or backwards, until the text takes over. */
function spread(blocks: readonly Block[], from: number, step: number, isOpening: boolean, body: BodyType): void {
  const caption = blocks[from] as Block;
  let near = caption;
  for (let at = from + step; at >= 0 && at < blocks.length; at += step) {
    const block = blocks[at] as Block;
    if (block.role === "margin") continue;
    if (block.role !== "body" || isRunningText(block, body)) return;
    // The end of a paragraph, or a formula, that happens to stand beside a float.
    const isText = isInBodyType(block, body) && !block.lines.some(isTabular);
    if (isText && /(\p{Ll}{2}|[)\]])[.:]$|\p{Ll}-$/u.test(lastLine(block).text.slice(-3))) return;
    const gap = step > 0 ? block.top - near.bottom : near.top - block.bottom;
    // The title and the authors may stand over a picture.
    if (isOpening && (!isSmall(block, body) || gap > body.size * 5)) return;
    const isWide = block.right - block.left > block.size * 24;
    const isBeside = Math.abs(block.top - caption.top) < block.size && block.size === caption.size;
    // Small paragraphs are a caption's second column or a table's notes if they are close, else references or methods.
    const isAttached = isBeside || (gap > -body.size && gap < body.size * 1.2 && sharesColumn(block, near));
    if (isWide && block.lines.length > 1 && isProse(block) && !isAttached) return;
    block.role = "float";
    near = block;
  }
}
