import { formula } from "../clip/markup/write";
import { type Content, type Tag, named, parseHtml, textIn } from "./tree";

/** These draw a formula in boxes, and hold its MathML for screen readers. */
const WRAPPER = /(?:^| )(?:katex|katex-display|mwe-math-element|MathJax(?:_\w+)?)(?: |$)/;

/** A formula as Markdown, or null when the tag is none. It is "" for a drawing whose source stands beside it. */
export function formulaOf(tag: Tag, hasScripts: boolean): string | null {
  const { type = "", class: classes = "" } = tag.attributes;
  if (tag.name === "script") {
    if (type.startsWith("math/mml")) return fromMathMl(named(parseHtml(textIn(tag)), "math")[0], false);
    return type.startsWith("math/tex") ? formula(withoutComments(textIn(tag)), type.includes("display")) : null;
  }
  if (tag.name === "math" || tag.name === "mml:math") return fromMathMl(tag, false);
  if (tag.name !== "mjx-container" && !WRAPPER.test(classes)) return null;
  if (hasScripts && classes.includes("MathJax")) return "";
  return fromMathMl(named(tag, "math")[0], /display/i.test(classes));
}

function fromMathMl(math: Tag | undefined, isDisplayed: boolean): string | null {
  if (!math) return null;
  const source = named(math, "annotation").find(({ attributes }) => /tex/i.test(attributes.encoding ?? ""));
  const tex = source ? textIn(source) : math.attributes.alttext;
  const isTex = tex !== undefined && !/^no alternative|\.(?:gif|png|svg)$/i.test(tex);
  return formula(isTex ? withoutComments(tex) : texOf(math), isDisplayed || math.attributes.display === "block");
}

function withoutComments(tex: string): string {
  return tex
    .replace(/<!\[CDATA\[|\]\]>/g, "")
    .replace(/\\[^]|%.*\n?/g, (found) => (found.startsWith("%") ? "" : found));
}

/** For MathML that comes without its source. */
function texOf(content: Content): string {
  if (typeof content === "string")
    return content
      .replace(/[\u2061-\u2064]/g, "")
      .replace(/[{}%#&$_]/g, "\\$&")
      .trim();
  const parts = content.children.filter((child) => typeof child !== "string" || child.trim() !== "").map(texOf);
  const [first = "", second = "", third = ""] = parts;
  const base = first.length === 1 ? first : `{${first}}`;
  switch (content.name.replace("mml:", "")) {
    case "annotation":
    case "annotation-xml":
      return "";
    case "msup":
      return `${base}^{${second}}`;
    case "msub":
    case "munder":
      return `${base}_{${second}}`;
    case "msubsup":
    case "munderover":
      return `${base}_{${second}}^{${third}}`;
    case "mover":
      return `\\overset{${second}}{${first}}`;
    case "mfrac":
      return `\\frac{${first}}{${second}}`;
    case "msqrt":
      return `\\sqrt{${parts.join("")}}`;
    case "mroot":
      return `\\sqrt[${second}]{${first}}`;
    case "mtext":
      return first === "" ? "" : `\\text{${first}}`;
    case "mfenced":
      return `${content.attributes.open ?? "("}${parts.join(",")}${content.attributes.close ?? ")"}`;
    case "mtable":
      return `\\begin{matrix}${parts.join(" \\\\ ")}\\end{matrix}`;
    case "mtr":
      return parts.join(" & ");
    default:
      return parts.join("");
  }
}
