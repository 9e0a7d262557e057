import { tokenise } from "./inline";
import { flatten } from "./plain";
import { splitSegments } from "./segments";
import type { Token } from "./token";

export interface Block {
  kind: "heading" | "paragraph" | "item" | "footnote" | "row" | "code" | "rule";
  /** A heading's level, or how far a list item is indented. */
  level: number;
  /** The Markdown, without the marker that gave it its kind. */
  source: string;
  tokens: Token[];
  /** Plain, on one line. */
  text: string;
}

type Draft = Pick<Block, "kind" | "level"> & { lines: string[] };

/** Whether a line stands apart from the lines around it, which text without blank lines does not show otherwise. */
type LineTest = (line: string) => "alone" | "opens" | null;

/** The blocks of a body in order. Quotation marks are dropped, and nested list items are blocks of their own. */
export function splitBlocks(body: string, standsApart: LineTest): Block[] {
  return splitSegments(body).flatMap((segment): Block[] => {
    if (segment.kind === "text") return drafts(segment.text, standsApart).map(finish);
    return [{ kind: "code", level: 0, source: segment.lines.join("\n"), tokens: [], text: "" }];
  });
}

function finish({ kind, level, lines }: Draft): Block {
  const source = lines.join("\n").trim();
  const tokens = tokenise(source);
  return { kind, level, source, tokens, text: flatten(tokens) };
}

function drafts(text: string, standsApart: LineTest): Draft[] {
  const all: Draft[] = [];
  let open: Draft | null = null;
  let isAfterBlank = false;
  let isInMath = false;
  for (const quoted of joinHiddenLines(text).split("\n")) {
    const line = quoted.replaceAll("\u00a0", " ").replace(/^(?: {0,3}> ?){1,9}/, "");
    if (line.trim() === "") {
      isAfterBlank = true;
      isInMath = false;
      continue;
    }
    const underline: string | undefined = /^(={3,}|-{3,})\s*$/.exec(line)?.[1];
    if (underline && !isAfterBlank && open?.kind === "paragraph" && open.lines.length <= 2) {
      Object.assign(open, { kind: "heading", level: underline.startsWith("=") ? 1 : 2 });
    } else {
      const apart: ReturnType<LineTest> = isInMath ? null : standsApart(line);
      const marked: Draft | null = isInMath ? null : markedDraft(line, open);
      if (open && !marked && !(apart && open.kind === "paragraph") && continues(open, line, isAfterBlank)) {
        open.lines.push(line);
      } else {
        open = marked ?? { kind: "paragraph", level: 0, lines: [line] };
        all.push(open);
        if (apart === "alone" && !marked) open = null;
      }
    }
    if (line.split("$$").length % 2 === 0) isInMath = !isInMath;
    isAfterBlank = false;
  }
  return all;
}

/** Scripts, styles and comments may span blank lines, and must reach the tokeniser in one block to be dropped. */
function joinHiddenLines(text: string): string {
  const parts = text.split(/^(?=<(?:script|style|svg|!--))/im);
  const joined = parts.map((part) => {
    const name = /^<(script|style|svg|!--)/i.exec(part)?.[1];
    const end = name === undefined ? -1 : part.search(new RegExp(name === "!--" ? "-->" : `</${name}`, "i"));
    return end === -1 ? part : part.slice(0, end).replaceAll("\n", " ") + part.slice(end);
  });
  return joined.join("");
}

function continues(open: Draft, line: string, isAfterBlank: boolean): boolean {
  if (open.kind === "item" || open.kind === "footnote") return !isAfterBlank || /^(?:\t| {2})/.test(line);
  return open.kind === "paragraph" && !isAfterBlank;
}

function markedDraft(line: string, open: Draft | null): Draft | null {
  const rest = (marker: RegExpExecArray): string[] => [line.slice(marker[0].length)];
  if (/^ {0,3}([-*_=])(?: ?\1){2,200}\s*$/.test(line)) return { kind: "rule", level: 0, lines: [] };
  const heading = /^ {0,3}(#{1,6})(?:[ \t]|$)/.exec(line);
  if (heading && !(line.startsWith(" ") && open?.kind === "item")) {
    return {
      kind: "heading",
      level: heading[1]?.length ?? 1,
      lines: [line.slice(heading[0].length).replace(/ #+$/, "")],
    };
  }
  const footnote = /^\[\^[\w.:-]{1,40}\]:/.exec(line);
  if (footnote) return { kind: "footnote", level: 0, lines: rest(footnote) };
  const item = /^([ \t]{0,40})(?:[-*+•]|\d{1,3}[.)])(?:[ \t]|$)/.exec(line);
  if (item) return { kind: "item", level: item[1]?.length ?? 0, lines: rest(item) };
  return /^\s*\|/.test(line) ? { kind: "row", level: 0, lines: [line] } : null;
}
