import type { Range } from "../../markdown/splice";
import { Refusal } from "../../refusal";
import { oneLine } from "../../text/lines";
import { nameOf } from "../../text/paths";
import { listed, shortened } from "../../text/wording";
import type { KeptText, Unusable, Witness } from "../kept-text/kept-texts";
import { type AnchorOptions, type Anchored, type Nearest, type Place, anchorIn } from "./anchor";

/** Why a quotation can be neither confirmed nor refuted, worded to follow a count: "3 because …". */
export const REASONS = {
  "no-copy": "no copy of the work is kept",
  absent: "the kept copy is not on this device",
  unopened: "the kept PDF has not been read on this device",
  unreadable: "the kept copy cannot be read",
  "no-text": "the kept copy has no text",
  altered: "the kept copy has been altered",
  partial: "the kept copy holds only part of the paper",
  edition: "the kept copy is another edition",
  illegible: "the PDF does not say which character it prints there",
} as const;

type Reason = keyof typeof REASONS;

export type Verdict =
  | ({ verdict: "found"; copy: Witness } & Anchored)
  | { verdict: "not-found"; copy: Witness; fault: string | null; nearest: Nearest | null }
  | { verdict: "unverifiable"; reason: Reason; copy: Witness | null; nearest: Nearest | null };

export interface QuoteOptions extends AnchorOptions {
  /** The copy to try first, such as the one that an extract links to. `page` is a page of it. */
  copy?: string;
  /** The words were read in an edition that is not kept. */
  isFromOtherEdition?: boolean;
}

const SHOWN = 400;
/** Several pages. */
const LONGEST = 20_000;

/** The words on one line. It refuses what could not be a quotation. */
export function requireQuotation(typed: string): string {
  if (!/[\p{L}\p{N}]/u.test(typed)) throw new Refusal("The quotation has no words. Give the words to look for.");
  if (typed.length > LONGEST)
    throw new Refusal(`A quotation can have at most ${LONGEST} characters. Check it in parts.`);
  return oneLine(typed);
}

/** Tries every copy of a work. Get them from `KeptTexts`. */
export function verdictOn(
  copies: readonly (KeptText | Unusable)[],
  quotation: string,
  options: QuoteOptions = {},
): Verdict {
  const inOrder = copies.toSorted((a, b) => Number(b.path === options.copy) - Number(a.path === options.copy));
  const misses: { copy: KeptText; fault: string | null; nearest: Nearest | null }[] = [];
  let inAltered: Witness | undefined;
  for (const copy of inOrder) {
    if (!("text" in copy) || copy.holds === "empty") continue;
    const found = anchorIn(
      copy.text,
      quotation,
      copy.path === (options.copy ?? copy.path) ? options : { ...options, page: null },
    );
    if (!found.stands) misses.push({ copy, fault: found.fault, nearest: found.nearest });
    else if (copy.isAltered) inAltered ??= copy;
    else return { verdict: "found", copy: witnessOf(copy), ...found };
  }
  const isConclusive = ({ holds, isOtherEdition }: KeptText): boolean =>
    holds === "full" && !isOtherEdition && !options.isFromOtherEdition;
  const miss =
    misses.find(({ nearest }) => nearest?.showsChange) ?? misses.find(({ copy }) => isConclusive(copy)) ?? misses[0];
  const unverifiable = (reason: Reason, copy: Witness | undefined): Verdict => {
    return { verdict: "unverifiable", reason, copy: copy ? witnessOf(copy) : null, nearest: miss?.nearest ?? null };
  };
  if (miss?.nearest?.isIllegible) return unverifiable("illegible", miss.copy);
  if (miss && (miss.nearest?.showsChange || isConclusive(miss.copy)))
    return { verdict: "not-found", ...miss, copy: witnessOf(miss.copy) };
  if (inAltered) return unverifiable("altered", inAltered);
  const unusable = inOrder.find((copy) => "problem" in copy);
  if (unusable) return unverifiable(unusable.problem, unusable);
  if (miss) return unverifiable(miss.copy.holds === "full" ? "edition" : "partial", miss.copy);
  return unverifiable(inOrder.length > 0 ? "no-text" : "no-copy", inOrder[0]);
}

/** "p. 104", "pp. 104–105", "PDF p. 4", or the section of a copy that has no pages. Null when it has neither. */
export function placeName({ page, label, section }: Place, end?: Pick<Place, "page" | "label">): string | null {
  if (page === null) return section;
  const isSpan = end !== undefined && end.page !== page;
  if (label !== null && (!isSpan || end.label !== null)) return isSpan ? `pp. ${label}–${end.label}` : `p. ${label}`;
  return isSpan ? `PDF pp. ${page}–${end.page}` : `PDF p. ${page}`;
}

/** In whole sentences of plain text. */
export function describeVerdict(found: Verdict, quotation: string): string {
  if (found.verdict === "found")
    return `It stands in ${[nameOf(found.copy.path), whereIs(found, found.end)].filter(Boolean).join(" ")}.`;
  if (found.verdict === "unverifiable") return `It cannot be checked, because ${REASONS[found.reason]}.`;
  const compared = comparisonOf(found, quotation);
  if (!compared) return `Nothing like it stands in ${nameOf(found.copy.path)}.`;
  const { summary, place, paper } = compared;
  return [summary, "The nearest passage", place, `is: “${shortened(paper.text, SHOWN)}”`].filter(Boolean).join(" ");
}

/** A misquotation beside the paper's words, each with the places where they differ. */
export interface Comparison extends Record<"paper" | "quoted", { text: string; marks: Range[] }> {
  /** What is wrong, without either wording in full. It is empty when the two are only alike. */
  summary: string;
  /** Such as "on p. 104". */
  place: string | null;
}

export function comparisonOf(
  { nearest, fault }: Extract<Verdict, { verdict: "not-found" }>,
  quotation: string,
): Comparison | undefined {
  if (!nearest) return undefined;
  const [paper, quoted] = [
    { text: nearest.text, marks: nearest.marks },
    { text: quotation, marks: nearest.quotationMarks },
  ];
  const [has, says] = [paper, quoted].map(({ text, marks }) =>
    listed(marks.slice(0, 3).map(({ from, to }) => `“${shortened(text.slice(from, to), 60)}”`)),
  );
  const difference =
    has && says
      ? `The paper has ${has} where this has ${says}.`
      : has
        ? `It leaves out ${has}.`
        : says
          ? `It adds ${says}.`
          : "";
  return { paper, quoted, summary: fault ?? (nearest.showsChange ? difference : ""), place: whereIs(nearest) };
}

function whereIs(place: Place, end?: Anchored["end"]): string | null {
  const name = placeName(place, end);
  return name && (place.page === null ? `under “${name}”` : `on ${name}`);
}

function witnessOf({ path, version, isOtherEdition }: Witness): Witness {
  return { path, version, isOtherEdition };
}
