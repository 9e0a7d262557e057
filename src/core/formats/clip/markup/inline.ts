import { decodeHTMLStrict } from "entities/decode";
import { matchAt } from "../../../text/patterns";
import { attribute, BLOCK, GROUPS, OPAQUE, salvage, type Tag, tagAt } from "./html";
import { allTokens, type Group, type Token } from "./token";

/** A bracket or tag that waits for its partner. */
interface Opening {
  name: string;
  /** The index of the first token inside it. */
  start: number;
  offset: number;
  tag?: Tag;
}

const DEEPEST_NESTING = 24;
const LONGEST_LABEL = 3000;

const SPECIAL = /[\\`$<&[\]]|!\[/g;
const ESCAPE = /\\([!-/:-@[-`{-~])/y;
const ENTITY = /&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,31});/iy;
const CODE = /(`{1,3})([^`\n](?:[^\n]{0,1000}?[^`\n])??)\1(?!`)/y;
const MATH = /\$((?:[^\s$\\]|\\.)(?:%\n|[^$\\\n]|\\.){0,2000})\$(?!\d)/y;
const FOOTNOTE = /\[\^([\w.:-]{1,40})\]/y;
const WIKILINK = /(!?)\[\[([^[\]\n]{1,1000})\]\](?!\()/y;
const AUTOLINK = /<((?:https?:\/\/|mailto:)[^\s<>]{1,2000})>/iy;
const ANGLED_TARGET = /<([^<>\n]*)>/y;
const TARGET_END = /(?:[ \n]{1,9}(?:"(?:[^"\\]|\\.){0,5000}"|'[^'\n]{0,500}'))? {0,9}\)/y;

/**
 * Splits inline Markdown and HTML into tokens, in one pass. A CommonMark parser would not do: clips hold mathematics,
 * wikilinks and links that span paragraphs, and reach sizes at which backtracking matters.
 */
export function tokenise(source: string): Token[] {
  return new Scanner(source).run();
}

class Scanner {
  private readonly tokens: Token[] = [];
  private openings: Opening[] = [];
  private readonly neverClosed = new Set<string>();
  private offset = 0;

  constructor(private readonly source: string) {}

  run(): Token[] {
    while (this.offset < this.source.length) {
      SPECIAL.lastIndex = this.offset;
      const next = SPECIAL.exec(this.source)?.index ?? this.source.length;
      if (next > this.offset) this.add({ kind: "markup", text: this.source.slice(this.offset, next) }, next);
      else if (!this.special()) this.add({ kind: "markup", text: this.source.charAt(next) }, next + 1);
    }
    return this.tokens;
  }

  private special(): boolean {
    switch (this.source.charAt(this.offset)) {
      case "\\":
        return this.take(ESCAPE, (match) => ({ kind: "literal", text: match[1] ?? "" }));
      case "&":
        return this.take(ENTITY, (match) => ({ kind: "literal", text: decodeHTMLStrict(match[0]) }));
      case "`":
        return this.take(CODE, (match) => ({ kind: "code", text: match[2] ?? "" }));
      case "$":
        return this.displayMath() || this.take(MATH, inlineMath);
      case "<":
        return this.take(AUTOLINK, autolink) || this.comment() || this.html();
      case "]":
        return this.closeBracket();
      default:
        return (
          this.take(FOOTNOTE, (match) => ({ kind: "footnote", text: match[1] ?? "" })) ||
          this.take(WIKILINK, wikilink) ||
          this.openBracket()
        );
    }
  }

  private add(token: Token, end: number): true {
    this.tokens.push(token);
    this.offset = end;
    return true;
  }

  private take(pattern: RegExp, make: (match: RegExpExecArray) => Token | null): boolean {
    const match = matchAt(pattern, this.source, this.offset);
    const token = match && make(match);
    return match !== null && token !== null && this.add(token, this.offset + match[0].length);
  }

  private displayMath(): boolean {
    if (!this.source.startsWith("$$", this.offset)) return false;
    const end = this.source.indexOf("$$", this.offset + 2);
    const text = end === -1 ? "" : this.source.slice(this.offset + 2, end);
    if (text.trim() === "" || /\n[ \t]*\n/.test(text))
      return this.add({ kind: "literal", text: "$$" }, this.offset + 2);
    return this.add({ kind: "display-math", text }, end + 2);
  }

  private open(opening: Omit<Opening, "start" | "offset">): void {
    if (this.openings.length === DEEPEST_NESTING) this.openings.shift();
    this.openings.push({ ...opening, start: this.tokens.length, offset: this.offset });
  }

  private openBracket(): true {
    const text = this.source.charAt(this.offset) === "!" ? "![" : "[";
    this.open({ name: "[" });
    return this.add({ kind: "markup", text }, this.offset + text.length);
  }

  private closeBracket(): boolean {
    const index = this.openings.findLastIndex(({ name }) => name === "[");
    const [opening] = index === -1 ? [] : this.openings.splice(index, 1);
    if (!opening || this.offset - opening.offset > LONGEST_LABEL) return false;
    const destination = destinationAt(this.source, this.offset + 1);
    // The Clipper writes a link around several paragraphs with a line break straight after its bracket.
    if (!destination || /^!?\[[^\n][^]*\n\n/.test(this.source.slice(opening.offset, this.offset))) return false;
    this.openings.length = index;
    const children = this.tokens.splice(opening.start).slice(1);
    const { target, end } = destination;
    if (this.source.charAt(opening.offset) === "!")
      return this.add({ kind: "image", text: textOf(children), target }, end);
    return this.add({ kind: "link", children, target, span: 1 }, end);
  }

  private comment(): boolean {
    const end = this.source.startsWith("<!--", this.offset) ? this.find("-->", this.offset + 4) : null;
    if (end !== null) this.offset = end.after;
    return end !== null;
  }

  /** Remembers what is missing, so that a thousand unclosed tags do not each search to the end. */
  private find(pattern: string, from: number): { at: number; after: number } | null {
    const match = this.neverClosed.has(pattern) ? null : matchAt(new RegExp(pattern, "gi"), this.source, from);
    if (!match) this.neverClosed.add(pattern);
    return match && { at: match.index, after: match.index + match[0].length };
  }

  private html(): boolean {
    const tag = tagAt(this.source, this.offset);
    if (!tag) return false;
    this.offset = tag.end;
    const kind = GROUPS.get(tag.name);
    if (kind && tag.closes) this.closeTag(tag.name, kind);
    else if (kind) this.open({ name: tag.name, tag });
    else if (tag.name === "br") this.tokens.push({ kind: "break", text: "  \n" });
    else if (BLOCK.has(tag.name)) this.tokens.push({ kind: "break", text: "\n\n" });
    else if (tag.name === "img")
      this.tokens.push({ kind: "image", text: attribute(tag, "alt"), target: attribute(tag, "src") });
    else if (OPAQUE.has(tag.name) && !tag.closes) this.skipElement(tag);
    return true;
  }

  private skipElement(tag: Tag): void {
    const end = this.find(`</${tag.name} ?>`, tag.end);
    if (!end) return;
    for (const token of salvage(tag, this.source.slice(tag.end, end.at))) this.tokens.push(token);
    this.offset = end.after;
  }

  private closeTag(name: string, kind: Group["kind"]): void {
    const index = this.openings.findLastIndex((opening) => opening.name === name);
    const opening = this.openings[index];
    if (!opening?.tag) return;
    this.openings = this.openings.slice(0, index);
    const isTabular = kind === "table" || kind === "row" || kind === "cell";
    if (!isTabular && this.offset - opening.offset > LONGEST_LABEL) return;
    const target = kind === "link" ? attribute(opening.tag, "href") : "";
    const span = kind === "cell" ? Math.min(Math.max(Number(attribute(opening.tag, "colspan")) || 1, 1), 50) : 1;
    this.tokens.push({ kind, children: this.tokens.splice(opening.start), target, span });
  }
}

/** As in Obsidian, a space before the closing dollar makes it a price. arXiv breaks long formulas with an empty comment. */
function inlineMath([, text = ""]: RegExpExecArray): Token | null {
  return text === text.trimEnd() ? { kind: "math", text: text.replaceAll("%\n", "") } : null;
}

function autolink([, target = ""]: RegExpExecArray): Token {
  return { kind: "link", children: [{ kind: "literal", text: target }], target, span: 1 };
}

function wikilink([, bang, inside = ""]: RegExpExecArray): Token {
  const [target = "", alias] = inside.split(/\\?\|/);
  return bang ? { kind: "image", text: "", target: target.trim() } : { kind: "literal", text: alias ?? target };
}

function textOf(tokens: Token[]): string {
  return Array.from(allTokens(tokens), (token) => ("text" in token ? token.text : "")).join("");
}

/** Reads `(target "title")`. DOIs put parentheses in targets, so they are counted. */
function destinationAt(source: string, offset: number): { target: string; end: number } | null {
  if (source.charAt(offset) !== "(") return null;
  const angled = matchAt(ANGLED_TARGET, source, offset + 1);
  const end = angled ? offset + 1 + angled[0].length : bareTargetEnd(source, offset + 1);
  const closing = matchAt(TARGET_END, source, end);
  if (!closing) return null;
  const written = angled?.[1] ?? source.slice(offset + 1, end);
  return { target: decodeHTMLStrict(written.replace(/\\([^\w\s]|_)/g, "$1")).trim(), end: end + closing[0].length };
}

/** Some sites leave spaces in a query, and the Clipper copies them. */
function bareTargetEnd(source: string, start: number): number {
  let depth = 0;
  let isInQuery = false;
  let index = start;
  for (; index < source.length; index += 1) {
    const character = source.charAt(index);
    if (character < " " || (character === " " && (!isInQuery || source.charAt(index + 1) === '"'))) break;
    if (character === "\\") index += 1;
    if (character === "?") isInQuery = true;
    if (character === "(") depth += 1;
    if (character === ")") depth -= 1;
    if (depth < 0 || depth > 4) break;
  }
  return index;
}
