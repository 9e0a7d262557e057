import { shortened } from "../../../../text/wording";
import { pageFault } from "../../../../writing/manuscript/pages";
import type { Rule } from "../../rule";

import { editing, repaging } from "./edits";
import { attachReadPdf, plantManuscript } from "./example";
import { at, inEachQuotation, named } from "./survey";

export const wrongPage: Rule = {
  code: "wrong-page",
  title: "Quotations cited to the wrong page",
  severity: "warning",
  about:
    "A manuscript's quotation stands in the paper, but not on the page that is cited. " +
    "It is judged only where the printed page numbers are known, or the citation says `PDF p. 4`.",
  examples: [
    {
      story: "A chapter cites the third page for words on the first.",
      async plant(draft) {
        await attachReadPdf(draft);
        const sentence = "``Most of the silt settled within an hour of slack water'' \\cite[PDF p.~3]{vale2021tidal}.";
        await plantManuscript(sentence)(draft);
      },
    },
  ],
  check: (context) =>
    inEachQuotation(context, (judged, manuscript) => {
      if (judged.outcome !== "found") return null;
      const { citation, quotation, source, verdict } = judged;
      // The page of a citation in an earlier sentence is that sentence's.
      const cited = quotation.credit === "earlier" ? null : citation.locator;
      const locator = quotation.locator ?? (cited && { ...citation, ...cited });
      const fault = locator && pageFault(judged);
      if (!fault) return null;
      const pages = fault.last === fault.first ? `p. ${fault.first}` : `pp. ${fault.first}–${fault.last}`;
      const place = `${fault.isPdfPage ? "PDF " : ""}${pages}`;
      const splice = repaging(manuscript, locator.path, locator, fault);
      // The page may be right for the other quotation.
      const isShared =
        !quotation.locator &&
        manuscript.quotations.some((other) => other !== quotation && other.citations[0] === citation);
      return {
        ...at(locator),
        subject: `${source.key} ${quotation.text}`,
        message: `“${shortened(quotation.text, 60)}” stands on ${place} of ${named(source)}, and is cited to ${locator.text}.`,
        evidence: { path: verdict.copy.path, page: verdict.page },
        fixes: splice && !isShared ? [editing(`Cite ${place}`, manuscript, locator.path, [splice])] : [],
      };
    }),
};
