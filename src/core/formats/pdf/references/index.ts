import type { Layout } from "../page";

/** The entries of the reference list, without their numbers. The blocks that hold them get the role "reference". */
export function readPdfReferences(layout: Layout): string[] {
  const blocks = layout.pages.flatMap((page) => page.blocks);
  const heading = blocks.findLastIndex(({ lines }) => /^references$/i.test(layout.join(lines)));
  const list = heading < 0 ? [] : blocks.slice(heading + 1);
  for (const block of list) block.role = "reference";
  return list.map(({ lines }) => layout.join(lines));
}
