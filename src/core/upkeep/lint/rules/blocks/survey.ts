import { isUpToDate, wantedBlocks } from "../../../../compile/blocks";
import { isSettled, markSettled } from "../../../../compile/settled";
import { scanBlocks } from "../../../../markdown/auto-blocks";
import { type BlockContent, handEdits, refreshBlock } from "../../../../markdown/block-edits";
import { asList } from "../../../../markdown/yaml/read";
import { memoised } from "../../../../text/collections";
import { lineFinder } from "../../../../text/lines";
import { apartFromNotes } from "../../../../wiki/apart-from-notes";
import type { Page } from "../../../../wiki/page";
import type { Wiki } from "../../../../wiki/wiki";
import type { WikiDraft } from "../../../../wiki/wiki-draft";
import { textOf } from "../../files";
import type { RuleContext } from "../../rule";
import { openFence } from "./fences";

interface Place {
  path: string;
  line: number;
}

/** The generated blocks that are not as they should be, by cause. */
interface Survey {
  /** Regenerating is all that they need. */
  behind: Place[];
  edited: (Place & { rows: string[]; content: BlockContent })[];
  /** A code fence that was never closed has swallowed the block, or would swallow a new one. */
  fenced: Place[];
}

/** Opens a page only when its summary cannot say which of these it is. */
export const surveyBlocks = memoised(async ({ wiki, draft }: RuleContext): Promise<Survey> => {
  const survey: Survey = { behind: [], edited: [], fenced: [] };
  const wanted = await doubtfulBlocks(wiki, draft);
  let done = 0;
  for (const [path, content] of wanted) {
    await draft.task.step("Checking the generated lists", done++, wanted.size);
    const page = wiki.pages.get(path);
    if (!page) survey.behind.push({ path, line: 1 });
    if (!page || page.problem || page.blockProblems.some(({ name }) => name === content.name)) continue;
    const block = page.blocks.find(({ name }) => name === content.name);
    const text = block?.checksum === "right" && !hasLostRecord(page) ? null : await textOf(draft, path);
    const fence = text === null ? null : openFence(text);
    const edits = text === null ? null : editsIn(text, content);
    if (text !== null && fence && (fence.swallows || refreshBlock(text, content) === text) && !edits) {
      survey.fenced.push({ path, line: lineFinder(text)(fence.from) });
    } else if (edits) survey.edited.push({ path, content, ...edits });
    else if (!isUpToDate(page, content)) survey.behind.push({ path, line: block?.line ?? 1 });
  }
  return survey;
});

const doubted = apartFromNotes((): { blocks?: ReadonlyMap<string, BlockContent> } => ({}));

/** What the blocks should hold, where the page's summary does not show that all is well. */
export async function doubtfulBlocks(wiki: Wiki, draft: WikiDraft): Promise<ReadonlyMap<string, BlockContent>> {
  return (doubted(wiki).blocks ??= await compare(wiki, draft));
}

async function compare(wiki: Wiki, draft: WikiDraft): Promise<ReadonlyMap<string, BlockContent>> {
  if (await isSettled(draft, "blocks")) return new Map();
  const blocks = await wantedBlocks(wiki, draft.task, (path, content) => {
    const page = wiki.pages.get(path);
    return !page || !isUpToDate(page, content) || page.blockProblems.length > 0 || hasLostRecord(page);
  });
  if (blocks.size === 0) await markSettled(draft, "blocks");
  return blocks;
}

function hasLostRecord({ properties, record }: Page): boolean {
  return asList(properties.copies).length > 0 && asList(record.copies).length === 0;
}

function editsIn(text: string, content: BlockContent): { line: number; rows: string[] } | null {
  const block = scanBlocks(text).blocks.find(({ name }) => name === content.name);
  const edits = block ? handEdits(block, content) : [];
  // The row of a paper that has since changed cannot be told from an edit, so a surer one is shown first.
  const isDoubtful = (row: string): number => Number(content.isGenerated(row, "missing"));
  const rows = edits.toSorted((a, b) => isDoubtful(a) - isDoubtful(b));
  const [first] = rows;
  if (!block || first === undefined) return null;
  const lines = text.slice(block.inner.from, block.inner.to).split(/\r?\n/);
  return {
    line:
      block.line +
      1 +
      Math.max(
        0,
        lines.findIndex((line) => [first, block.prefix + first].includes(line)),
      ),
    rows,
  };
}
