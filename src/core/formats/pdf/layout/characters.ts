/** Scripts that are written without spaces, and their punctuation. Korean has spaces. */
const UNSPACED = /[\u0e00-\u0eff\u2e80-\u2fdf\u3001-\u30ff\u3400-\u9fff\uf900-\ufaff\uff01-\uff9f\ud840-\ud8bf]/;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const UNUSUAL = /[^ -~\u00a1-\u00ac\u00ae-\u1fff\u2010-\u2027\u2030-\u205e\u2070-\u2eff\u3001-\ud7ff]/;
const SENTENCE_END = /[.!?:。．！？؟][\s"'”’»«“)\]」』]*$/;

/** Opens ligatures, and marks each glyph for which the file names no character: it is often a minus or a times sign. */
export function legible(text: string): string {
  if (!UNUSUAL.test(text)) return text;
  return text
    .replace(/[\u2f00-\u2fdf\ufb00-\ufb06]/g, (form) => form.normalize("NFKC"))
    .replace(/[\ufe10-\ufe18\ufe35-\ufe44]/g, horizontalForm)
    .replace(/\u00ad ?$/, "-")
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\ufffe\uffff]/gu, "\ufffd");
}

/** Vertical writing has its own forms of punctuation, which nobody types. */
function horizontalForm(form: string): string {
  const plain = form.normalize("NFKC");
  return plain < "\u007f" ? String.fromCharCode(plain.charCodeAt(0) + 0xfee0) : plain;
}

/** Whether two texts are put together without a space, as in Chinese and Japanese. */
export function meetUnspaced(before: string, after: string): boolean {
  if (after.charCodeAt(0) < 0xe00) return false;
  const last = before.charCodeAt(before.length - 1);
  const isPair = last >= 0xdc00 && last <= 0xdfff;
  return UNSPACED.test(after.charAt(0)) && UNSPACED.test(before.charAt(before.length - (isPair ? 2 : 1)));
}

export function isUnspaced(character: string): boolean {
  return UNSPACED.test(character);
}

export function isRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}

export function endsSentence(text: string): boolean {
  return SENTENCE_END.test(text.slice(-6));
}

export function startsLowerCase(text: string): boolean {
  return /^\p{Ll}/u.test(text);
}
