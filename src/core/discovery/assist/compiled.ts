import { asMap, asText } from "../../markdown/yaml/read";
import { shortHash } from "../../text/hash";
import type { Page } from "../../wiki/page";
import type { Source } from "../../wiki/sources/source";

/** What a page's record says of the last compilation, whether its proposal was accepted or turned down. */
export function compiledOn({ record }: Page): { basis: string | null; isLight: boolean; gist: string | null } {
  const { from, depth, gist } = asMap(record.compiled);
  return { basis: asText(from), isLight: depth === "light", gist: asText(gist) };
}

/** Changes when there is something new to read in a paper. */
export function basisOf({ page, record }: Source): string {
  return shortHash([page.abstract, ...record.copies.map(({ sha256 }) => sha256)].join("\n"), 8);
}

export function hasWordsToRead({ page, record }: Source): boolean {
  // A captured note is no paper, and is not summarised or compared as one.
  if (page.record.captured) return false;
  return page.abstract !== "" || record.copies.some(({ holds }) => holds !== "empty") || "file" in page.properties;
}
