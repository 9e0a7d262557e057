import { oneLine } from "../../../../text/lines";
import { matchAt } from "../../../../text/patterns";
import type { Citation } from "../../manuscript";

const LABEL =
  /(?:PDF p\.|pp?\.?|S\.|§§?|¶|(?:pages?|chap(?:ter)?s?|ch|sec(?:tion)?s?|para(?:graph)?s?|fig(?:ure)?s?|tables?|vols?|eqs?|thm|theorem|lines?|notes?)\.?)/
    .source;
const NUMBER = /(?:[A-Za-z]?\d{1,6}(?:\.\d{1,3}){0,4}[a-z]?|[ivxlc]{1,7})\b/.source;
const NUMBERS = `${NUMBER}(?:(?: ?(?:[–—]|-{1,2}) ?|, ?(?=\\d{1,3}\\b))${NUMBER}){0,9}(?: ?ff?\\.)?`;
const LABELLED = new RegExp(`([,:]?\\s{0,9}\\{?)(${LABEL}\\\\?[\\s~]{0,9}${NUMBERS})`, "iy");
const BARE = new RegExp(`([,:]?\\s{0,9}\\{?)((?=\\d)${NUMBERS})`, "y");

/** The page or section at an offset. Only within a citation's brackets is a number alone one. */
export function locatorAt(text: string, offset: number, mayBeBare: boolean): Citation["locator"] {
  const match = matchAt(LABELLED, text, offset) ?? (mayBeBare ? matchAt(BARE, text, offset) : null);
  if (!match) return null;
  const [whole, before = "", written = ""] = match;
  return {
    from: offset + before.length,
    to: offset + whole.length,
    text: oneLine(written.replace(/[\\~]/g, " ").replace("--", "–")),
  };
}
