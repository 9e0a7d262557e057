import { foldedWords } from "../../text/fold";
import { inSpokenOrder } from "../headings";
import { CHECK_TAGS } from "../lexicon/stock-phrases";
import type { Clause, WordReader } from "./words";

const LONGEST_KEYWORD = 6;
/** The subheadings of "*Stroke/drug therapy/mortality". "Input/output" and "CRISPR/Cas9" have none. */
const SUBHEADINGS = /\/\*.*|\/(?:blood|urine|[a-z][a-z &,]{6,}|[a-z]{3}ics)(?:\/.*|$)/;

/** The names in a paper's keywords. Catalogue headings are taken apart: "Galaxies: star formation", "Stroke/therapy". */
export function readKeywords(keywords: readonly string[], reader: WordReader): Clause[] {
  return keywords
    .flatMap((keyword) => keyword.split(";"))
    .map((keyword) => keyword.replace(SUBHEADINGS, "").trim())
    .filter((heading) => !CHECK_TAGS.has(foldedWords(heading).join("-")))
    .flatMap((heading) =>
      inSpokenOrder(heading)
        .replace(/\([^()]*\)| as topic$/gi, ";")
        .split(/[;:,>]|--| [-–—] /),
    )
    .map((name) => reader.read(name))
    .flatMap((clauses) => (clauses.length === 1 ? clauses : []))
    .filter((words) => words.length <= LONGEST_KEYWORD && words.some(({ text }) => /\p{L}.|.\p{L}/u.test(text)));
}
