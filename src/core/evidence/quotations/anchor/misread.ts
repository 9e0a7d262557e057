const SIGNS: Record<string, string> = { "¼": "=", ð: "(", Þ: ")", þ: "+" };
/** Where none of them can be a fraction or a letter of Icelandic. */
const MISREAD = /¼(?= ?(?:[\d\ufffd−ð]|\.\d|\p{L}(?!\p{L})))|(?:^|[^\p{Ll}])ð|Þ(?!\p{L})|[\d ]þ(?=[ \d])/gu;

/** A mathematical font that many journals use gives these codes for its signs. The text keeps its length. */
export function withTrueSigns(text: string): string {
  if (!/[¼ðÞþ]/.test(text)) return text;
  return text.replace(MISREAD, (all) => all.slice(0, -1) + (SIGNS[all.slice(-1)] ?? ""));
}
