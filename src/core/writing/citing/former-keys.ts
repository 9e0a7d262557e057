import { outsideCode } from "../../markdown/structure";
import { addTo, memoised, unique } from "../../text/collections";
import { listed } from "../../text/wording";
import { textReader } from "../../wiki/loader";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { citedKey, keysCitedIn } from "./citations";

const MAY_CITE = /@|cite/i;

/** Read once for a draft, since the check may merge many groups in one. */
const citingNotes = memoised(async (draft: WikiDraft): Promise<Map<string, string[]>> => {
  const read = textReader({ read: (path) => draft.bytes(path) });
  const pages = [...(await draft.wiki()).pages.values()].filter(
    ({ hasNotes, gist }) => hasNotes || MAY_CITE.test(gist),
  );
  const citing = new Map<string, string[]>();
  for (const [index, { path }] of pages.entries()) {
    await draft.task.step("Looking for citations", index, pages.length);
    const text = (await read(path).catch(() => null)) ?? "";
    if (MAY_CITE.test(text)) for (const key of keysCitedIn(outsideCode(text))) addTo(citing, key, path);
  }
  return citing;
});

/** Says that the keys of `sources`, as `wiki` has them, give way to `key`. `moves` leads to where the notes now are. */
export async function formerKeysWarning(
  draft: WikiDraft,
  wiki: Wiki,
  sources: readonly Source[],
  key: string,
  moves: ReadonlyMap<string, string>,
): Promise<{ text: string; isCited: boolean }> {
  const keys = unique(sources.map((source) => citedKey(wiki, source)));
  const citing = await citingNotes(draft);
  const notes = unique(keys.flatMap((former) => citing.get(former) ?? []).map((path) => moves.get(path) ?? path));
  const where = notes.length > 0 ? ` Still cited in: ${notes.join(", ")}.` : "";
  return {
    text: `The key ${key} replaces ${listed(keys)} in ${wiki.settings.paths.bibliography}, but not in a manuscript's own .bib.${where}`,
    isCited: notes.length > 0,
  };
}
