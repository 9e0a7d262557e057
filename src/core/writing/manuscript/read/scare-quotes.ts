const NAMES_A_TERM = /\b(?:(?:en)?titled|so-called)$/;
const NAMES_A_WORK = /\b(?:paper|book|article|essay|report)$/;
/** "In their paper" leads to its words as often as to its title. */
const PLACES_WORDS = /\bin (?:\S+ ){1,3}\w+$/i;
const TITLE_SHAPE = /^\p{Lu}(?!.*\b(?:is|are|was|were|has|have|had|did|we)\b).{0,200}[^.]$/u;
const MINOR_WORD = /^(?:a|an|and|as|at|but|by|for|from|in|into|is|of|on|or|the|to|via|vs|with|without)$/;

/** `lead` is the sentence up to the quotation. Two characters of Chinese or Japanese count as a word. */
export function isScareOrTitle(text: string, lead: string): boolean {
  const end = lead.slice(-50);
  if (NAMES_A_TERM.test(end) || (NAMES_A_WORK.test(end) && !PLACES_WORDS.test(end) && TITLE_SHAPE.test(text)))
    return true;
  const unspaced = text.match(/[\u3040-\u9fff]/g)?.length ?? 0;
  const words = text.match(/\p{L}[\p{L}\p{M}'’-]*|\d[\d.,]*/gu) ?? [];
  if (words.length + unspaced / 2 < 4) return !/[\d<>≤≥]|\\[lg]eq?\b/.test(text);
  const major = words.filter((word) => /^\p{L}/u.test(word) && !MINOR_WORD.test(word));
  return major.length > 1 && major.every((word) => /^\p{Lu}/u.test(word));
}
