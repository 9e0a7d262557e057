import { BANNER_BLOCK, digest } from "../../markdown/auto-blocks";
import { Refusal } from "../../refusal";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { bannerRows, withBanner } from "./banner";
import { mayNeedMarks, withMarks } from "./marks";

/** The part of regeneration that keeps banners and marks true. It gives the pages that it could not change. */
export async function showRetractions(draft: WikiDraft, wiki: Wiki): Promise<string[]> {
  const held: string[] = [];
  for (const page of wiki.pages.values()) {
    const { path, blocks, record, problem } = page;
    const banner = blocks.find(({ name }) => name === BANNER_BLOCK);
    const rows = record.notices === undefined ? [] : bannerRows(wiki.sourceAt(path));
    const isBehind = banner ? banner.digest !== digest(rows) : rows.length > 0;
    if (problem || !(isBehind || mayNeedMarks(wiki, page))) continue;
    await draft.task.step("Marking retractions", 0, 1);
    await draft
      .edit(path, (text) => withMarks(wiki, path, withBanner(text, rows)))
      .catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        held.push(path);
      });
  }
  return held;
}
