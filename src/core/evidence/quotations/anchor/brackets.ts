import { STOP_WORDS } from "../../../language/stop-words";
import { foldedWords } from "../../../text/fold";
import { lettersOf } from "./letters";
import { isNegatingPrefix } from "./negation";

const QUANTITY = /^[\d<>≤≥=≠±+%−-]/;
const CITATIONS = /\[[\d ,;–-]+\]/g;

/** The quoted words on each side of a bracket or an ellipsis. Empty at an end of the quotation. */
export interface Neighbours {
  before: string;
  after: string;
}

/**
 * Words in brackets may explain, but not give another number, sign or unit, or a word's opposite.
 * At an end of the quotation, `replaced` is the paper's next word, which they may or may not stand for.
 */
export function bracketFault(inserted: string, replaced: string, neighbours: Neighbours): string | null {
  if (inserted === "") return null;
  const [own, others] = [foldedWords(inserted), foldedWords(replaced)];
  const isPapersOwn = /^[\d\s,;.…–-]+$/.test(inserted) || own.some((word) => others.includes(word));
  if (isPapersOwn && replaced.includes("[") && allLetters(inserted) !== allLetters(replaced))
    return "The paper has other words or numbers in and around these brackets.";
  if (changesQuantity(inserted, replaced, neighbours)) return "The brackets give another number, sign or unit.";
  const isOpposite = (longer: string, word: string): boolean =>
    word.length > 3 && longer.endsWith(word) && isNegatingPrefix(longer.slice(0, -word.length));
  const turns = own.some((word) => others.some((other) => isOpposite(word, other) || isOpposite(other, word)));
  const isPrefix =
    /^(?:un|non|dis|ir|il)-?$/i.test(inserted) ||
    (/^i[nm]-?$/i.test(inserted) && /^\W*\w+(?:ly|[ae]nt|ive|ble|ate)\b/.test(neighbours.after));
  return turns || isPrefix ? "The brackets turn a word into its opposite." : null;
}

/** An ellipsis must not put a number in another's place, or part one from its sign or its unit. */
export function partsQuantity(omitted: string, { before, after }: Neighbours): boolean {
  const resumesAtNumber = /^\s*[-−+]?\.?\d/.test(after);
  return (
    (resumesAtNumber && /[=<>≤≥]\s*$|^\s*(?:[=<>≤≥]\s*)?[-−+]?\.?\d/.test(omitted.replace(/^\d+/, ""))) ||
    startsWithUnit(omitted, before)
  );
}

function changesQuantity(inserted: string, replaced: string, { before, after }: Neighbours): boolean {
  const [given, standing] = [quantitiesIn(inserted), quantitiesIn(replaced.replace(CITATIONS, ""))];
  const isSign = (word: string): boolean => !/[\d\p{L}]/u.test(word);
  if (given.some((word) => !standing.includes(word) && (standing.length > 0 || isSign(word)))) return true;
  // Across punctuation, the paper's next word belongs to another phrase.
  const isParted =
    (before === "" && /[.,;:(]\s*$/.test(replaced)) || (after === "" && /^[^\p{L}\d]*[.,;:)]\s/u.test(replaced));
  if (isParted || (allLetters(inserted).includes(allLetters(replaced)) && standing.length > 0)) return false;
  const isSameUnit = foldedWords(inserted)[0] === foldedWords(replaced)[0];
  return standing.length > 0 || (!isSameUnit && startsWithUnit(replaced, before));
}

function startsWithUnit(text: string, before: string): boolean {
  const word = /^[ -]?(\p{L}+)/u.exec(text)?.[1];
  const endsInNumber = /\d\s*$/.test(before) && !/\b(?:19|20)\d\d\s*$|\p{L}\d+\s*$/u.test(before);
  return endsInNumber && word !== undefined && !STOP_WORDS.has(word.toLowerCase());
}

function quantitiesIn(text: string): string[] {
  return text
    .split(/\s+/)
    .map(allLetters)
    .filter((word) => QUANTITY.test(word));
}

function allLetters(text: string): string {
  const letters = lettersOf(text);
  return letters.slice(0, letters.length);
}
