import { foldedWords } from "../../text/fold";
import type { Reading } from "../reading";

const NAME =
  "(?:(?:electronic|online) )?(?:supplement(?:al|ary) (?:materials?|information|appendix|data|methods|figures|text)|supporting (?:information|materials?))|online appendix";
const LABEL = new RegExp(`^(?:${NAME})\\b[\\s:.–—-]*(?:(?:for|to)\\b[\\s:]*)?|[\\s:.–—-]+(?:${NAME})$`, "i");
/** As publishers and people name them. */
const FILE_NAME =
  /(?:^|[-_. ])(?:ESM|MOESM\d+|mmc\d+|si[-_]\d+|sapp|supp?l?|suppl?ement(?:al|ary)?|suppinfo)(?:[-_. ]?\d+)?$/i;
const OPENING_PARAGRAPHS = 5;

/** Whether a PDF calls itself a supplement above its byline. Below that, a paper may announce its own. */
export function printsSupplementLabel({ text: [first], work }: Reading): boolean {
  const family = foldedWords(work.authors[0]?.family ?? "").join(" ");
  const opening = (first?.paragraphs ?? []).filter(({ role }) => role !== "note").slice(0, OPENING_PARAGRAPHS);
  const byline = opening.findIndex(
    ({ role, text }) => role !== "margin" && family !== "" && foldedWords(text).join(" ").includes(family),
  );
  return opening.slice(0, byline < 1 ? 1 : byline).some(({ text }) => LABEL.test(text));
}

export function isNamedAsSupplement(stem: string): boolean {
  return FILE_NAME.test(stem);
}

/** It prints its paper's title and authors, by which it finds it. Its abstract and references are not the paper's. */
export function asSupplement(reading: Reading): Reading {
  const { work, completeness } = reading;
  return {
    ...reading,
    work: {
      ...work,
      title: work.title?.replace(LABEL, "").replace(/^["“](.*)["”]$/, "$1") || null,
      abstract: null,
      keywords: [],
      references: [],
    },
    version: "supplement",
    completeness: completeness === "empty" ? completeness : "partial",
  };
}

export function isSupplement({ version }: Pick<Reading, "version">): boolean {
  return version === "supplement";
}
