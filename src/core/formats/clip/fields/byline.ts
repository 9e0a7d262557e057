import { splitNames } from "../../../wiki/sources/people";
import { namesInstitution } from "../furniture";
import type { Block } from "../markup/blocks";
import { plainText } from "../markup/plain";
import { findTitle, letters, type Page } from "../page";
import { isName, MARKS, withoutMarks } from "./names";

export const LONGEST_BYLINE = 60_000;

const NOTE_MARK = /<sup>.{0,200}?<\/sup>|\$[^$\n]{0,200}\$|\[\^\w{1,9}\]/g;
const COLUMN_GAP = /&(?=\p{Lu})|\\And\b|\s{2,}|[\u2002\u2003]/u;
const RUN_IN_NOTE = /\b(?:Thanks|Affiliation|Email|Address|Note|Correspondence to): .*/;

/** Any two capitalised words look like a name, so a lone one counts only where a byline is expected. */
export function bylineNames({ outline, site, title }: Page): string[] {
  const blocks = outline.front.filter(({ text, source }) => text !== "" && source.length < LONGEST_BYLINE);
  const titleAt = blocks.findIndex(({ text }) => title !== null && letters(text.slice(0, 500)) === letters(title));
  const { isTypeset } = site;
  const names: string[] = [];
  for (const [offset, block] of blocks.slice(titleAt + 1, titleAt + 81).entries()) {
    const isUnderTitle = offset === 0 && (titleAt !== -1 || site.host === "");
    if (block.kind === "heading" && names.length > 0) break;
    if (block.kind === "row" || (block.kind === "heading" && !isUnderTitle)) continue;
    const found = namesInBlock(block, title, isTypeset && names.length === 0);
    const isMarked = /<sup>|^by |@|orcid|\/(?:people|profile|authors?)\//i.test(block.source);
    if (
      names.length === 0
        ? found.length > 1 || isUnderTitle || isMarked || isTypeset
        : isMarked || found.length > 1 || block.kind === "item"
    ) {
      if (found.length === 0 && names.length > 0 && !isTypeset) break;
      for (const name of found) names.push(name);
    } else if (names.length > 0 && !isTypeset) break;
  }
  return names;
}

/** LaTeX bylines part authors with `&` or a wide space, and put each one's affiliation and address on the lines below. */
function namesInBlock({ source }: Block, title: string | null, mayRunOn: boolean): string[] {
  if (/^(?:An? \S+ [^,]*$|<sup>|\$\{?\}?\^|\d(?!st ))/.test(source)) return [];
  const lines = source
    .replace(NOTE_MARK, ";")
    .replace(/^\[\s+/, "[")
    .replace(/\n\s{0,9}\]\(/g, "](")
    .split("\n");
  const names: string[] = [];
  let expectsName = true;
  for (const line of lines
    .map((text) => text.trim())
    .filter((text) => text !== "" && letters(text) !== letters(title ?? ""))) {
    const columns = line.split(COLUMN_GAP).map(readColumn);
    const areAllNames = columns.every(({ isWhole }) => isWhole);
    const count = columns.reduce((sum, column) => sum + column.names.length, 0);
    // One name alone on a line may be a company; several, or one with a mark after it, are people.
    const isList =
      areAllNames && (count > 2 || (columns.length > 1 && !line.includes("&")) || /[\p{L}.] ?;/u.test(line));
    for (const column of columns.slice(expectsName || isList ? 0 : 1))
      for (const name of column.names) names.push(name);
    if (names.length === 0) return mayRunOn ? nameBeforeAffiliation(plainText(line).replace(/^1st /, "")) : [];
    expectsName = areAllNames ? /(?:,| and)[ ;]*$/.test(line.slice(-12)) : /^\S+@\S+$/.test(line.slice(0, 200));
  }
  return names;
}

/** The names with which a column starts. A mark before the words, and not after them, makes them an affiliation. */
function readColumn(column: string): { names: string[]; isWhole: boolean } {
  if (/^; ?\p{L}/u.test(column)) return { names: [], isWhole: false };
  const text = plainText(column.replaceAll(") [", "); [")).replace(RUN_IN_NOTE, "");
  const pieces = splitNames(withoutMarks(text));
  const count = pieces.findIndex((piece) => !isName(piece));
  return { names: count === -1 ? pieces : pieces.slice(0, count), isWhole: count === -1 && pieces.length > 0 };
}

/** With nothing between names and affiliations, only the first name can be told apart. */
function nameBeforeAffiliation(line: string): string[] {
  const [, name = "", rest = ""] = /^(\S+(?: \p{Lu}\.)* \S+) (\S+ .*)/u.exec(line.slice(0, 300)) ?? [];
  return isName(name) && /^\p{Lu}|^\S+@/u.test(rest) && (namesInstitution(rest) || rest.includes("@")) ? [name] : [];
}

/** In text that has lost its line breaks, the byline runs on from the title, with affiliation numbers between the names. */
export function namesAfterTitle({ outline, title }: Page): string[] {
  const text = outline.blocks.find((block) => block.text.length > 300)?.text.slice(0, 3000) ?? "";
  const found = findTitle(text.slice(0, 600), title);
  if (!found || !/^ ?\p{Lu}[^,\d]{3,40}\d/u.test(text.slice(found.end))) return [];
  const pieces = text
    .slice(found.end)
    .replace(MARKS, ",")
    .split(/,| and ?(?=\p{Lu})/u)
    .map((piece) => piece.trim())
    .filter(Boolean);
  const count = pieces.findIndex((piece) => !isName(piece));
  return pieces.slice(0, Math.max(count, 0));
}
