import type { FullText, ParagraphRole } from "../full-text";
import type { Block } from "./markup/blocks";
import type { Outline } from "./outline";

/** Each heading opens a section. What the page says of other papers is left out, so that it cannot pass for this one's words. */
export function fullTextOf({ blocks, abstract, text, references, aboutOthers }: Outline): FullText {
  const [running, listed, foreign] = [new Set(text), new Set(references), new Set(aboutOthers)];
  const roleOf = (block: Block, index: number): ParagraphRole => {
    if (block.kind === "heading") return "heading";
    if (listed.has(block)) return "reference";
    if (block.kind === "footnote") return "note";
    if (block.kind === "row") return "float";
    return running.has(block) || (abstract && index >= abstract.start && index < abstract.end) ? "body" : "margin";
  };
  const sections: FullText = [];
  for (const [index, block] of blocks.entries()) {
    if (block.text === "" || foreign.has(block)) continue;
    if (block.kind === "heading" || sections.length === 0)
      sections.push({ page: null, label: block.kind === "heading" ? block.text : null, paragraphs: [] });
    sections.at(-1)?.paragraphs.push({ role: roleOf(block, index), text: block.text });
  }
  return sections;
}
