import { targetOf } from "../../markdown/links";
import { asText, asTexts } from "../../markdown/yaml/read";
import { compareText } from "../../text/fold";
import { isPdfPath } from "../../text/paths";
import type { Source } from "../../wiki/sources/source";

/** The work to keep comes first: one with a PDF, then one with notes, then the oldest page. */
export function byClaimToStay(a: Source, b: Source): number {
  const created = ({ page }: Source): string => asText(page.properties.created) ?? "9999";
  return (
    Number(hasPdf(b)) - Number(hasPdf(a)) ||
    Number(b.page.hasNotes) - Number(a.page.hasNotes) ||
    compareText(created(a), created(b)) ||
    // One import gives all its pages the same day, and then the fuller entry is the better one.
    detailCount(b) - detailCount(a) ||
    compareText(a.key, b.key)
  );
}

export function hasPdf({ page, record }: Source): boolean {
  const files = [...record.copies.map(({ file }) => file), ...asTexts(page.properties.copies).map(targetOf)];
  return files.some(isPdfPath);
}

function detailCount({ work: { doi, venue, volume, pages, year, abstract } }: Source): number {
  return [doi, venue, volume, pages, year, abstract].filter(Boolean).length;
}
