import { flattened } from "./citable";

/** As Obsidian and Pandoc find it, so that "$5 to $10" stays money; or else plainly TeX, as in "IMP$\alpha$2". */
const MATHEMATICS =
  /(\$\$[^$]{1,2000}\$\$|\$(?!\s)[^$]{0,2000}[^\s$\\]\$(?!\d)|\$(?!\d)[^$\\^_]{0,80}[\\^_][^$]{0,80}\$)/;
/** A title comes from a stranger, and must not read files or redefine anything in the user's document. */
const NOT_MATHEMATICS =
  /\\(?:input|include\w*|write\d*|read|open(?:in|out)|immediate|[egx]?def|let|catcode|csname|directlua|usepackage|(?:re)?newcommand)(?![a-z])|\^\^/;

/** Most values need nothing, and a large library has hundreds of thousands. */
const MAY_NEED_ESCAPING = /[\\~^{}&%#_$`]|--|''/;

const SPELT_OUT: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  // BibTeX counts a brace even behind a backslash.
  "{": "\\textbraceleft{}",
  "}": "\\textbraceright{}",
};

/** Plain text as TeX that prints it. Mathematics is kept, and the braces always balance. */
export function texOf(plain: string): string {
  if (!MAY_NEED_ESCAPING.test(plain)) return flattened(plain);
  return flattened(plain)
    .split(MATHEMATICS)
    .map((part, index) => (index % 2 === 1 && isSoundMathematics(part) ? escapedMathematics(part) : escapedWords(part)))
    .join("");
}

/** Lenient readers take a line that starts with an at sign for a new entry. */
export function texParagraphs(plain: string): string {
  const paragraphs = plain.split(/\n\s*\n/).map(texOf);
  return paragraphs.filter(Boolean).join("\n\n").replace(/\n@/g, "\n{@}");
}

export function pageRange(pages: string): string {
  return pages
    .split(/\s*(?:[–—]|-{2,})\s*/)
    .map(texOf)
    .join("--");
}

function escapedWords(text: string): string {
  const arePaired = isBalanced(text);
  return (
    text
      .replace(/[\\~^{}&%#_$]/g, (mark) =>
        (arePaired && "{}".includes(mark)) || !SPELT_OUT[mark] ? `\\${mark}` : SPELT_OUT[mark],
      )
      // TeX would join these into a dash, a quotation mark or an inverted mark.
      .replace(/-(?=-)|'(?=')|[`!?](?=`)/g, "$&{}")
  );
}

function isSoundMathematics(tex: string): boolean {
  return isBalanced(tex) && isBalanced(tex.replace(/\\./g, "")) && !NOT_MATHEMATICS.test(tex);
}

function escapedMathematics(tex: string): string {
  return escapedOnce(tex, tex.includes("\\begin") ? /\\.|[%#]/g : /\\.|[%#&]/g);
}

/** Someone else's TeX with the marks escaped that would stop a run, outside addresses and mathematics. */
export function printableTex(tex: string): string {
  return escapedOnce(tex, /\\(?:url|href|doi|path)\s*\{[^}]*\}|\\.|\$[^$]+\$|[&%#_$]/g);
}

function escapedOnce(tex: string, tokens: RegExp): string {
  return tex.replace(tokens, (token) => (token.length === 1 ? `\\${token}` : token));
}

/** Someone else's TeX, made safe to stand between braces. */
export function enclosableTex(tex: string): string {
  const text = flattened(tex);
  const stray = strayBraces(text);
  const mended =
    stray.size === 0
      ? text
      : text.replace(/\\?([{}])/g, (whole, brace: string, at: number) =>
          stray.has(at + whole.length - 1) ? (SPELT_OUT[brace] ?? "") : whole,
        );
  // Some readers would take a last backslash as escaping the closing brace.
  return mended.endsWith("\\") ? mended.replace(/\\.|\\$/g, (token) => SPELT_OUT[token] ?? token) : mended;
}

/** An address or an identifier, which styles print verbatim. */
export function verbatim(text: string): string {
  return flattened(text).replace(isBalanced(text) ? /\\$/ : /[{}]|\\$/g, encodeURIComponent);
}

function isBalanced(text: string): boolean {
  return strayBraces(text).size === 0;
}

function strayBraces(text: string): Set<number> {
  const open: number[] = [];
  const unopened: number[] = [];
  for (const { 0: brace, index } of text.matchAll(/[{}]/g)) {
    if (brace === "{") open.push(index);
    else if (open.pop() === undefined) unopened.push(index);
  }
  return new Set([...open, ...unopened]);
}
