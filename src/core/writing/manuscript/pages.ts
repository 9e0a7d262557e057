import { verdictOn } from "../../evidence/quotations/verdict";
import type { Judged } from "./quotations";

export interface PageFault {
  /** The pages on which the words stand, as the locator counts them. */
  first: number;
  last: number;
  isPdfPage: boolean;
}

/** "p. 104", "pp. 104–6, 110", "PDF p. 4" or a bare number. A section, a figure or "104 ff." is not judged. */
const PAGES = /^(PDF )?(?:(?:pp?|pages?|S)\.? ?)?(\d{1,6}(?: ?(?:[-–—]+|,|and) ?\d{1,6}){0,9})\.?$/i;

const MOST_PAGES = 20;

/** Null when the cited page is right, and whenever the copy does not say which page is printed there. */
export function pageFault({
  citation,
  verdict,
  copies,
  quotation,
}: Omit<Extract<Judged, { outcome: "found" }>, "outcome">): PageFault | null {
  const [, pdf, list] =
    PAGES.exec((quotation.locator ?? citation.locator)?.text.replace(/[\s~]+/g, " ").trim() ?? "") ?? [];
  const numberOf = ({ page, label }: { page: number | null; label: string | null }): number | null =>
    pdf ? page : page !== null && /^\d+$/.test(label ?? "") ? Number(label) : null;
  const [first, last] = [numberOf(verdict), numberOf(verdict.end)];
  if (list === undefined || first === null || (verdict.copy.isOtherEdition && !pdf)) return null;
  const ranges = list.split(/,|and/).map(rangeOf);
  const isCited = (start: number | null, end = start): boolean =>
    start !== null && ranges.some(([from, to]) => from <= (end ?? start) && start <= to);
  if (isCited(first, last)) return null;
  // The words may stand twice, as in the abstract and in the conclusion, or on another page of another copy.
  for (const copy of copies) {
    const cited = "text" in copy ? copy.text.filter((unit) => isCited(numberOf(unit))) : [];
    for (const { page } of cited.slice(0, MOST_PAGES)) {
      const again = verdictOn([copy], quotation.text, { lead: quotation.lead, page });
      if (again.verdict === "found" && isCited(numberOf(again), numberOf(again.end))) return null;
    }
  }
  return { first, last: last ?? first, isPdfPage: pdf !== undefined };
}

/** "104–6" ends at 106. */
function rangeOf(written: string): [number, number] {
  const [from = "", to = from] = written.match(/\d+/g) ?? [];
  return [Number(from), Number(from.slice(0, Math.max(0, from.length - to.length)) + to)];
}
