import { Refusal } from "../refusal";
import { withEndingsOf } from "../text/lines";
import { scanBlocks, startOfBlocks } from "./auto-blocks";
import { refreshBlock, renderBlock } from "./block-edits";
import { applySplices } from "./splice";
import { structureOf } from "./structure";

/** Writes a named block, above the notes or the page's other block. It refuses one that the user has edited. */
export function withBlock(text: string, name: string, rows: string[]): string {
  const { blocks, problems } = scanBlocks(text);
  const block = blocks.find((each) => each.name === name);
  if (problems.some((each) => each.name === name) || (block && block.checksum !== "right"))
    throw new Refusal(
      `you have edited its ${name}. To have a new one, move your words out of that block and delete it`,
    );
  const notes = structureOf(text).headings.find(({ level, text: title }) => level === 2 && title === "Notes");
  const at = Math.min(notes?.from ?? Infinity, startOfBlocks(text));
  const edited =
    block || at === Infinity
      ? refreshBlock(text, { name, rows, isGenerated: () => false })
      : applySplices(text, [{ from: at, to: at, insert: withEndingsOf(text, `${renderBlock({ name, rows })}\n\n`) }]);
  if (!scanBlocks(edited).blocks.some((each) => each.name === name && each.checksum === "right"))
    throw new Refusal("it has a code block that is never closed");
  return edited;
}
