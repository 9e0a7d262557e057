import { isPdfCopy } from "../../evidence/kept-text/copy-text";
import { asText } from "../../markdown/yaml/read";
import type { Cache } from "../../ports";
import { daysBetween, isDate } from "../../text/dates";
import type { Source } from "../../wiki/sources/source";
import type { Copy, Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";

export const DUE_AFTER_DAYS = 90;

export type WebCopy = Copy & { from: string };

/** The newest clip or web page that is kept of a work, if it says where it came from. */
export function webCopyOf(wiki: Wiki, source: Source): WebCopy | undefined {
  return wiki.copiesOf(source).findLast((copy): copy is WebCopy => {
    // A LaTeX source from arXiv is one version, which never changes.
    return !isPdfCopy(copy) && /^https?:\/\/(?!arxiv\.org\/src\/)/i.test(copy.from ?? "");
  });
}

export function webSources(wiki: Wiki): Source[] {
  return wiki.sources.filter((source) => webCopyOf(wiki, source));
}

/** Those that were neither kept nor found the same within so many days. */
export async function dueAmong(draft: WikiDraft, sources: readonly Source[], days = DUE_AFTER_DAYS): Promise<Source[]> {
  const [wiki, due] = [await draft.wiki(), [] as Source[]];
  for (const source of sources) {
    const copy = webCopyOf(wiki, source);
    const dates = [copy?.added, copy && asText(await draft.host.cache.get(keyOf(copy)))];
    if (copy && !dates.some((date) => date && isDate(date) && daysBetween(date, draft.today) < days)) due.push(source);
  }
  return due;
}

/** In the cache, since looking writes nothing in the wiki. If it is lost, the source is only due sooner. */
export function noteUnchanged(cache: Cache, copy: Copy, today: string): Promise<void> {
  return cache.set(keyOf(copy), today);
}

function keyOf({ sha256 }: Copy): string {
  return `refreshed-${sha256}`;
}
