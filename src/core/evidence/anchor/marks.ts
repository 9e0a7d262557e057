// A superscript may be left out of a quotation when it marks a citation or a footnote, and never when it is a power.

const NUMBER_OR_LETTER = /^(?:[\d\s,;–\-()[\]]+|[a-h](?:, ?[a-h])*)$/;
const SEVERAL = /\d ?[,;–-] ?\d/;
const UNIT_OR_FUNCTION = /^(?:[cdkmnp][ms]|ft|mi|sec|min|mol|chi|sin|cos|tan|log|ln)$/i;
const OPERATION = /[+−=/×^\p{sc=Greek}]|(?:^|[ (])[b-z](?:[ )]|$)/u;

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
