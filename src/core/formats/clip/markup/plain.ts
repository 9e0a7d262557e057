import { tokenise } from "./inline";
import { allTokens, type Group, inSmallCharacters, type Token } from "./token";

/** Stands for a literal `*` or `_` while emphasis is removed, and for the side of a script that loses its space. */
const STAR = "\ufdd0";
const UNDERSCORE = "\ufdd1";
const JOIN = "\ufdd2";

/** Inline Markdown as one line of plain text. TeX mathematics stays; images, footnote marks and tables go. */
export function plainText(source: string): string {
  return flatten(tokenise(source));
}

/** Tokens as one line of plain text. */
export function flatten(tokens: Token[]): string {
  return withoutEmphasis(tokens.map(textOf).join(""))
    .replace(/[\u00ad\u200b\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .replace(/ ?\ufdd2(?: (?=[-,.;:)]))?|\u2060/g, "")
    .replaceAll(STAR, "*")
    .replaceAll(UNDERSCORE, "_")
    .replace(/ ?(?:\[[ ,;–-]{0,99}\]|\((?:[ ,;–-]{1,99}|)\)(?=[ ,.;]))/g, keepCall)
    .replace(/ ([,.;])(?= |$)/g, "$1")
    .trim();
}

/** Brackets that held only citation marks go, but `f()` and `a[]` stay. */
function keepCall(brackets: string): string {
  return brackets.length === 2 ? brackets : "";
}

function textOf(token: Token): string {
  switch (token.kind) {
    case "markup":
      return token.text;
    case "literal":
    case "code":
      return protect(token.text);
    case "math":
    case "display-math":
      return protect(`$${token.text.trim()}$`);
    case "footnote":
      return "";
    case "break":
    case "image":
    case "table":
      return " ";
    case "sub":
    case "sup":
      return script(token.kind, token);
    default:
      return token.children.map(textOf).join("");
  }
}

function protect(text: string): string {
  return text.replaceAll("*", STAR).replaceAll("_", UNDERSCORE);
}

/** The Clipper puts a space on each side of a script: `CO <sub>2</sub> -rich`. */
function script(kind: "sub" | "sup", { children }: Group): string {
  if (kind === "sup" && isCitationMark(children)) return "";
  const text = flatten(children);
  const isOrdinal = /^(?:st|nd|rd|th|)$/.test(text);
  const shown = kind === "sub" || isOrdinal ? text : (inSmallCharacters(kind, text) ?? `^${text}`);
  return JOIN + protect(shown) + JOIN;
}

function isCitationMark(tokens: Token[]): boolean {
  return Array.from(allTokens(tokens)).some(({ kind }) => kind === "link" || kind === "footnote");
}

/** The Clipper escapes every literal star. In hand-written text a lone star, or one between spaces, is literal too. */
function withoutEmphasis(text: string): string {
  const hasPair = text.indexOf("*") !== text.lastIndexOf("*");
  return text.replace(/\*+|_+|==|~~/g, (marks, offset: number) => {
    const before = text.charAt(offset - 1) || " ";
    const after = text.charAt(offset + marks.length) || " ";
    if (/\s/.test(before) && /\s/.test(after) && marks !== "**") return marks;
    if (marks.startsWith("*")) return hasPair ? "" : marks;
    return /[\p{L}\p{N}]/u.test(before) && /[\p{L}\p{N}]/u.test(after) ? marks : "";
  });
}
