import type { Block, Line } from "../page";
import { endsSentence, isRightToLeft, startsLowerCase } from "./characters";
import { Tally } from "./tally";

/** How the running text of a document is set. */
export interface BodyType {
  size: number;
  font: string;
  /** The usual distance between baselines, at a size. */
  leading(size: number): number;
}

export function bodyTypeOf(pages: readonly (readonly Line[])[]): BodyType {
  const [sizes, fonts] = [new Tally<number>(), new Tally<string>()];
  const leadings = new Map<number, Tally<number>>();
  pages.forEach((lines, at) => {
    // A short paper's reference list may have more letters than its text.
    const weight = at < pages.length * 0.6 ? 1 : 0.3;
    let above: Line | undefined;
    for (const line of lines) {
      sizes.add(Math.round(line.size * 10) / 10, line.text.length * weight * (line.runs.length > 5 ? 0.4 : 1));
      const pitch = above?.size === line.size ? line.baseline - above.baseline : 0;
      if (pitch > line.size * 0.9 && pitch < line.size * 3 && above && above.text.length > 20) {
        const key = Math.round(line.size);
        if (!leadings.has(key)) leadings.set(key, new Tally());
        leadings.get(key)?.add(Math.round(pitch * 2) / 2);
      }
      above = line;
    }
  });
  const size = sizes.commonest ?? 10;
  for (const lines of pages)
    for (const line of lines) if (isSameSize(line.size, size)) fonts.add(line.font, line.text.length);
  const leading = (at: number): number => {
    const tally = leadings.get(Math.round(at));
    const usual = tally?.commonest ?? 0;
    return usual > 0 && (usual < at * 1.5 || (tally?.weightOf(usual) ?? 0) >= 6) ? Math.max(usual, at * 1.1) : at * 1.3;
  };
  return { size, font: fonts.commonest ?? "", leading };
}

export function isSameSize(one: number, other: number): boolean {
  return Math.abs(one - other) <= Math.max(one, other) * 0.051;
}

/** Groups lines, which are in reading order, into paragraphs. */
export function blocksOf(lines: readonly Line[], margins: ReadonlySet<Line>, body: BodyType): Block[] {
  const blocks: Block[] = [];
  let block: Block | undefined;
  lines.forEach((line, at) => {
    const role = margins.has(line) ? "margin" : "body";
    const { left, right, top, bottom, size } = line;
    if (block?.role === role && continues(block, line, lines[at + 1], body)) {
      block.lines.push(line);
      block.left = Math.min(block.left, left);
      block.right = Math.max(block.right, right);
      block.bottom = Math.max(block.bottom, bottom);
      if (block.lines.length === 3 && size === block.lines[1]?.size) block.size = size;
    } else blocks.push((block = { left, right, top, bottom, role, lines: [line], size, isTurned: false }));
  });
  return blocks;
}

function continues(block: Block, line: Line, next: Line | undefined, body: BodyType): boolean {
  const above = block.lines[block.lines.length - 1] as Line;
  const em = Math.max(above.size, line.size);
  const pitch = line.baseline - above.baseline;
  if (pitch <= 0 || pitch > em * 3 || line.left > block.right || line.right < block.left) return false;
  const below = next && next.baseline > line.baseline && next.baseline - line.baseline < pitch * 1.3 ? next : undefined;
  const isMirrored = above.text.charCodeAt(0) >= 0x590 && isRightToLeft(above.text);
  const room = isMirrored
    ? above.left - Math.min(block.left, line.left)
    : Math.max(block.right, line.right, below?.right ?? 0) - above.right;
  const isShort = room > em * 2 + firstWordWidth(line);
  const isWide = pitch > body.leading(em) * 1.18 + 0.5;
  const isSameType = isSameSize(above.size, line.size);
  const indent = isMirrored ? above.right - line.right : line.left - above.left;
  const isFontChanged = above.font !== line.font && !sharesFont(above, line);
  if (!isShort && !isWide && isSameType && !isFontChanged && indent < em * 0.6) return true;

  const hasEnded = endsSentence(textOnBaseline(above));
  const runsOn = !hasEnded && !isShort && startsLowerCase(line.text) && above.text.length > 20;
  if (!isSameType) return runsOn && !isWide && Math.abs(above.size - line.size) < em * 0.2;
  if (isWide) return runsOn && !isFontChanged && Math.abs(indent) < em * 4;
  if (isFontChanged)
    return (
      !isShort &&
      !hasEnded &&
      (runsOn ||
        block.lines.length > 2 ||
        (above.font === body.font && pitch < body.leading(em) * 1.05 && above.text.length > 30))
    );
  if (isShort && hasEnded) return false;
  const isCentred = Math.abs(line.left + line.right - above.left - above.right) < em;
  if (indent < em * 0.6 || (isCentred && !hasEnded)) return !isShort || isCentred || !isHeadingLike(block, line);
  // The second line of a hanging indent, or a line beside a drop cap.
  return !isShort && (!hasEnded || (block.lines.length === 1 && !(below && below.left < line.left - em * 0.6)));
}

/** A heading in the type of the text shows only by the room that it leaves. */
function isHeadingLike({ lines }: Block, line: Line): boolean {
  return lines.length === 1 && line.text.length > 40 && !startsLowerCase(line.text);
}

function sharesFont(above: Line, line: Line): boolean {
  return above.runs.some(({ font }) => font === line.font) || line.runs[0]?.font === above.font;
}

function firstWordWidth({ text, left, right }: Line): number {
  const space = text.indexOf(" ");
  return ((right - left) * (space < 0 ? Math.min(text.length, 8) : space)) / text.length;
}

/** Without a citation mark at its end. */
export function textOnBaseline({ text, runs }: Line): string {
  let end = text.length;
  for (let at = runs.length - 1; at > 0 && runs[at]?.isRaised; at--) end -= runs[at]?.text.length ?? 0;
  return end === text.length ? text : text.slice(0, end);
}
