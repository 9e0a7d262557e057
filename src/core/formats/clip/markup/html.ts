import { decodeHTML } from "entities/decode";
import { wordSet } from "../../../text/collections";
import type { Group, Token } from "./token";

export interface Tag {
  name: string;
  closes: boolean;
  attributes: string;
  /** The offset just after the tag. */
  end: number;
}

const TAG =
  /<(\/?)([a-z][a-z\d]{0,15})((?:\s{1,99}[\w:@.-]{1,60}(?: ?= ?(?:"[^"]*"|'[^']*'|[^\s"'<>]+))?){0,40})\s{0,99}\/?>/iy;

/** Elements whose content is not text to read. */
export const OPAQUE = wordSet("script style iframe svg math object noscript template video audio canvas select head");
export const BLOCK = wordSet(
  "p div li h1 h2 h3 h4 h5 h6 hr ul ol dl dt dd pre blockquote figure figcaption caption section article details summary",
);
const TRANSPARENT = wordSet(
  "span font u s small big mark abbr cite q ins del code kbd samp var tt time center label button form input embed " +
    "source picture link meta base wbr thead tbody tfoot colgroup col html body main header footer nav aside br img",
);
export const GROUPS = new Map<string, Group["kind"]>([
  ["a", "link"],
  ["sub", "sub"],
  ["sup", "sup"],
  ["i", "emphasis"],
  ["em", "emphasis"],
  ["b", "strong"],
  ["strong", "strong"],
  ["table", "table"],
  ["tr", "row"],
  ["td", "cell"],
  ["th", "cell"],
]);

/** The HTML tag at an offset. `<think>` in a paper on language models, or `a<b and c>d`, is text and not a tag. */
export function tagAt(source: string, offset: number): Tag | null {
  TAG.lastIndex = offset;
  const match = TAG.exec(source);
  if (!match) return null;
  const name = (match[2] ?? "").toLowerCase();
  const attributes = match[3] ?? "";
  if (![OPAQUE, BLOCK, TRANSPARENT, GROUPS].some((known) => known.has(name))) return null;
  if (name.length === 1 && attributes !== "" && !attributes.includes("=")) return null;
  return { name, closes: match[1] === "/", attributes, end: TAG.lastIndex };
}

export function attribute(tag: Tag, name: "href" | "src" | "alt" | "colspan" | "alttext"): string {
  const match = new RegExp(`\\s${name} ?= ?(?:"([^"]*)"|'([^']*)'|(\\S+))`, "i").exec(tag.attributes);
  return decodeHTML(match?.[1] ?? match?.[2] ?? match?.[3] ?? "");
}

/** What is worth keeping of an opaque element: the TeX of MathML, and the sentences of a text box drawn as SVG. */
export function salvage(tag: Tag, content: string): Token[] {
  if (tag.name === "math") {
    const annotation = /<annotation(?: [^<>]*)?>([^<]*)/i.exec(content)?.[1] ?? "";
    const tex = (decodeHTML(annotation) || attribute(tag, "alttext")).replace(/\s+/g, " ").trim();
    return [tex === "" ? { kind: "literal", text: withoutTags(content) } : { kind: "math", text: tex }];
  }
  if (tag.name !== "svg") return [];
  const boxes = content.split(/<foreignObject/i).slice(1);
  return boxes
    .map((box) => withoutTags(`<${box.split(/<\/foreignObject/i, 1)[0] ?? ""}`))
    .filter((text) => text.split(" ").length >= 10)
    .map((text) => ({ kind: "literal", text: `${text} ` }));
}

export function withoutTags(html: string): string {
  const visible = html.replace(/<(annotation|ci|cn|csymbol|script|style)\b[^<>]*>[^<]*|<[^<>]*>/gi, "");
  return decodeHTML(visible).replace(/\s+/g, " ").trim();
}
