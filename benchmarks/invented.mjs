// Seeded text in an invented language, for the benchmarks' papers.
let state = 1;
export const next = (limit) => (state = (state * 48271) % 2147483647) % limit;
export const many = (length, make) => Array.from({ length }, (_, index) => make(index));
export const LEXICON = many(8000, () => many(2 + next(3), () => "bdfklmprst"[next(10)] + "aeiou"[next(5)]).join(""));
/** A few words are common and most are rare, as in a language. */
export const word = () => LEXICON[Math.floor(LEXICON.length ** (next(10_000) / 10_000)) - 1];
export const words = (length) => many(length, word).join(" ");
export const capital = (text) => text[0].toUpperCase() + text.slice(1);
export const sentence = () => `${capital(words(8 + next(8)))} ${10 + next(80)} ${words(4 + next(6))}.`;
export const WORDS_A_SENTENCE = 19;
