import type { Range } from "../../../markdown/splice";

// A quotation may leave out the paper's citations and the marks of its footnotes, and never a power.

const NUMBER_OR_LETTER = /^(?:[\d\s,;–\-()[\]]+|[a-h](?:, ?[a-h])*)$/;
const SEVERAL = /\d ?[,;–-] ?\d/;
const UNIT_OR_FUNCTION = /^(?:[cdkmnp][ms]|ft|mi|sec|min|mol|chi|sin|cos|tan|log|ln)$/i;
const OPERATION = /[+−=/×^\p{sc=Greek}]|(?:^|[ (])[b-z](?:[ )]|$)/u;

const NUMBERS = "\\d{1,3}(?: ?[-–,;] ?\\d{1,3})*";
/** Numbers in brackets, a mark that was not seen to be raised, or something in parentheses. */
const CITATION = new RegExp(
  `\\[(?!0)${NUMBERS}\\](?:[-–]\\[\\d{1,3}\\])?|[a-zà-ÿ]{5}[.,;:”“)]{1,2}(\\d{1,3})(?= |$)|\\(([^()]{6,400})\\)`,
  "g",
);
const NAME_AND_YEAR =
  /^(?:(?:e\.g\.|cf\.|see(?: also)?|vgl\.),? )?(?:(?:van|von|de[nr]?|ter|da|di) )*\p{Lu}[\p{L}’'-]+(?:,? (?:et al\.?|and|und|&|van|von|de[nr]?|\p{Lu}[\p{L}’'-]+)){0,6},? (?:1[6-9]|20)\d\d[a-z]?(?:, ?(?:(?:1[6-9]|20)\d\d)?[a-z]?)*(?:[,:] ?(?:pp?\. ?)?[\d–-]+)?$/u;
const DATE =
  /^(?:Jan|Febr|March|April|May|June|July|August|Sept|Octo|Novem|Decem|Spring|Summer|Autumn|Fall|Winter|Since|In)\w{0,5} \d/;

/** The citations that stand in the line, in order. */
export function citationsIn(text: string): Range[] {
  if (!/\d/.test(text)) return [];
  return [...text.matchAll(CITATION)].flatMap(({ 0: whole, 1: unraised, 2: enclosed, index }) => {
    const to = index + whole.length;
    if (enclosed === undefined) return { from: to - (unraised ?? whole).length, to };
    if (enclosed.split(/; ?/).every((each) => NAME_AND_YEAR.test(each) && !DATE.test(each))) return { from: index, to };
    return citationsIn(enclosed).map((inner) => ({ from: inner.from + index + 1, to: inner.to + index + 1 }));
  });
}

/** Whether the superscript between two offsets of a paragraph is a mark. In doubt, it is not. */
export function isMark(text: string, from: number, to: number): boolean {
  const mark = text.slice(from, to).normalize("NFKC").replaceAll("−", "-");
  const before = text.slice(Math.max(0, from - 40), from);
  if (before.endsWith("[")) return !mark.startsWith("0");
  const isIsotope = /^[A-Z]/.test(text.charAt(to)) && /(^|[\s([])$/.test(before);
  if (!NUMBER_OR_LETTER.test(mark) || /^-|-$/.test(mark) || /\^\{?$/.test(before) || isIsotope) return false;
  return SEVERAL.test(mark) || followsWords(before.trimEnd(), text.charAt(to));
}

function followsWords(before: string, next: string): boolean {
  if (/[)\]|]$/.test(before)) {
    const inside = /[([|]([^()[\]|]*)[)\]|]$/.exec(before)?.[1];
    return inside !== undefined && !OPERATION.test(inside) && next !== "(";
  }
  const base = /[\p{L}\p{N}]*$/u.exec(before)?.[0] ?? "";
  if (base === "" || /^(?:1[5-9]|20)\d\ds?$|[^\p{sc=Latin}\p{sc=Greek}\d]/u.test(base)) return true;
  // A name such as "CO2" or "IL6" is cited, and a product such as "c4a" is raised.
  const isName = /^\p{Lu}{2,}\d*$/u.test(base);
  return isName || (/^\p{sc=Latin}{2,}$/u.test(base) && !UNIT_OR_FUNCTION.test(base));
}
