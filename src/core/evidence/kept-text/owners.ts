import { targetOf } from "../../markdown/links";
import { asTexts } from "../../markdown/yaml/read";
import { memoised } from "../../text/collections";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";

/** A work's copies, kept or only linked, and the document that it stands for. */
export function copyPathsOf(wiki: Wiki, source: Source): string[] {
  const { copies, file } = source.page.properties;
  const linked = [...asTexts(copies), ...asTexts(file)].map((link) => wiki.links.resolve(targetOf(link), source.path));
  return [...new Set([...wiki.copiesOf(source).map(({ path }) => path), ...linked])].filter((path) => path !== null);
}

/** The work that each copy belongs to, by the copy's path. */
export const copyOwners = memoised((wiki: Wiki): ReadonlyMap<string, Source> => {
  return new Map(wiki.sources.flatMap((source) => copyPathsOf(wiki, source).map((path) => [path, source] as const)));
});
