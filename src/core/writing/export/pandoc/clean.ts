import { findSection } from "../../../markdown/sections";
import { type Range, type Splice, applySplices, covers } from "../../../markdown/splice";
import { commentsIn, blanked, outsideCode, structureOf } from "../../../markdown/structure";
import { lineStart, nextLineStart } from "../../../text/lines";
import { recordFence } from "../../../wiki/record";
import { MATHEMATICS } from "../../manuscript/read/markdown/scan";
import { SOLID, filled, rangesOf } from "../../manuscript/read/scan";

// Each takes a body that starts with a line break, so that an opening rule is never read as properties.

const CALLOUT = /^([ \t]*(?:[-*+] +)?(?:> ?)+)\[!([\w-]+)[^\]\n]*\][+-]? *(.*)$/gm;
const BLOCK_ID = /(?:^|[ \t])\^[A-Za-z\d-]+[ \t]*$/gm;
const HIGHLIGHT = /(^|[^\\=])==(?=[^\s=])((?:[^=\n]|=[^=\n])*[^\s=\\])==/g;
const ITEM = /^\s*(?:[-*+]|\d+[.)])\s/;

/** The text with code and mathematics filled in, so that no pattern finds anything there. */
export function proseOf(text: string): string {
  const prose = filled(text, structureOf(text).code, SOLID);
  return filled(
    prose,
    rangesOf(prose, MATHEMATICS).filter(({ from }) => text[from] === "$"),
    SOLID,
  );
}

/** Without the record, comments and AUTO markers. One that has its lines to itself takes them along. */
export function withoutBookkeeping(text: string): string {
  const fence = recordFence(text);
  const hidden = [...commentsIn(outsideCode(text)), ...(fence ? [fence] : [])];
  const rest = blanked(text, hidden);
  const splices = hidden
    .sort((a, b) => a.from - b.from)
    .reduce<Splice[]>((all, { from, to }) => {
      const line = { from: lineStart(text, from), to: nextLineStart(text, to - 1) };
      const isAlone = /^[\s>]*$/.test(rest.slice(line.from, line.to));
      const range = isAlone
        ? line
        : { from: from - Number(/^ [ .,;\n]$/.test(text.charAt(from - 1) + text.charAt(to))), to };
      const start = Math.max(range.from, all.at(-1)?.to ?? 0);
      // A marker parts what stands before it from what follows.
      const isMarker = isAlone && /^<!--\s*AUTO/.test(text.slice(from, to));
      if (start < range.to)
        all.push({ from: start, to: range.to, insert: isMarker ? `${text.slice(line.from, from).trimEnd()}\n` : "" });
      return all;
    }, []);
  return applySplices(text, splices);
}

/** Pandoc's list of what is cited takes the place of an output's own. Lines that the writer added there stay. */
export function referenceSplices(text: string): Splice[] {
  const section = findSection(text, ["References"]);
  const rows = rangesOf(text, /^- .* → \[\[.*\n/gm).filter(({ from }) => section && covers([section], from));
  return rows.map((row, index) => ({ ...row, insert: index === 0 ? "::: {#refs}\n:::\n\n" : "" }));
}

/** Callouts become quotations under a bold title, and block ids and the marks of highlights go. */
export function withoutObsidianMarks(text: string): string {
  const titled = replacing(text, CALLOUT, ({ 0: whole, 1: prefix = "", 2: kind = "", 3: written = "", index }) => {
    const title = text.slice(index + whole.length - written.length, index + whole.length).trim();
    const words =
      title || (/^(?:quote|cite)$/i.test(kind) ? "" : kind.charAt(0).toUpperCase() + kind.slice(1).toLowerCase());
    const heading =
      words === "" ? "" : `${words.includes("**") ? words : `**${words}**`}\n${prefix.replace(/[-*+]/, " ")}`;
    return [{ from: index, to: index + whole.length, insert: (prefix + heading).trimEnd() }];
  });
  const bare = replacing(titled, BLOCK_ID, ({ 0: id, index }) => [{ from: index, to: index + id.length, insert: "" }]);
  // Outside HTML the tag is dropped, and the words around it would run together.
  const spaced = replacing(bare, /\S<br ?\/?>/g, ({ index }) => [{ from: index + 1, to: index + 1, insert: " " }]);
  return replacing(spaced, HIGHLIGHT, ({ 0: whole, 1: before = "", index }) =>
    [index + before.length, index + whole.length - 2].map((from) => ({ from, to: from + 2, insert: "" })),
  );
}

/** Pandoc reads "@name" as a citation and "a^b^" as a superscript, which Obsidian does not. */
export function withInertRanges(text: string, ranges: readonly Range[], isKey: (at: number) => boolean): string {
  const marks = /\\.|\[\[[^[\]\n]*\]\]|\]\([^\s()]*\)|https?:\S+|\[\^|\^\[|\^[\w-]+$|[\p{L}\p{N}]@|@|\^/gmu;
  return replacing(text, marks, ({ 0: mark, index }) =>
    mark.length === 1 && covers(ranges, index) && !(mark === "@" && isKey(index))
      ? [{ from: index, to: index, insert: "\\" }]
      : [],
  );
}

/** Pandoc needs a blank line before a heading, a list, a table or a quotation, and never more than one. */
export function respaced(text: string): string {
  const [lines, masks] = [text.split("\n"), proseOf(text).split("\n")];
  const { code } = structureOf(text);
  const kept: string[] = [];
  let [offset, isInList] = [0, false];
  for (const [index, line] of lines.entries()) {
    const [, quote = "", rest = ""] = /^((?:> ?)*)(.*)/s.exec(masks[index] ?? "") ?? [];
    const [, lastQuote = "", last = ""] = /^((?:> ?)*)(.*)/s.exec(kept.at(-1) ?? "") ?? [];
    const isCode = covers(code, offset - 1);
    offset += line.length + 1;
    const opens =
      /^#{1,6} /.test(rest) ||
      (quote !== "" && lastQuote === "") ||
      (ITEM.test(rest) && !isInList) ||
      (rest.startsWith("|") && !last.startsWith("|"));
    if (!isCode && opens && last.trim() !== "") kept.push(lastQuote.trimEnd());
    if (rest.trim() !== "") isInList = ITEM.test(rest) || (isInList && (/^\s/.test(rest) || last.trim() !== ""));
    if (isCode || line.trim() !== "" || (kept.at(-1) ?? "").trim() !== "") kept.push(line);
  }
  return kept.join("\n").trimEnd();
}

function replacing(text: string, pattern: RegExp, splicesOf: (match: RegExpExecArray) => Splice[]): string {
  return applySplices(text, [...proseOf(text).matchAll(pattern)].flatMap(splicesOf));
}
