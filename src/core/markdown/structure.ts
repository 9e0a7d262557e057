import { parser } from "@lezer/markdown";
import { keepingLast } from "../text/collections";
import { nextLineStart } from "../text/lines";
import { bodyStartOf } from "./properties";
import type { Range } from "./splice";

interface Heading extends Range {
  level: number;
  text: string;
}

export interface Fence extends Range {
  language: string;
  /** The whole lines between the fences. */
  content: Range;
}

/** The block structure of a page. Offsets count from the start of the file. */
interface Structure {
  bodyStart: number;
  /** Fenced, indented and inline code, in order. */
  code: Range[];
  /** Headings, fences and quotations that are not inside a list or another quotation. */
  headings: Heading[];
  fences: Fence[];
  quotes: Range[];
}

// Only code and blocks matter here, and the other inline rules are most of the parser's work.
const blockParser = parser.configure({
  remove: ["Entity", "HTMLTag", "Emphasis", "HardBreak", "Link", "Image", "LinkEnd", "LinkReference"],
});

/** Far deeper than anyone writes. The parser's time grows with the square of the depth. */
const DEEP_NESTING = /^(?:[ \t]*(?:>|[-+*] |\d+[.)] )){40,}/gm;

export const structureOf = keepingLast(parse);

function parse(text: string): Structure {
  const bodyStart = bodyStartOf(text);
  const structure: Structure = { bodyStart, code: [], headings: [], fences: [], quotes: [] };
  const body = text.slice(bodyStart).replace(DEEP_NESTING, (markers) => "x".repeat(markers.length));
  blockParser.parse(body).iterate({
    enter(node) {
      const range = { from: node.from + bodyStart, to: node.to + bodyStart };
      if (/^(FencedCode|CodeBlock|InlineCode)$/.test(node.name)) structure.code.push(range);
      if (!node.matchContext(["Document"])) return;
      const source = text.slice(range.from, range.to);
      if (node.name === "Blockquote") structure.quotes.push(range);
      if (node.name.startsWith("ATXHeading")) {
        const title = source.trim().replace(/^#+/, "").replace(/\s#+$/, "").trim();
        structure.headings.push({ from: range.from, to: range.to, level: Number(node.name.slice(-1)), text: title });
      }
      if (node.name === "FencedCode" && node.node.getChildren("CodeMark").length === 2) {
        const content = { from: nextLineStart(text, range.from), to: range.from + source.lastIndexOf("\n") + 1 };
        structure.fences.push({
          from: range.from,
          to: range.to,
          content,
          language: /^[`~]+[ \t]*(\S*)/.exec(source)?.[1] ?? "",
        });
      }
    },
  });
  return structure;
}

/** The text with ranges turned to spaces, so that offsets and line numbers hold. Ranges may overlap. */
export function blanked(text: string, ranges: readonly Range[]): string {
  const pieces: string[] = [];
  let copied = 0;
  for (const { from, to } of ranges.toSorted((a, b) => a.from - b.from)) {
    if (to <= copied) continue;
    const start = Math.max(from, copied);
    pieces.push(
      text.slice(copied, start),
      text.slice(start, to).replace(/[^\r\n]+/g, (run) => " ".repeat(run.length)),
    );
    copied = to;
  }
  return pieces.join("") + text.slice(copied);
}

/** Whether a code fence was left open, so that it runs on to the closing line of a later block of this language. */
export function swallowsFence(text: string, language: string): boolean {
  const opening = `\n\`\`\`${language}`;
  if (!text.includes(opening)) return false;
  return structureOf(text).fences.some(
    ({ from, to }) => !text.startsWith("````", from) && text.slice(from, to).includes(opening) && text[from] === "`",
  );
}

/** The page with its header and code blanked. */
export const outsideCode = keepingLast((text): string => {
  const { bodyStart, code } = structureOf(text);
  return blanked(text, [{ from: 0, to: bodyStart }, ...code]);
});

/** The page with its header, code and comments blanked. */
export const visibleText = keepingLast((text): string => {
  const prose = outsideCode(text);
  return blanked(prose, commentsIn(prose));
});

/** HTML's and Obsidian's, as far as they are closed. */
export function commentsIn(prose: string): Range[] {
  const comments: Range[] = [];
  const opening = /<!--|%%/g;
  for (let found = opening.exec(prose); found; found = opening.exec(prose)) {
    const closing = found[0] === "%%" ? "%%" : "-->";
    const end = prose.indexOf(closing, opening.lastIndex);
    if (end === -1) break;
    opening.lastIndex = end + closing.length;
    comments.push({ from: found.index, to: opening.lastIndex });
  }
  return comments;
}
