import type { Clause, WordReader } from "./words";

const LONGEST_KEYWORD = 6;

/** The names in a paper's keywords. Catalogue headings are taken apart: "Galaxies: star formation", "Stroke/therapy". */
export function readKeywords(keywords: readonly string[], reader: WordReader): Clause[] {
  return keywords
    .flatMap((keyword) =>
      keyword
        .replace(/\([^()]*\)/g, ";")
        .replace(/\/[*a-z][a-z &]{5,}/g, ";")
        .split(/[;:,>]|--| [-–—] /),
    )
    .map((name) => reader.read(name))
    .flatMap((clauses) => (clauses.length === 1 ? clauses : []))
    .filter((words) => words.length <= LONGEST_KEYWORD && words.some(({ text }) => /\p{L}.|.\p{L}/u.test(text)));
}
