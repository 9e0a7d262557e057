import { WORD_SYMBOLS } from "../../../../formats/bibtex/symbols";
import { texOf } from "../../../../formats/writers/tex";

/** Names that need a package or an argument, or have a better-known twin. Of the rest, a sign's first is taken. */
const NOT_PLAIN = /^(?:text|(?:[lg]e|ne|sqrt|lesssim|gtrsim|sun)$)/;
const IN_MATHEMATICS = new Map([
  ...[...WORD_SYMBOLS]
    .filter(([name, sign]) => /^[^ -~]$/.test(sign) && !NOT_PLAIN.test(name))
    .map(([name, sign]) => [sign, `\\${name}`] as const)
    .reverse(),
  ...Object.entries({ "−": "-", "°": "^\\circ", "′": "'", "″": "''", µ: "\\mu", "∆": "\\Delta", "\u2126": "\\Omega" }),
  ...Object.entries({ "⩽": "\\leq", "⩾": "\\geq", "≦": "\\leq", "≧": "\\geq", ϵ: "\\epsilon", ϕ: "\\phi" }),
  // In TeX's first font encoding these three print as ¡, ¿ and a dash.
  ...["<", ">", "|"].map((sign) => [sign, sign] as const),
]);
/** What pdfLaTeX prints in running text with no package. */
const PRINTS = /[°§¶©®£¥¢€†‡…‰•™–—‘’“”½¼¾]/;
const SIGN = /([⁰¹²³⁴-⁾]+)|([₀-₎]+)|\p{Script=Greek}{3,}|[^ -~]|[<>|]/gu;

/** Plain words as TeX that prints them, in running text or in a formula. */
export function texSpelling(plain: string, isMathematics: boolean): string {
  if (!isMathematics)
    return texOf(plain)
      .split(/(\\\$|\$[^$]+\$)/)
      .map((part, index) => (index % 2 === 1 ? part : signsIn(part, false).replaceAll("$$", " ")))
      .join("");
  const formula = plain
    .replace(/\\.|\$|[%#&]/g, (mark) => (mark === "$" ? "" : mark.length === 1 ? `\\${mark}` : mark))
    .replace(/\\[a-zA-Z]+(?:\{[^{}]*\})?|( ?[a-zA-Z]{2}[a-zA-Z ]*)/g, (whole, words?: string) =>
      words ? `\\mbox{${words}}` : whole,
    );
  return signsIn(formula, true);
}

function signsIn(text: string, isMathematics: boolean): string {
  return text.replace(SIGN, (sign, raised: string | undefined, lowered: string | undefined, at: number) => {
    if (raised ?? lowered) {
      const figures = sign.normalize("NFKC");
      if (isMathematics) return `${raised ? "^" : "_"}{${figures.replaceAll("−", "-")}}`;
      return `\\text${raised ? "super" : "sub"}script{${figures.replaceAll("−", "$-$")}}`;
    }
    if (/[‐‑]/.test(sign)) return "-";
    const command = IN_MATHEMATICS.get(sign);
    if (!isMathematics) return command === undefined || PRINTS.test(sign) ? sign : `$${command}$`;
    if (command === undefined || (PRINTS.test(sign) && sign !== "°")) return `\\mbox{${sign}}`;
    return /[a-z][a-z]$/i.test(command + text.charAt(at + 1)) && text[at + 1] ? `${command} ` : command;
  });
}

/** Whether `tex` has a sign that would stop pdfLaTeX, and that the file does not show to be provided for. */
export function hasUnprintable(tex: string, file: string): boolean {
  return (tex.match(/[^ -~\s\p{L}]/gu) ?? []).some((sign) => !PRINTS.test(sign) && !file.includes(sign));
}
