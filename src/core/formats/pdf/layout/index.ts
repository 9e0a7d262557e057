import type { PdfTextContent } from "../../../pdf-port";
import type { FullText } from "../../full-text";
import type { Block, LaidOutPage, Layout, Line } from "../page";

/** A page as pdf.js gives it. */
export interface PrintedPage {
  view: number[];
  rotate: number;
  content: PdfTextContent;
}

/** `labels` are the file's own page labels, if it has any. */
export function layOut(printed: readonly PrintedPage[], labels: readonly string[] | null): Layout {
  const pages = printed.map((page, index) => pageOf(page, index + 1, labels?.[index] ?? null));
  const sizes = pages.flatMap(({ blocks }) => blocks.flatMap(({ lines }) => lines.map(({ size }) => size)));
  return { pages, bodySize: sizes.sort((a, b) => a - b)[sizes.length >> 1] ?? 10, join };
}

export function fullTextOf(layout: Layout): FullText {
  return layout.pages.map(({ number, label, blocks }) => {
    return { page: number, label, paragraphs: blocks.map(({ role, lines }) => ({ role, text: layout.join(lines) })) };
  });
}

function join(lines: readonly Pick<Line, "text">[]): string {
  const text = lines.map((line) => line.text.trim()).join("\n");
  return text.replace(/(\p{Ll})-\n(?=\p{Ll})/gu, "$1").replace(/\s+/g, " ");
}

function pageOf({ view, content }: PrintedPage, number: number, label: string | null): LaidOutPage {
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = view;
  const blocks: Block[] = [];
  for (const item of content.items) {
    if (!("str" in item) || item.str === "") continue;
    const [a = 0, b = 0, c = 0, d = 0, x = 0, y = 0] = item.transform;
    const [size, left, baseline, isTurned] = [Math.hypot(c, d), x - x0, y1 - y, Math.abs(b) > Math.abs(a)];
    let block = blocks.at(-1);
    let line = block?.lines.at(-1);
    if (!block || !line || Math.abs(baseline - line.baseline) > Math.max(size, line.size) * 0.6) {
      const box = { left, right: left, top: baseline - size, bottom: baseline };
      const drop = baseline - (line?.baseline ?? 0);
      if (!block || drop < 0 || drop > size * 1.7 || Math.abs(size - block.size) > 0.6)
        blocks.push((block = { ...box, role: "body", lines: [], size, isTurned }));
      block.lines.push((line = { ...box, text: "", runs: [], baseline, size, font: item.fontName }));
    }
    const [right, isRaised] = [left + item.width, baseline < line.baseline - size * 0.2];
    line.runs.push({ text: item.str, font: item.fontName, size, left, right, isRaised });
    line.text += item.str;
    line.right = right;
    Object.assign(block, { left: Math.min(block.left, left), right: Math.max(block.right, right), bottom: baseline });
  }
  return { number, label, width: x1 - x0, height: y1 - y0, blocks };
}
