const NAMES_A_WORK = /\b(?:(?:en)?titled|so-called|paper|book|article|essay|report)$/;
const MINOR_WORD = /^(?:a|an|and|as|at|but|by|for|from|in|into|is|of|on|or|the|to|via|vs|with|without)$/;

/** `lead` is the sentence up to the quotation. Two characters of Chinese or Japanese count as a word. */
export function isScareOrTitle(text: string, lead: string): boolean {
  if (NAMES_A_WORK.test(lead.slice(-30))) return true;
  const unspaced = text.match(/[\u3040-\u9fff]/g)?.length ?? 0;
  const words = text.match(/\p{L}[\p{L}\p{M}'’-]*|\d[\d.,]*/gu) ?? [];
  if (words.length + unspaced / 2 < 4) return true;
  const major = words.filter((word) => /^\p{L}/u.test(word) && !MINOR_WORD.test(word));
  return major.length > 1 && major.every((word) => /^\p{Lu}/u.test(word));
}
