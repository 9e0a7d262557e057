import { latexToPlain } from "../../../../formats/bibtex/latex";
import { WORD_SYMBOLS } from "../../../../formats/bibtex/symbols";
import { withUnits } from "./units";

/** Commands that print no word. A bibliography's reader would take each for one, as it does any that it does not know. */
export const LAYOUT =
  /^(?:\w+[sS]pacing|(?:small|med|big)skip|newblock|footnotemark|sloppy|raggedleft|indent|hfil|vfill|(?:new|clear)page|(?:no)?pagebreak|maketitle|qed)$/;
const QUOTES = /^(?:say|\w*quote)$/;
const COMMAND = /\\([a-zA-Z]+)\*?(?:\{\})?|\\\\(?:\[[^\]]{0,20}\])?/g;

/** `words` are the document's own commands that stand for some. */
export function plainOf(written: string, words: ReadonlyMap<string, string>): string {
  const expanded = withUnits(written)
    // Left as "$-$4", a number's sign would be taken for money.
    .replace(/\\[\\$]|\$([^$]{1,2000})\$(?=(\d)?)/g, (whole, tex?: string, digit?: string) =>
      tex && digit ? (tex === "-" ? "−" : (WORD_SYMBOLS.get(tex.replace(/^\\/, "")) ?? whole)) : whole,
    )
    .replace(/\\textins\*?\{([^{}]{0,200})\}/g, "[$1]")
    .replace(COMMAND, (whole, name?: string) => {
      if (name === undefined) return " ";
      if (name === "textelp") return "…";
      if (LAYOUT.test(name)) return "";
      if (QUOTES.test(name)) return "\\enquote";
      const own = words.get(name);
      return own === undefined ? whole : `{${own.replace(/\\xspace\b/, "")}}`;
    });
  return latexToPlain(expanded);
}
