import { refreshResearchPages } from "../discovery/research/page";
import { refreshBlock, renderBlock } from "../markdown/block-edits";
import { swallowsFence } from "../markdown/structure";
import { Refusal } from "../refusal";
import { folderOf } from "../text/paths";
import { abridged } from "../text/wording";
import { showRetractions } from "../upkeep/notices/show";
import type { Page } from "../wiki/page";
import { RECORD_LANGUAGE } from "../wiki/record";
import type { Operation, WikiDraft } from "../wiki/wiki-draft";
import { recounting } from "../writing/manuscript/cited-in";
import { isUpToDate, wantedBlocks } from "./blocks";
import { newConceptPage } from "./concept-page";
import { refreshDualLinks } from "./dual-links";
import { isIndexPart } from "./index-pages";
import { refreshLibraryBib } from "./library-bib";
import { createDueNamePages } from "./name-pages";
import { isSettled, markSettled } from "./settled";
import { retagging } from "./tagging";

/** Does nothing by itself, since a regeneration follows any operation that is not mere filing. */
export const regenerateIndexes: Operation = {
  name: "index",
  run: () => Promise.resolve({ subject: "regenerated the indexes", result: null }),
};

/** Brings everything generated into line with the pages. Returns the pages that it had to leave as they were. */
export async function regenerate(draft: WikiDraft): Promise<string[]> {
  const wiki = await draft.wiki();
  if (!wiki.vocabulary.complete)
    return [
      wiki.settings.paths.vocabulary,
      ...(await showRetractions(draft, wiki)),
      ...(await refreshLibraryBib(draft, wiki)),
    ];
  const held: string[] = [];
  // Manuscripts may lie outside the wiki, so they are looked at even when none of its files has changed.
  const recounts = [...(await recounting(draft, wiki))];
  if (recounts.length === 0 && (await isSettled(draft, "regeneration"))) return held;
  const { edits: tags, unopened } = await retagging(draft, wiki);
  if (unopened.length > 0)
    draft.warnings.push(
      `${abridged(unopened)} could not be opened, so mentions of terms are looked for there next time.`,
    );
  const edits = [...tags, ...recounts];
  for (const [index, [path, edit]] of edits.entries()) {
    await draft.task.step("Tagging", index, edits.length);
    if (wiki.pages.get(path)?.problem || !(await succeeds(() => draft.edit(path, edit)))) held.push(path);
  }
  const tagged = await draft.wiki();
  for (const term of tagged.vocabulary.terms) {
    const path = tagged.conceptPath(term);
    if (tagged.pages.has(path)) continue;
    if (!(await succeeds(() => draft.create(path, newConceptPage(tagged, term, draft.today))))) held.push(path);
  }
  await createDueNamePages(draft, tagged);
  held.push(...(await refreshBlocks(draft)));
  if (held.length + unopened.length === 0) await markSettled(draft, "regeneration");
  return [...new Set(held)];
}

/** The last stage alone: it changes no tag and makes no concept page. */
export async function refreshBlocks(draft: WikiDraft): Promise<string[]> {
  const wiki = await draft.wiki();
  const blocks = await wantedBlocks(wiki, draft.task, (path, content) => {
    return isIndexPart(wiki, path) || !isUpToDate(wiki.pages.get(path), content);
  });
  const held: string[] = [];
  let done = 0;
  for (const [path, content] of blocks) {
    await draft.task.step("Regenerating", done++, blocks.size);
    const page = wiki.pages.get(path);
    const isSpentPart = page && isIndexPart(wiki, path) && content.rows.length === 0;
    if (isSpentPart && isAllGenerated(page)) {
      await draft.trash(path);
      draft.removeIfEmpty(folderOf(path));
    } else if (!page) {
      const heading = isIndexPart(wiki, path) ? "" : "# Index\n\n";
      if (!(await succeeds(() => draft.create(path, `${heading}${renderBlock(content)}\n`)))) held.push(path);
    } else if (!isUpToDate(page, content)) {
      if (
        page.problem ||
        !(await draft.edit(path, (text) => (swallowsFence(text, RECORD_LANGUAGE) ? text : refreshBlock(text, content))))
      )
        held.push(path);
    }
  }
  await refreshResearchPages(draft, wiki);
  held.push(...(await showRetractions(draft, wiki)));
  await refreshDualLinks(draft, wiki);
  return [...held, ...(await refreshLibraryBib(draft, wiki))];
}

function isAllGenerated({ properties, heading, sections, hasProse, blocks }: Page): boolean {
  const isBare = Object.keys(properties).length === 0 && heading === null && sections.length === 0 && !hasProse;
  return isBare && blocks.every(({ checksum }) => checksum === "right");
}

/** One page that cannot be changed must not stop the others. */
async function succeeds(change: () => unknown): Promise<boolean> {
  try {
    await change();
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}
