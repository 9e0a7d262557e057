import type { Completeness } from "../reading";
import { factIn } from "./facts";
import { countWords, endsSentence, isPaywallNotice } from "./furniture";
import type { Block } from "./markup/blocks";
import type { Outline } from "./outline";
import type { Site } from "./sites";

/** The fewest words beyond the abstract that make a whole paper, and a whole post or note. */
const SHORTEST_PAPER = 700;
const SHORTEST_POST = 100;

/** The abstract as the body gives it, then the paper's headings and paragraphs. */
export function proseOf(outline: Outline, site: Site): string {
  const abstract = outline.abstract?.text.split("\n\n") ?? [];
  return [...new Set([...abstract, ...runningText(outline, site).map(({ text }) => text)])].join("\n\n");
}

export function completenessOf(outline: Outline, site: Site, isPaper: boolean): Completeness {
  const words = runningText(outline, site).reduce((sum, { text }) => sum + countWords(text), 0);
  if (words === 0 && !outline.abstract) return "empty";
  const isPreview = site.retells || outline.blocks.some(({ text }) => isPaywallNotice(text));
  // A long paper with a notice in its margin is still whole.
  const needed = isPreview ? 3000 : isPaper || outline.abstract ? SHORTEST_PAPER : site.host === "" ? 1 : SHORTEST_POST;
  return words >= needed && !site.retells ? "full" : "partial";
}

function runningText({ text, abstract }: Outline, site: Site): Block[] {
  if (site.showsOnlyAbstract && abstract) return [];
  const said = new Set(abstract?.text.split("\n\n").map(squeezed));
  const blocks = text.filter(
    (block) => block.kind === "heading" || (isWording(block, site) && !said.has(squeezed(block.text))),
  );
  return blocks.filter((block, index) => block.kind !== "heading" || hasTextBelow(block, blocks[index + 1]));
}

function squeezed(text: string): string {
  return text.slice(0, 200).replaceAll(" ", "").slice(0, 100);
}

function hasTextBelow(heading: Block, next: Block | undefined): boolean {
  return next !== undefined && (next.kind !== "heading" || next.level > heading.level);
}

/** A clipped page is littered with short labels, and a formula on its own is not a paragraph. */
function isWording({ kind, text, source }: Block, site: Site): boolean {
  if (source.startsWith("$$") || /^keywords|^citation/.test(factIn(text)?.name ?? "")) return false;
  // arXiv's HTML turns a program listing into one paragraph for each line.
  if (site.isTypeset && !endsSentence(text) && /^#|^[\w.]+ [-+*]?= /.test(text)) return false;
  return site.host === "" || endsSentence(text) || countWords(text) >= (kind === "item" && !site.isScholarly ? 2 : 5);
}
