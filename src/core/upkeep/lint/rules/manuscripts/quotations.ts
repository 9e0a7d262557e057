import { REASONS, comparisonOf, describeVerdict, verdictOn } from "../../../../evidence/quotations/verdict";
import { shortened } from "../../../../text/wording";
import type { Wiki } from "../../../../wiki/wiki";
import { correctionOf } from "../../../../writing/manuscript/correction";
import type { Doubt } from "../../../../writing/manuscript/doubts";
import type { Checked } from "../../../../writing/manuscript/load";
import { pageFault } from "../../../../writing/manuscript/pages";
import type { Judged } from "../../../../writing/manuscript/quotations";
import type { Fix, Rule } from "../../rule";
import { citingInstead, editing, repaging, unpaging } from "./edits";
import { plantManuscript } from "./example";
import { at, inEachQuotation, named } from "./survey";

const SHOWN = 60;
const REMEDIES: Record<Doubt, string> = {
  term: "If it is a term or a title and no quotation, dismiss this.",
  guess: "That is only the nearest work named. Cite the source of the words, or dismiss this.",
  own: "If the words are yours or another's, move the citation to a sentence of its own, or dismiss this.",
};

export const misquotation: Rule = {
  code: "misquotation",
  title: "Quotations that are not in the work cited",
  severity: "error",
  about:
    "A manuscript's quotation stands in none of the works that it is credited to. " +
    "Unless the paper has nearly the same words, a term, a title or a quotation far from its citation is a suggestion, " +
    "and words that only share a sentence with a citation are a warning.",
  examples: [
    {
      story: "A chapter quotes 15% where the paper has 1.5%.",
      plant: plantManuscript(
        "In their words, ``We found that flux fell by 15\\% per kilometre'' \\cite{vale2021tidal}.",
      ),
    },
  ],
  check: (context) =>
    inEachQuotation(context, (judged, manuscript) => {
      if (judged.outcome !== "failed") return null;
      const { quotation, source, verdict, standsIn, doubt } = judged;
      const nearest = standsIn ? null : verdict.nearest;
      const compared = standsIn ? undefined : comparisonOf(verdict, quotation.text);
      const why = standsIn ? `It stands in ${named(standsIn.source)}.` : describeVerdict(verdict, quotation.text);
      return {
        ...at(quotation),
        subject: `${source.key} ${quotation.text}`,
        message: `“${shortened(quotation.text, SHOWN)}” is not in ${named(source)}. ${why}${doubt ? ` ${REMEDIES[doubt]}` : ""}`,
        ...(doubt && { severity: doubt === "own" ? "warning" : "info" }),
        evidence: { path: verdict.copy.path, page: nearest?.page ?? null },
        comparison: compared && { ...compared, summary: `Not in ${named(source)}. ${compared.summary}`.trim() },
        fixes: fixesFor(context.wiki, manuscript, judged),
      };
    }),
};

function fixesFor(wiki: Wiki, manuscript: Checked, judged: Extract<Judged, { outcome: "failed" }>): Fix[] {
  const { quotation, citation, copies, verdict, standsIn, doubt } = judged;
  if (doubt) return [];
  if (standsIn) {
    const isShared = manuscript.quotations.some((other) => other !== quotation && other.citations.includes(citation));
    if (isShared || citation.extract !== null || quotation.credit === "earlier") return [];
    const locator = quotation.locator ?? citation.locator;
    if (!locator) return citingInstead(wiki, manuscript, citation, standsIn.source);
    // The page was the other work's. It gives way to this one's, or goes where that is not known.
    const unplaced = {
      ...citation,
      locator: { ...locator, text: locator.text.startsWith("PDF") ? "PDF p. 0" : "p. 0" },
    };
    const isPage = /^(?:PDF|p(?!ar)|\d)/.test(locator.text);
    const pages =
      isPage && pageFault({ ...standsIn, citation: unplaced, quotation: { ...quotation, locator: undefined } });
    const page =
      (pages && repaging(manuscript, citation.path, locator, pages)) || unpaging(manuscript, citation.path, locator);
    return citingInstead(wiki, manuscript, citation, standsIn.source, [page]);
  }
  if (!verdict.nearest?.corrected) return [];
  const splices = correctionOf(manuscript, quotation, {
    corrected: verdict.nearest.corrected,
    marks: verdict.nearest.quotationMarks,
    stands: (text) => verdictOn(copies, text, { lead: quotation.lead }).verdict === "found",
  });
  return splices ? [editing("Use the paper's words", manuscript, quotation.path, splices)] : [];
}

export const unverifiableQuotation: Rule = {
  code: "unverifiable-quotation",
  title: "Quotations that cannot be checked",
  severity: "info",
  about: "No copy on this device can confirm or refute a manuscript's quotation, so it is yours to compare.",
  examples: [
    {
      story: "A chapter quotes the body of a paper of which only the abstract is kept.",
      plant: plantManuscript("They warn that ``no gauge survived the winter storms'' \\cite{reed2024settling}."),
    },
  ],
  check: (context) =>
    inEachQuotation(context, (judged) => {
      if (judged.outcome !== "unverifiable") return null;
      const { quotation, source, verdict } = judged;
      const remedy = ["no-copy", "partial", "edition", "no-text"].includes(verdict.reason)
        ? "Attach the full text that you quote from, or compare it yourself."
        : "Compare it yourself.";
      return {
        ...at(quotation),
        subject: `${source.key} ${quotation.text}`,
        message: `“${shortened(quotation.text, SHOWN)}” cannot be checked against ${named(source)}, because ${REASONS[verdict.reason]}. ${remedy}`,
        ...(verdict.copy &&
          verdict.reason !== "absent" && {
            evidence: { path: verdict.copy.path, page: verdict.nearest?.page ?? null },
          }),
      };
    }),
};
