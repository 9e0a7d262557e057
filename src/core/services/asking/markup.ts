// What publishers deposit is wilder than a reference manager's export, so it is tamed before the readers of records see it.
import { decodeHTMLStrict } from "entities/decode";
import { textOf } from "../../formats/records/json";
import { abstractOf, lineOrNull } from "../../formats/records/values";

const LONGEST = 100_000;
const ESCAPED_TWICE =
  /&lt;\/(?:\w+:[\w-]+|i|b|p|em|strong|su[bp]|italic|span|div)&gt;|&amp;(?:[a-z]{2,8}|#x?\w{2,6});/i;
const JATS_ONLY =
  "alternatives|(?:inline|disp)-(?:formula|graphic)|ext-link|uri|xref|(?:named|styled)-content|underline|monospace";
const FORMULA =
  /<(?:jats:)?tex-math\b[^<>]*>\s*(?:<!\[CDATA\[((?:[^\]]|\](?!\]>)){0,2000})\]\]>\s*|([^<\s][^<]*))?<\/(?:jats:)?tex-math>/g;
/** The same formula again, as MathML, straight after its TeX. */
const SECOND_FORM = /<\/(?:jats:)?tex-math>\s*<mml:math\b(?:[^<]|<(?!\/?mml:math\b))*<\/mml:math>/g;
const OTHER_TAG = new RegExp(`</?(?:[a-z]{2,5}\\d?:[a-z][\\w-]*|${JATS_ONLY})(?:\\s[^<>]*)?/?>`, "gi");

/** Leaves only markup that `plainLine` and `plainParagraphs` know. */
export function tamed(value: unknown): string {
  const written = (textOf(value) ?? "").slice(0, LONGEST);
  const text = ESCAPED_TWICE.test(written) ? decodeHTMLStrict(written) : written;
  if (!text.includes("<")) return text;
  return text
    .replace(SECOND_FORM, "</tex-math>")
    .replace(FORMULA, (_, raw?: string, escaped?: string) => asMathematics(raw?.replace(/</g, "&lt;") ?? escaped ?? ""))
    .replace(/(<\/?mml:[^<>]*>)\s+(?=<\/?mml:)/g, "$1")
    .replace(/<mml:annotation\b[^<>]*>[^<]*<\/mml:annotation>/g, "")
    .replace(/<(\/?)(?:jats|ns\d):(p|title|sec|sub|sup)(?:\s[^<>]*)?>/g, "<$1$2>")
    .replace(/<\/?(?:jats:)?(?:list|list-item|break)(?:\s[^<>]*)?\/?>/g, "<p>")
    .replace(OTHER_TAG, "")
    .replace(/(\S)\n\s*<sub>/g, "$1<sub>");
}

export function lineFrom(value: unknown): string | null {
  return lineOrNull(tamed(value));
}

export function abstractFrom(value: unknown): string | null {
  return abstractOf(tamed(value).replace(/^\s*<title>\s*(?:abstract|summary)[\s.:]*<\/title>/i, ""));
}

/** Some publishers wrap each formula in a whole LaTeX document. */
function asMathematics(tex: string): string {
  const body = (tex.split("\\begin{document}").at(-1) ?? "").replace("\\end{document}", "").trim();
  const formula = body.replace(/^\${1,2}|\${1,2}$/g, "").trim();
  return formula === "" ? "" : `$${formula}$`;
}
