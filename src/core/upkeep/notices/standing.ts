import { asText } from "../../markdown/yaml/read";
import { isPreprintDoi } from "../../wiki/sources/preprints";
import type { Source } from "../../wiki/sources/source";
import { type Notice, inForce, noticesOf } from "../../wiki/standing/notices";

/** The notices that still matter: none that was lifted, and no version that the wiki has by now. */
export function openNotices(source: Source): Notice[] {
  if (source.page.record.notices === undefined) return [];
  return inForce(noticesOf(source)).filter(({ kind, id }) => {
    if (kind === "published") return !hasPublishersDoi(source);
    return kind !== "new-version" || (versionNumber(id) || Infinity) > heldVersion(source);
  });
}

/** Then the work is the published paper, whatever becomes of its preprint. */
export function hasPublishersDoi({ work: { doi } }: Source): boolean {
  return doi !== null && !isPreprintDoi(doi);
}

/** The newest arXiv version that is kept, or else the one that was looked up. 0 when that is not known. */
export function heldVersion({ record, page }: Source): number {
  const kept = Math.max(0, ...record.copies.map(({ version }) => versionNumber(version)));
  return kept || versionNumber(asText(page.record.arxiv_version));
}

export function versionNumber(version: string | null): number {
  return Number(/^v(\d+)$/.exec(version ?? "")?.[1] ?? 0);
}
