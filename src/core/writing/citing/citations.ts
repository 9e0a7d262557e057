import { respeltKeys } from "../../formats/writers/bibtex-keys";
import { findLinks } from "../../markdown/links";
import { type Range, covers } from "../../markdown/splice";
import { structureOf } from "../../markdown/structure";
import { Refusal } from "../../refusal";
import { memoised, unique } from "../../text/collections";
import { lineStart, nextLineStart } from "../../text/lines";
import { stemOf } from "../../text/paths";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";

export type CitationSyntax = "pandoc" | "latex";

/** A key being typed. Offsets are within its line, and the range is what a chosen key replaces. */
interface OpenCitation extends Range {
  syntax: CitationSyntax;
  query: string;
}

/** Pandoc allows single marks of punctuation inside a key, and needs braces around anything else. */
const BARE_KEY = /[\p{L}\p{N}_]+(?:[:.#$%&+?<>~/-][\p{L}\p{N}_]+)*/u.source;
const IS_BARE_KEY = new RegExp(`^${BARE_KEY}$`, "u");
export const CITE_NAME = /[a-zA-Z]{0,12}[cC]ite[a-zA-Z]{0,12}/.source;
/** \cite, \citep, \parencite*, \Textcite[see][4] and their kin, up to the opening brace. */
const CITE_COMMAND = String.raw`\\${CITE_NAME}\*?(?:\[[^[\]]*\]){0,2}\{`;

const OPEN_PANDOC = /(?:^|[^[\\])\[(?:[^[\]]*[\s;])?-?@(\{[^[\]{};@]*|[^[\]{};,@]*)$/;
const OPEN_LATEX = new RegExp(`${CITE_COMMAND}(?:[^{}]*,)? *([^{},]*)$`);
const REST_OF_KEY = {
  bare: new RegExp(`^[:.#$%&+?<>~/-]?${BARE_KEY}`, "u"),
  braced: /^[^\s{}]*\}/,
  latex: /^[^\s{},]*(?=[^{}]*\})/,
};
const PANDOC_KEY = new RegExp(`(^|[^\\p{L}\\p{N}\\\\])@(?:\\{([^{}]+)\\}|(${BARE_KEY}))`, "gu");
const LATEX_CITATION = new RegExp(`${CITE_COMMAND}([^{}]*)\\}`, "g");
/** No citation is longer. It keeps the patterns quick on a line that is a whole chapter. */
const REACH = 600;

const respellingsOf = memoised((wiki: Wiki) =>
  respeltKeys(
    wiki.sources.map(({ key }) => key),
    "bibtex",
  ),
);

/** The key as the wiki's .bib file has it, which differs only where BibTeX cannot take a character. */
export function citedKey(wiki: Wiki, { key }: Source): string {
  return respellingsOf(wiki).get(key) ?? key;
}

export function citationOf(key: string, syntax: CitationSyntax): string {
  return syntax === "pandoc" ? `[@${writtenKey(key, syntax)}]` : `\\cite{${key}}`;
}

export function writtenKey(key: string, syntax: CitationSyntax): string {
  return syntax === "latex" || IS_BARE_KEY.test(key) ? key : `{${key}}`;
}

/** Asked at every keystroke. */
export function openCitationAt(line: string, cursor: number): OpenCitation | null {
  const before = line.slice(Math.max(0, cursor - REACH), cursor);
  const pandoc = before.includes("@") ? OPEN_PANDOC.exec(before)?.[1] : undefined;
  const typed = pandoc ?? (before.includes("ite") ? OPEN_LATEX.exec(before)?.[1] : undefined);
  if (typed === undefined || /^\s/.test(typed)) return null;
  const after = line.slice(cursor, cursor + REACH);
  const kind = pandoc === undefined ? "latex" : typed.startsWith("{") ? "braced" : "bare";
  // In a bracket that is not closed, what follows the cursor is the sentence and not the key.
  const rest = kind === "bare" && !/^[^[\]]*\]/.test(after) ? "" : (REST_OF_KEY[kind].exec(after)?.[0] ?? "");
  return {
    syntax: pandoc === undefined ? "latex" : "pandoc",
    query: typed.replace(/^\{/, ""),
    from: cursor - typed.length,
    to: cursor + rest.length,
  };
}

/** What replaces the typed words, and where the cursor goes: past the bracket when the citation ends there. */
export function completion(line: string, open: OpenCitation, key: string): { insert: string; cursor: number } {
  const [closing, closed] = open.syntax === "pandoc" ? ["]", /^[^[\]]*\]/] : ["}", /^[^{}]*\}/];
  const after = line.slice(open.to, open.to + REACH);
  const insert = writtenKey(key, open.syntax) + (closed.test(after) ? "" : closing);
  return { insert, cursor: open.from + insert.length + (after.startsWith(closing) ? 1 : 0) };
}

/** Parsing a long note at each keystroke would be felt, and of what precedes a paragraph only the fences matter. */
export function isInCode(text: string, offset: number): boolean {
  let start = lineStart(text, offset);
  const opensParagraph = (at: number): boolean => text[at - 2] === "\n" && /\S/.test(text.charAt(at));
  while (start > 0 && !opensParagraph(start)) start = lineStart(text, start - 1);
  const fences = text
    .slice(0, start)
    .split("\n")
    .filter((line) => /```|~~~/.test(line));
  const before = `${fences.join("\n\n")}\n\n`;
  const { code } = structureOf(before + text.slice(start, nextLineStart(text, offset)));
  return covers(code, before.length + offset - start - 1);
}

/**
 * The works that the link or citation at an offset names: one when the cursor is on a key, and all of a group when it
 * is elsewhere in the group. `path` is the note's, from the wiki's folder.
 */
export function worksAt(wiki: Wiki, path: string, text: string, offset: number): Source[] {
  const start = lineStart(text, offset);
  const line = text.slice(start, nextLineStart(text, offset));
  const cursor = offset - start;
  const link = findLinks(withoutIndent(line)).find((range) => touches(range, cursor));
  if (link) {
    const source = wiki.sourceNamed(link.target, path) ?? workOfFile(wiki, wiki.links.resolve(link.target, path));
    const linked = source ?? wiki.source(stemOf(link.target).replace(/^@/, ""));
    return linked ? [linked] : [];
  }
  const keys = keysAt(line, cursor);
  const works = keys.flatMap((written) => {
    const key = [...respellingsOf(wiki)].find(([, spelling]) => spelling === written)?.[0] ?? written;
    return wiki.source(key) ?? wiki.withIdentifier(`key:${key}`);
  });
  if (keys.length > 0 && works.length === 0)
    throw new Refusal(`No work has the key "${keys[0]}". Check its spelling, or ingest the paper.`);
  return unique(works);
}

/** Read alone, a line of a nested list would be code. Offsets are kept. */
function withoutIndent(line: string): string {
  return line.replace(/^[ \t>]+/, (indent) => "x".repeat(indent.length));
}

/** The work whose page or kept copy a file is. */
export function workOfFile(wiki: Wiki, file: string | null): Source | null {
  if (file === null || wiki.pages.has(file) || !wiki.files.has(file)) return wiki.sourceAt(file);
  return wiki.everySource.find((source) => wiki.copiesOf(source).some(({ path }) => path === file)) ?? null;
}

/** Every key that a text cites, in either syntax. */
export function keysCitedIn(text: string): string[] {
  return unique(citedKeys(text).map(({ key }) => key));
}

export function citedKeys(text: string): Key[] {
  return [...pandocKeys(text), ...[...text.matchAll(LATEX_CITATION)].flatMap(latexKeys)];
}

type Key = Range & { key: string };

function keysAt(line: string, cursor: number): string[] {
  const latex = [...line.matchAll(LATEX_CITATION)].find((match) => touches(rangeOf(match), cursor));
  const keys = latex ? latexKeys(latex) : pandocKeys(line);
  const under = keys.find((range) => touches(range, cursor));
  if (under) return [under.key];
  const group = latex ?? [...line.matchAll(/\[[^[\]]*\]/g)].find((match) => touches(rangeOf(match), cursor));
  return group ? keys.filter(({ from }) => touches(rangeOf(group), from)).map(({ key }) => key) : [];
}

function latexKeys(citation: RegExpExecArray): Key[] {
  const list = citation[1] ?? "";
  const start = rangeOf(citation).to - 1 - list.length;
  return [...list.matchAll(/[^\s,]+/g)].map(({ 0: key, index }) => {
    return { key, from: start + index, to: start + index + key.length };
  });
}

export function pandocKeys(line: string): Key[] {
  return [...line.matchAll(PANDOC_KEY)].map(({ 0: whole, 1: before = "", 2: braced, 3: bare = "", index }) => {
    return { key: braced ?? bare, from: index + before.length, to: index + whole.length };
  });
}

function rangeOf({ 0: whole, index }: RegExpExecArray): Range {
  return { from: index, to: index + whole.length };
}

function touches({ from, to }: Range, cursor: number): boolean {
  return from <= cursor && cursor <= to;
}
