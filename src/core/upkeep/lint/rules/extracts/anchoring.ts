import { OTHER_EDITION } from "../../../../evidence/extracts/add";
import { partsOf } from "../../../../evidence/extracts/locator";
import { inertLine } from "../../../../markdown/inert";
import { shortHash } from "../../../../text/hash";
import { nameOf } from "../../../../text/paths";
import { listed } from "../../../../text/wording";
import { asChoice } from "../../gather";
import type { Fix, Flaw, Rule } from "../../rule";
import type { Misquotation } from "./judge";
import { mending, withLine } from "./mend";
import { TRUE_WORDS, plantExtracts, plantPdfExtract } from "./sample";
import { type Surveyed, nameOfExtract, surveyOf } from "./survey";

const PAGE_NAME = /(?:PDF )?\bpp?\. ?[\w–-]+/;

export const misquotedExtract: Rule = {
  code: "misquoted-extract",
  title: "Extracts that are not in their paper",
  severity: "error",
  about:
    "Every quotation of an extract must stand in a kept copy of its work. It is checked again when the page or the " +
    "copy changes. Those that cannot be checked are counted in the coverage, with the reason.",
  examples: [
    {
      story: "An extract loses a decimal point.",
      plant: (draft) => plantExtracts(draft, `> [!quote] Abstract\n> ${TRUE_WORDS.replace("1.5", "15")}\n\n^e1`),
    },
  ],
  async check(context) {
    return (await surveyOf(context)).flatMap((extract) =>
      (extract.misquotations ?? []).map((misquotation): Flaw => {
        const { text, line, range, comparison, evidence, message, isCut } = misquotation;
        return {
          ...{ path: extract.source.path, line, range, comparison, evidence },
          subject: `${extract.id} ${shortHash(text)}`,
          // The words are the paper's, and whoever highlighted them was not yet quoting.
          severity: isCut && extract.isImported ? "warning" : undefined,
          message: `${nameOfExtract(extract)} is not what the paper says. ${message}`,
          fixes: [...corrections(extract, misquotation), asOtherEdition(extract)],
        };
      }),
    );
  },
};

export const extractPage: Rule = {
  code: "extract-page",
  title: "Extracts that give the wrong page",
  severity: "warning",
  about:
    "An extract's link must lead to the page of the PDF on which its words stand, and its title must give the number " +
    "that is printed there, since citations take it from the title. One with an `Edition` may give another number.",
  examples: [
    { story: "An extract links to the page before its words.", plant: (draft) => plantPdfExtract(draft, "Table 1", 1) },
  ],
  async check(context) {
    return (await surveyOf(context)).flatMap((extract): Flaw[] => {
      const { source, line, range, moved, id, print } = extract;
      if (!moved) return pageFlaws(extract);
      const fix = mending(`Link to ${moved.place}`, extract, ({ link }, page) => {
        if (!link) return undefined;
        const [opening, rest] = [page.slice(link.from, link.targetRange.to), page.slice(link.targetRange.to, link.to)];
        const relabelled = (text: string): string => text.replace(PAGE_NAME, () => inertLine(moved.place));
        // A selection belongs to the old page.
        const pointed = rest.replace(/^#[^|\]\\)>]*/, `#page=${moved.page}`);
        const insert = link.syntax === "wikilink" ? opening + relabelled(pointed) : relabelled(opening) + pointed;
        return { from: link.from, to: link.to, insert };
      });
      const message = `${nameOfExtract(extract)} links to page ${moved.from} of ${nameOf(moved.path)}, and its words stand on page ${moved.page}.`;
      const evidence = { path: moved.path, page: moved.page };
      return [{ path: source.path, line, range, evidence, subject: id ?? print, message, fixes: [fix] }];
    });
  },
};

export const extractLocator: Rule = {
  code: "extract-locator",
  title: "Extracts that name a place which the paper lacks",
  severity: "error",
  about:
    "A numbered locator, such as Theorem 3, §3.2, Eq. 4 or Table 2, must occur in the kept text. It is not looked for " +
    "in a LaTeX source, a partial copy or another edition.",
  examples: [
    { story: "An extract names a table that is not there.", plant: (draft) => plantPdfExtract(draft, "Table 7", 2) },
  ],
  async check(context) {
    return (await surveyOf(context)).flatMap((extract): Flaw[] => {
      const { source, line, range, id, print, missingLocators = [] } = extract;
      if (missingLocators.length === 0) return [];
      const message = `${nameOfExtract(extract)} names ${listed(missingLocators)}, which the kept text does not have. Correct the locator, unless you read another edition.`;
      const subject = `${id ?? print} ${missingLocators.join()}`;
      return [{ path: source.path, line, range, subject, message, fixes: [asOtherEdition(extract)] }];
    });
  },
};

function pageFlaws(extract: Surveyed): Flaw[] {
  const { source, line, range, id, print, truePage, lastPage } = extract;
  const [flaw, name] = [{ path: source.path, line, range, subject: id ?? print }, nameOfExtract(extract)];
  if (lastPage) return [{ ...flaw, message: `${name} links past the PDF's last page, ${lastPage}. Correct the link.` }];
  if (!truePage) return [];
  const fix = mending(`Write ${truePage}`, extract, ({ from, locator }, page) => {
    const { named } = partsOf(locator);
    const at = page.slice(from, page.indexOf("\n", from)).lastIndexOf(named);
    return named && at >= 0
      ? { from: from + at, to: from + at + named.length, insert: inertLine(truePage) }
      : undefined;
  });
  const message = `${name} gives another page than the kept copy prints there, ${truePage}. Correct it, or name the edition that you read in an Edition line.`;
  // The page may be that of an edition which the extract does not name.
  return [{ ...flaw, message, fixes: [asChoice(fix)] }];
}

function corrections(extract: Surveyed, { text, corrected }: Misquotation): Fix[] {
  if (corrected === null) return [];
  const fix = mending("Use the paper's words", extract, ({ quotations }) => {
    const quotation = quotations.find((each) => each.text === text);
    return quotation && { from: quotation.from, to: quotation.to, insert: inertLine(corrected) };
  });
  return [asChoice(fix)];
}

function asOtherEdition(extract: Surveyed): Fix {
  const fix = mending("Mark it as read in another edition", extract, (now, page) =>
    now.labelled.Unanchored === undefined ? withLine(now, page, `**Unanchored:** ${OTHER_EDITION}`) : undefined,
  );
  return asChoice(fix);
}
