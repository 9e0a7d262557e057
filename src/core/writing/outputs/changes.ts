import { Refusal } from "../../refusal";
import { textReader } from "../../wiki/loader";
import type { Page } from "../../wiki/page";
import type { Source } from "../../wiki/sources/source";
import { setAsideOf } from "../../wiki/standing/evidence";
import { retractedWord } from "../../wiki/standing/notices";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { requireSelected } from "../export/export";
import { requireMaking } from "./make";
import { stillThere, workNamed } from "./reading/material";
import { type Making, keepsRecordInProperties, withMaking } from "./record";
import { PRINTED, chosenOf, extractsPrint, printOf } from "./sources";

/** The papers that the selection has now. One that can no longer be read, such as a term that is gone, has none. */
export async function selectedNow(draft: WikiDraft, { selection }: Making): Promise<Source[]> {
  try {
    return await requireSelected(draft, stillThere(await draft.wiki(), selection));
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** What has become of an output's sources, by what happened to them. `selected` is null when it is not known. */
export function changesOf(
  wiki: Wiki,
  { sources }: Making,
  selected: readonly Source[] | null,
  extractsOf: (source: Source) => string,
): { what: string; label: string }[] {
  const [matching, known] = [selected && new Set(selected), new Set<Source>()];
  const changed = [...sources].flatMap(([key, print]) => {
    const source = workNamed(wiki, key);
    if (source) known.add(source);
    if (!source || (source.isTrashed && !matching?.has(source))) return { what: "gone", label: source?.label ?? key };
    const { label } = source;
    if (matching && !matching.has(source)) return { what: "no longer selected", label };
    const [then, now] = [print.split("."), printOf(wiki, source, extractsOf(source)).split(".")];
    const standing = retractedWord(source) ?? (setAsideOf(source) ? "set aside" : "brought back");
    return PRINTED.flatMap((part, at) =>
      then[at] === now[at] ? [] : { what: part === "standing" ? standing : `${part} edited`, label },
    );
  });
  const fresh = chosenOf(wiki, selected ?? []).filter((source) => !known.has(source));
  return [...changed, ...fresh.map(({ label }) => ({ what: "newly selected", label }))];
}

/** Records the sources as they are now, and leaves the text. */
export function acceptSources(path: string): Operation {
  return {
    name: "output",
    async run(draft) {
      const wiki = await draft.wiki();
      const [making, read] = [requireMaking(wiki, path), textReader({ read: (file) => draft.bytes(file) })];
      const sources = new Map<string, string>();
      for (const source of chosenOf(wiki, await selectedNow(draft, making)))
        sources.set(source.key, printOf(wiki, source, extractsPrint((await read(source.path)) ?? "")));
      const isSlides = keepsRecordInProperties(wiki.pages.get(path) as Page);
      await draft.edit(path, (text) => withMaking(text, { ...making, sources }, isSlides));
      return { subject: `kept ${path} as it is`, result: null };
    },
  };
}
