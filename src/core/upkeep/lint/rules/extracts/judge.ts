import { partsOf } from "../../../../evidence/extracts/locator";
import { locatorFaults } from "../../../../evidence/extracts/numbered";
import { lastPageOf, truePageOf } from "../../../../evidence/extracts/pages";
import type { KeptText, Unusable } from "../../../../evidence/kept-text/kept-texts";
import {
  REASONS,
  type Verdict,
  comparisonOf,
  describeVerdict,
  placeName,
  verdictOn,
} from "../../../../evidence/quotations/verdict";
import { findSection } from "../../../../markdown/sections";
import type { Range } from "../../../../markdown/splice";
import { shortHash } from "../../../../text/hash";
import { lineFinder } from "../../../../text/lines";
import { type Extract, readExtracts } from "../../../../wiki/sources/extracts";
import type { Source } from "../../../../wiki/sources/source";
import type { Flaw, RuleContext } from "../../rule";
import { VIEWERS_READING, isViewersReading, withWholeWords } from "./highlighted";

/** What the rules need to know of one `quote` callout. It depends on the page and its copies alone, and is JSON. */
export interface Judged {
  /** Among the page's callouts. */
  index: number;
  id: string | null;
  line: number;
  /** Of its title's line. */
  range: Range;
  /** A short hash of what it says, by which one without an id is known. */
  print: string;
  /** "unchecked" comes with `reason`. "other" is a callout that is no extract. */
  outcome: "borne-out" | "misquoted" | "unchecked" | "restated" | "empty" | "other";
  /** Worded to follow "because". */
  reason?: string;
  checked?: string;
  /** It came from another program's highlights. */
  isImported?: boolean;
  misquotations?: Misquotation[];
  /** Where the words stand, when the link names another page. */
  moved?: { path: string; from: number; page: number; place: string };
  /** The printed page, when the title names another. */
  truePage?: string;
  /** When the link names a page beyond it. */
  lastPage?: number;
  missingLocators?: string[];
}

export interface Misquotation extends Pick<Flaw, "line" | "range" | "message" | "comparison" | "evidence"> {
  text: string;
  corrected: string | null;
  /** The words stand, and are cut unfairly. */
  isCut: boolean;
}

type Texts = readonly (KeptText | Unusable)[];

/** `textsOf` is asked only when an extract needs the copies. */
export async function judgePage(
  context: RuleContext,
  source: Source,
  page: string,
  textsOf: () => Promise<Texts>,
): Promise<Judged[]> {
  const [section, lineAt] = [findSection(page, ["Extracts"]), lineFinder(page)];
  const hasImports = source.isAdopted || source.record.imports.some(({ base }) => base.highlights);
  const all: Judged[] = [];
  for (const [index, extract] of readExtracts(page).entries()) {
    const { id, line, from, to, labelled, quotations } = extract;
    const title = page.slice(from, to).split(/\r?\n/, 1)[0] ?? "";
    const facts = {
      ...{ index, id, line, checked: labelled.Checked },
      range: { from, to: from + title.length },
      print: printOf(extract),
      isImported: hasImports && labelled.Checked === undefined,
    };
    const isPlaced = section !== null && from >= section.from && from < section.to;
    // Other tools give their callouts ids of their own, and put more than the paper's words in them.
    const isExtract = isPlaced || (id !== null && (!source.isAdopted || /^e\d+$/.test(id)));
    if (!isExtract) all.push({ ...facts, outcome: "other" });
    else if (quotations.length === 0 && !labelled.Restated && !labelled.Comment)
      all.push({ ...facts, outcome: "empty" });
    else if (labelled.Unanchored !== undefined)
      all.push({ ...facts, outcome: "unchecked", reason: declared(labelled.Unanchored) });
    else {
      const texts = await textsOf();
      const copy = (extract.link && context.wiki.links.resolve(extract.link.target, source.path)) ?? undefined;
      const lastPage = lastPageOf(texts.find(({ path }) => path === copy)) ?? Infinity;
      all.push({
        ...facts,
        ...((extract.page ?? 0) > lastPage && { lastPage }),
        ...againstCopies(extract, texts, copy, facts.isImported, lineAt),
        missingLocators: await locatorFaults(context, source, texts, extract.locator, labelled.Edition),
      });
    }
  }
  return all;
}

export function printOf({ quotations, labelled }: Extract): string {
  return shortHash(JSON.stringify([quotations.map(({ text }) => text), labelled.Restated, labelled.Comment]), 8);
}

function declared(reason: string): string {
  return `the extract says that it is unanchored (${reason.slice(0, 120).replace(/\.$/, "") || "no reason given"})`;
}

function againstCopies(
  extract: Extract,
  texts: Texts,
  copy: string | undefined,
  asCopied: boolean,
  lineAt: (offset: number) => number,
): Pick<Judged, "outcome" | "reason" | "misquotations" | "moved" | "truePage"> {
  const { quotations, page, labelled, locator } = extract;
  // A reference manager gives the PDF's own page when it knows no better. Citing the extract warns of that.
  const isUnlabelled = asCopied && partsOf(locator).printed[0] === String(page);
  const truePage = (verdicts: readonly Verdict[]): string | undefined =>
    (isUnlabelled ? null : truePageOf(extract, texts, copy, verdicts)) ?? undefined;
  if (quotations.length === 0) return { outcome: "restated", truePage: truePage([]) };
  const isFromOtherEdition = Boolean(labelled.Edition) && !texts.some(({ version }) => version === labelled.Edition);
  const ask = (words: string): Verdict => verdictOn(texts, words, { copy, page, asCopied, isFromOtherEdition });
  const verdicts = quotations.map(({ text }) => {
    const verdict = ask(text);
    const whole = asCopied && verdict.verdict === "not-found" && withWholeWords(text, verdict.nearest?.corrected ?? "");
    return whole ? ask(whole) : verdict;
  });
  const misquotations = quotations.flatMap(({ text, from, to }, index): Misquotation[] => {
    const verdict = verdicts[index];
    if (verdict?.verdict !== "not-found" || (asCopied && isViewersReading(text, verdict, texts, page))) return [];
    const { nearest, fault } = verdict;
    return [
      {
        ...{ text, line: lineAt(from), range: { from, to }, isCut: fault !== null },
        message: describeVerdict(verdict, text),
        comparison: comparisonOf(verdict, text),
        evidence: { path: verdict.copy.path, page: nearest?.page ?? (verdict.copy.path === copy ? page : null) },
        corrected: nearest?.corrected ?? null,
      },
    ];
  });
  if (misquotations.length > 0) return { outcome: "misquoted", misquotations };
  const doubt = verdicts.find((each) => each.verdict === "unverifiable");
  if (doubt) return { outcome: "unchecked", reason: REASONS[doubt.reason] };
  if (verdicts.some((each) => each.verdict === "not-found")) return { outcome: "unchecked", reason: VIEWERS_READING };
  const found = verdicts.filter((each) => each.verdict === "found");
  const [first] = found;
  const isElsewhere = (each: (typeof found)[number]): boolean =>
    page !== null && each.copy.path === copy && (page < (each.page ?? page) || page > (each.end.page ?? page));
  if (!first?.page || page === null || !found.every(isElsewhere))
    return { outcome: "borne-out", truePage: truePage(found) };
  const moved = { path: first.copy.path, from: page, page: first.page, place: placeName(first, first.end) ?? "" };
  return { outcome: "borne-out", moved };
}
