import { decodePercents } from "../../text/identifiers";
import { codeBlock, finished, formula, link, listItem, literal, paragraph, table, wrapped } from "../clip/markup/write";
import { SAVED_FOLDER, absolute } from "./address";
import { type Content, type Tag, named, textIn } from "./tree";

const BLOCK =
  /^(?:p|div|h[1-6]|[uod]l|li|d[td]|pre|table|t[rdh]|caption|blockquote|figure|figcaption|section|article|main|header|footer|aside|details|summary|address|form|fieldset|center|hr|body|html)$/;
const SAVED_PICTURE = new RegExp(`^(?:\\./)?[^/:]+${SAVED_FOLDER}/`);
/** TeX that MathJax would have typeset, had it run before the page was saved. */
const UNTYPESET =
  /\\\((.{1,1500}?)\\\)|\\\[(.{1,4000}?)\\\]|\$\$([^$]{1,4000})\$\$|\$([^\s$](?:[^$]{0,500}[^\s$])?)\$(?!\d)/g;

interface Setting {
  /** What links are relative to. */
  base: string | null;
  /** Whether the page loads a typesetter, so that its text may hold TeX. */
  hasTex: boolean;
}

/** Content that has been pruned, in the Markdown of a clip. */
export function markdownOf(content: Tag, setting: Setting): string {
  return finished(new Writer(setting).blocks(content.children).join("\n\n"));
}

class Writer {
  private readonly blockHolders = new Map<Tag, boolean>();

  constructor(private readonly setting: Setting) {}

  blocks(contents: Content[]): string[] {
    const blocks: string[][] = [];
    let line = "";
    const endLine = (): void => {
      blocks.push(line.split(/\n\s*\n/).map(paragraph));
      line = "";
    };
    for (const content of contents) {
      if (typeof content === "string" || !this.isBlock(content)) {
        line += this.inline(content);
        continue;
      }
      endLine();
      blocks.push(this.block(content));
    }
    endLine();
    return blocks.flat().filter((block) => block !== "");
  }

  /** A link or a custom element may be wrapped around whole paragraphs. */
  private isBlock(tag: Tag): boolean {
    const isBlock =
      this.blockHolders.get(tag) ??
      (BLOCK.test(tag.name) || tag.children.some((child) => typeof child !== "string" && this.isBlock(child)));
    this.blockHolders.set(tag, isBlock);
    return isBlock;
  }

  private block(tag: Tag): string[] {
    const { name, children } = tag;
    if (/^h[1-6]$/.test(name)) {
      const words = this.line(tag).replace(/ ?\[?(?:¶|#|§|🔗)(?:\]\(<[^<>]*>\))?$/u, "");
      return words === "" ? [] : [`${"#".repeat(Number(name.charAt(1)))} ${words}`];
    }
    if (name === "pre") return [codeBlock(textIn(tag))];
    if (name === "ul" || name === "ol") return this.list(tag);
    if (name === "table") return this.table(tag);
    const blocks = this.blocks(children);
    return name === "blockquote" ? [blocks.join("\n\n").replace(/^(?=[^])/gm, "> ")] : blocks;
  }

  private list({ name, attributes, children }: Tag): string[] {
    const start = Math.abs(Math.trunc(Number(attributes.start))) || 1;
    const items = children.map((child) => this.blocks([child])).filter((blocks) => blocks.length > 0);
    const markerOf = (index: number): string => (name === "ol" && start + index < 1000 ? `${start + index}.` : "-");
    return [items.map((blocks, index) => listItem(markerOf(index), blocks)).join("\n")];
  }

  private table(tag: Tag): string[] {
    const rows = named(tag, "tr").map((row) => named(row, "td", "th"));
    // Old sites lay out whole pages in a table, and LaTeXML its equations.
    const isLayout =
      rows.length < 2 || rows.every((cells) => cells.length < 2) || named(tag, "table", "h1", "h2").length > 0;
    if (isLayout || /equation/.test(tag.attributes.class ?? "")) return this.blocks(tag.children);
    const cellsOf = (cell: Tag): string[] => {
      const span = Math.min(Math.max(Math.trunc(Number(cell.attributes.colspan)) || 1, 1), 50);
      return [this.line(cell), ...Array<string>(span - 1).fill("")];
    };
    return [...this.blocks(named(tag, "caption")), table(rows.map((cells) => cells.flatMap(cellsOf)))];
  }

  private line({ children }: Tag): string {
    return children
      .map((child) => this.inline(child))
      .join("")
      .replace(/\s+/g, " ")
      .trim();
  }

  private inline(content: Content): string {
    if (typeof content === "string") return this.text(content.replace(/\s+/g, " "));
    const { name, attributes, children } = content;
    if (name === "$") return attributes.text ?? "";
    if (name === "br") return "\n";
    if (name === "img") return this.image(content);
    if (name === "code") return wrapped("`", textIn(content).replace(/\s+/g, " ").replaceAll("`", "ˋ"), "`");
    const inner = children.map((child) => this.inline(child)).join("");
    if (name === "sup" || name === "sub") return wrapped(`<${name}>`, inner, `</${name}>`);
    // As tags, since stars cannot stand inside a word or around one another.
    if (/^(?:em|i|strong|b)$/.test(name) && !inner.includes("\n")) return wrapped(`<${name}>`, inner, `</${name}>`);
    if (name === "q") return wrapped("“", inner, "”");
    if (name === "a" && attributes.href) return this.link(inner, attributes.href);
    return BLOCK.test(name) ? ` ${inner} ` : inner;
  }

  private text(text: string): string {
    if (!this.setting.hasTex) return literal(text);
    // Each match gives four groups, of which the second and third are displayed.
    const pieces: (string | undefined)[] = text.split(UNTYPESET);
    return pieces
      .map((piece = "", index) =>
        index % 5 === 0 ? literal(piece) : formula(piece, index % 5 === 2 || index % 5 === 3),
      )
      .join("");
  }

  private link(label: string, target: string): string {
    const address = target.startsWith("#") ? target : absolute(target, this.setting.base);
    return address === null || label.length > 2000 ? label : link(label.replace(/\s+/g, " "), address);
  }

  private image({ attributes }: Tag): string {
    const { alt = "", src, width, height } = attributes;
    const source = [src, attributes["data-src"]].find((written) => written && !written.startsWith("data:"));
    if (source === undefined || width === "1" || height === "1") return "";
    const target = SAVED_PICTURE.test(decodePercents(source))
      ? source
      : (absolute(source, this.setting.base) ?? source);
    const label = literal(alt.slice(0, 1000).replace(/\s+/g, " "));
    return `![${label}](<${target.replace(/[<>\s\\]/g, encodeURIComponent)}>)`;
  }
}
