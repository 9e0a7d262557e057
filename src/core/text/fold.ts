const LETTERS_WITHOUT_DECOMPOSITION: Record<string, string> = {
  ø: "o",
  æ: "ae",
  œ: "oe",
  ß: "ss",
  ð: "d",
  đ: "d",
  þ: "th",
  ł: "l",
  ı: "i",
};

/** Lower case without accents, for comparing. Marks that make another letter, as in Japanese or Hindi, stay. */
export function fold(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[øæœßðđþłı]/g, (letter) => LETTERS_WITHOUT_DECOMPOSITION[letter] ?? letter)
    .normalize("NFC");
}

export const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;

/** The folded words of a text, without punctuation. */
export function foldedWords(text: string): string[] {
  return fold(text).match(WORD) ?? [];
}

/** Orders by code unit. Unlike `localeCompare`, it gives the same order on every device. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** A copy to keep. A long word that was cut from a text would hold the whole text in memory. */
export function detached(word: string): string {
  return ` ${word}`.slice(1);
}
