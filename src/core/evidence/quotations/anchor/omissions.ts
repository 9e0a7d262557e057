import { type Neighbours, bracketFault, partsQuantity } from "./brackets";
import { type Piece, pieceOf } from "./match";
import { negationsIn } from "./negation";

/** What a writer put between two pieces of a quotation, or at one of its ends. */
export interface Omission {
  hasEllipsis: boolean;
  /** The words in square brackets. */
  inserted: string;
}

/** There is one more omission than there are pieces: one before each, and one at the end. */
export interface Quotation {
  pieces: (Piece & { from: number; to: number })[];
  omissions: Omission[];
}

/** In characters: a paragraph for an ellipsis, a phrase for words in brackets. */
const FARTHEST = { ellipsis: 1000, brackets: 120 };
const ELLIPSIS = "(?:…|\\.(?: ?\\.){2,3}|\\\\l?dots\\b(?:\\{\\})?)";
const CUT = new RegExp(`([[(] ?${ELLIPSIS} ?[\\])]|${ELLIPSIS})|\\[([^[\\]]{0,200})\\]`, "g");
const REMARK = /^\s*(?:sic!?|.*\b(?:emphas[ie]s|italics|omitted|translation)\b.*)\s*$/i;
const ENDING = /^(?:s|es|e|ed|d|ing|y|ies|ied|ly|n|en)?$/;

/** Cuts a quotation at its ellipses and brackets. A bracket within a word, as in "[t]he", is read as part of it. */
export function cutQuotation(text: string): Quotation {
  const quotation: Quotation = { pieces: [], omissions: [{ hasEllipsis: false, inserted: "" }] };
  let from = 0;
  const endPiece = (to: number, isStem?: boolean): Omission => {
    const piece = pieceOf(text.slice(from, to), isStem);
    if (piece.letters.length > 0) {
      quotation.pieces.push({ ...piece, from, to });
      quotation.omissions.push({ hasEllipsis: false, inserted: "" });
    }
    return quotation.omissions.at(-1) as Omission;
  };
  for (const { 0: cut, 1: ellipsis, 2: inserted = "", index } of text.matchAll(CUT)) {
    const touches = (at: number): boolean => ellipsis === undefined && /[\p{Ll}\p{Lu}\p{N}]/u.test(text.charAt(at));
    const isStem = touches(index - 1) && !touches(index + cut.length) && ENDING.test(inserted);
    const isCitation = /^\d/.test(inserted) && /\p{L}/u.test(text.charAt(index - 1));
    if (!isStem && !isCitation && (touches(index - 1) || touches(index + cut.length))) continue;
    const omission = endPiece(index, isStem);
    omission.hasEllipsis ||= ellipsis !== undefined;
    if (!isStem && !REMARK.test(inserted)) omission.inserted = `${omission.inserted} ${inserted}`.trim();
    from = index + cut.length;
  }
  endPiece(text.length);
  return quotation;
}

export function farthestOf({ hasEllipsis }: Omission): number {
  return hasEllipsis ? FARTHEST.ellipsis : FARTHEST.brackets;
}

/** Why an omission misstates the text that it stands for, or null. */
export function omissionFault(
  { hasEllipsis, inserted }: Omission,
  omitted: string,
  neighbours: Neighbours,
): string | null {
  const isBare = !hasEllipsis && inserted === "";
  if (isBare && !/^\p{L}*[^\p{L}\p{N}]*(?:\[[\d ,–-]+\]|\d{1,3})?[^\p{L}\p{N}]*$/u.test(omitted))
    return "Words are left out without an ellipsis.";
  const denies = negationsIn(inserted) > 0;
  if (denies !== (denies ? negationsIn(omitted) > 0 : governs(omitted)))
    return denies ? "The brackets add a negation." : "The omission leaves out a negation.";
  if (!hasEllipsis) return bracketFault(inserted, omitted, neighbours);
  return partsQuantity(omitted, neighbours) ? "The omission parts a number from what it measures." : null;
}

/** Whether omitted text has a negation that reaches the words around it, and is not shut in a clause of its own. */
function governs(omitted: string): boolean {
  const clauses = omitted.split(/[,;:()—–。，；]|[.!?](?!\d)/).map((clause) => clause.trim().split(/\s+/));
  const [first = [], last = []] = [clauses[0], clauses.at(-1)];
  const opensClause = /^(?:who|which|that|but|and|although|though|whether|if|when|while|because)$/i.test(
    first[0] ?? "",
  );
  return negationsIn([...(opensClause ? [] : first.slice(0, 3)), ...last.slice(-6)].join(" ")) > 0;
}
