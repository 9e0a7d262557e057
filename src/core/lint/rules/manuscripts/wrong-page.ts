import { pageFault } from "../../../manuscript/pages";
import { shortened } from "../../../text/wording";
import type { Rule } from "../../rule";

import { editing } from "./edits";
import { attachReadPdf, plantManuscript } from "./example";
import { at, inEachQuotation, named } from "./survey";

/** A locator as it is written, with one page or one range: what leads, "p" or "pp", what follows that, and the end. */
const WRITTEN = /^(\D*?)(?:\b(pp?)\b(\D*))?\d+(?:\s*[-–—]+\s*\d+)?(\D*)$/;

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
      // The page of a citation in an earlier sentence is that sentence's.
      if (judged.outcome !== "found" || judged.quotation.credit === "earlier") return null;
      const { citation, quotation, source, verdict } = judged;
      const [fault, { locator, path }] = [pageFault(judged), citation];
      if (!fault || !locator) return null;
      const isSpan = fault.last !== fault.first;
      const numbers = (dash: string): string => (isSpan ? `${fault.first}${dash}${fault.last}` : `${fault.first}`);
      const place = `${fault.isPdfPage ? "PDF " : ""}${isSpan ? "pp." : "p."} ${numbers("–")}`;
      const written = WRITTEN.exec(manuscript.files.get(path)?.slice(locator.from, locator.to) ?? "");
      const [, lead = "", word, gap = "", tail = ""] = written ?? [];
      const pages = numbers(manuscript.format === "latex" ? "--" : "–");
      const insert = `${lead}${word ? (isSpan ? "pp" : "p") : ""}${gap}${pages}${tail}`;
      // The page may be right for the other quotation.
      const isShared = manuscript.quotations.some((other) => other !== quotation && other.citations[0] === citation);
      return {
        ...at({ ...citation, from: locator.from, to: locator.to }),
        subject: `${source.key} ${quotation.text}`,
        message: `“${shortened(quotation.text, 60)}” stands on ${place} of ${named(source)}, and is cited to ${locator.text}.`,
        evidence: { path: verdict.copy.path, page: verdict.page },
        fixes:
          written && !isShared
            ? [editing(`Cite ${place}`, manuscript, path, [{ from: locator.from, to: locator.to, insert }])]
            : [],
      };
    }),
};
