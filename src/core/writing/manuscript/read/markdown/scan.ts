import { unescaped } from "../../../../markdown/inert";
import { type Link, findLinks, withoutLinks } from "../../../../markdown/links";
import { type Range, type Splice, applySplices, covers } from "../../../../markdown/splice";
import { commentsIn, structureOf } from "../../../../markdown/structure";
import { oneLine } from "../../../../text/lines";
import { extensionOf, folderOf, joinPath } from "../../../../text/paths";
import type { ManuscriptSyntax, ReferenceEntry } from "../../manuscript";
import type { Inclusion } from "../files";
import type { Group, Scan, SourceFile } from "../scan";
import { NIL, SOLID, filled, outermost, rangeOf, rangesOf, startingIn, trimmed, wordsOf } from "../scan";
import { authorYearGroups } from "./author-year";
import { blocksOf, footnoteBodies, footnotesOf, linesOf } from "./blocks";
import { numberGroups, referenceItems } from "./entries";
import { linkGroup, pandocGroups, prefixGroups, rawLatexGroups, uncitedIn } from "./keys";

/** The path of the chapter that `![[target]]` embeds in the file `from`, or null when it is no part of the text. */
export type ResolveEmbed = (target: string, from: string) => string | null;

export const MATHEMATICS = /\\[\\$]|\$\$[^$]{1,4000}\$\$|\$[^\s$](?:[^$\n]{0,500}[^\s$\\])?\$(?!\d)/g;
const TAG =
  /<\/?(?:a|b|i|u|s|p|q|em|strong|span|div|mark|su[bp]|small|cite|br|img|font|center|ins|del|figure|figcaption|iframe|table|t[dhr])(?:\s[^<>]{0,1000})?\/?>/;
/** Tags, images, attributes, block ids, the definitions of links and Quarto's shortcodes. */
const UNPRINTED = new RegExp(
  [
    TAG,
    /!\[\]\([^()\n]{0,2000}\)/,
    /\{[#.][\w-][^{}\n]{0,300}\}/,
    /(?:^| )\^[\w-]{1,60}(?=\r?$)/,
    /^ {0,3}\[[^\]^\n][^\]\n]{0,100}\]: +<?(?:https?:|[./#])\S*(?: +["'(].*)?$/,
    /\{\{<[^<>\n]{0,500}>\}\}/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gm",
);
const WEB_LINK =
  /(!?\[)((?:[^[\]]|\[[^[\]]{0,200}\]){0,600})\]\((?:[^\s()]|\([^\s()]{0,200}\)){1,2000}(?: "[^"\n]{0,300}")?\)/g;
const ADDRESS = /\b(?:https?:\/\/|www\.|mailto:)[^\s<>"”\])]*[^\s<>"”’'\]).,;:!?]/g;
const EMPHASIS = /\\[*_]|\*+|==|~~|\b_+|_\b|\\(?=["'])/g;
const QUARTO_INCLUDE = /\{\{< *include +"?([^\s"<>]{1,300})"? *>\}\}/g;

export function scanMarkdown(
  file: SourceFile,
  syntax: ManuscriptSyntax,
  resolveEmbed?: ResolveEmbed,
): { content: Scan; inclusions: Inclusion[] } {
  const { hidden, solid } = unreadIn(file);
  const visible = filled(filled(file.text, solid, SOLID), hidden, NIL);
  const links = findLinks(file.text).filter(({ from, target }) => target !== "" && visible[from] === file.text[from]);
  const inclusions = inclusionsOf(file, visible, links, resolveEmbed);
  const chapters = new Set(inclusions.map(({ from }) => from));
  const lines = linesOf(visible);
  const { cuts, quoted, marks } = blocksOf(lines);
  const { footnotes, labels } = footnotesOf(visible);
  const notes = links.filter((link) => !chapters.has(link.from) && namesNote(link));
  const embeds = links.filter(({ embed }) => embed);
  const gone = [...hidden, ...marks, ...labels, ...rangesOf(visible, UNPRINTED), ...embeds];

  // Each syntax is read from what the ones before have left, so that no label or key is read twice.
  let rest = filled(filled(visible, links, SOLID), gone, NIL);
  rest = filled(rest, linkSyntax(rest), NIL);
  rest = filled(rest, rangesOf(rest, ADDRESS), SOLID);
  const keyed = notes.map((link) => linkGroup(file, visible, link));
  for (const read of [rawLatexGroups, pandocGroups, prefixGroups]) {
    const found = read(file, rest, syntax.citePrefix);
    for (const group of found) keyed.push(group);
    rest = filled(rest, found, SOLID);
  }

  const whole = filled(file.text, gone, NIL);
  const bodies = outermost(footnotes.map(({ body }) => body));
  const items = referenceItems(lines, syntax.referencesHeading, bodies);
  const ordered = outermost(keyed);
  const numbered = new Map<number, ReferenceEntry>();
  const entries = items.flatMap((item) => {
    const words = trimmed(whole, item);
    // An item that is a link or a key cites its work, and there is nothing to tie.
    if (startingIn(ordered, item)[0]?.from === words.from && item.number === null) return [];
    const entry = { ...file.spot(words), key: null, text: wordsOf(whole.slice(words.from, words.to), plain) };
    if (item.number !== null) numbered.set(item.number, numbered.get(item.number) ?? entry);
    return entry.text === "" ? [] : [entry];
  });
  const list = items.map(({ start, to }) => ({ from: start, to }));
  const texMarks = texMarksIn(rest);
  const prose = filled(applySplices(rest, texMarks), list, NIL).replace(EMPHASIS, (mark) =>
    /^\\./.test(mark) ? mark : NIL.repeat(mark.length),
  );
  const isListed = (group: Group): boolean =>
    covers(items, group.from) || group.citations.some(({ isSilent }) => isSilent);
  const silent = keyed
    .filter(isListed)
    .flatMap(({ citations }) => citations.map((each) => ({ ...each, isSilent: true })));
  const groups = [
    ...keyed.filter((group) => !isListed(group)),
    ...authorYearGroups(file, prose),
    ...numberGroups(file, prose, numbered),
  ];
  const wording = filled(
    applySplices(whole, texMarks),
    [...list, ...keyed.filter((group) => !group.isNarrative || isListed(group))],
    NIL,
  );
  for (const { from, to } of [...bodies.filter(({ from }) => file.text[from - 1] === ":"), ...inclusions])
    cuts.push(from, to);
  const listed = [...uncitedIn(file), ...silent];
  return {
    content: { wording, prose, plain, cuts, groups, listed, quoted, footnotes, entries, faults: [] },
    inclusions,
  };
}

/** The header, comments and blocks of code are hidden. Code within a line and mathematics are words, but not read. */
function unreadIn({ path, text }: SourceFile): { hidden: Range[]; solid: Range[] } {
  const { bodyStart, code } = structureOf(text);
  const footnotes = text.includes("[^") ? footnoteBodies(text) : [];
  const hidden = [{ from: 0, to: bodyStart }];
  const solid: Range[] = [];
  for (const range of code) {
    const written = text.slice(range.from, range.to);
    if (/^(?:```|~~~)/.test(written) && written.includes("\n")) hidden.push(range);
    // Two quotations in TeX's marks look like code from one opening mark to the next.
    else if (written.startsWith("`")) solid.push(...(/^``[^`]*''[^`]*``$/.test(written) ? [] : [range]));
    else if (extensionOf(path) !== "txt" && !covers(footnotes, range.from)) hidden.push(range);
  }
  const prose = filled(text, [...hidden, ...solid], SOLID);
  const comments = commentsIn(prose);
  const formulas = rangesOf(filled(prose, comments, NIL), MATHEMATICS).filter(({ from }) => text[from] === "$");
  return { hidden: [...hidden, ...comments], solid: [...solid, ...formulas] };
}

/** Every wikilink, and a Markdown link to a note or a paper. An embedded picture is neither. */
function namesNote({ syntax, embed, target }: Link): boolean {
  const isMedia = /^(?:png|jpe?g|gif|svg|webp|bmp|avif|tiff?|eps|mp[34]|wav|webm|mov)$/.test(extensionOf(target));
  return syntax === "wikilink" ? !(embed && isMedia) : !embed && /^(?:md|pdf|)$/.test(extensionOf(target));
}

function texMarksIn(text: string): Splice[] {
  return rangesOf(text, /``[^`]{1,3000}?''/g).flatMap(({ from, to }) => [
    { from, to: from + 2, insert: `“${NIL}` },
    { from: to - 2, to, insert: `”${NIL}` },
  ]);
}

/** What a link to the web has besides its label. */
function linkSyntax(text: string): Range[] {
  if (!text.includes("](")) return [];
  return [...text.matchAll(WEB_LINK)].flatMap((match) => {
    const { from, to } = rangeOf(match);
    const label = from + (match[1]?.length ?? 0);
    return [
      { from, to: label },
      { from: label + (match[2]?.length ?? 0), to },
    ];
  });
}

function inclusionsOf(file: SourceFile, visible: string, links: Link[], resolveEmbed?: ResolveEmbed): Inclusion[] {
  const embedded = links.flatMap(({ from, to, embed, subpath, target }) => {
    const path = embed && subpath === "" ? resolveEmbed?.(target, file.path) : null;
    return path ? [{ from, to, name: target, paths: [path] }] : [];
  });
  const included = Array.from(visible.matchAll(QUARTO_INCLUDE), (match) => {
    const name = match[1] ?? "";
    return { ...rangeOf(match), name, paths: [joinPath(folderOf(file.path), name)] };
  });
  return outermost([...embedded, ...included]);
}

function plain(written: string): string {
  const words = withoutLinks(written)
    .replace(/\\`|`+/g, (mark) => (mark === "\\`" ? mark : ""))
    .replace(/(^|[^\p{L}\p{N}\\_])_{1,3}(?=[^\s_])([^_]{0,1000}[^\s_\\])_{1,3}(?![\p{L}\p{N}])/gu, "$1$2")
    .replace(/\\(?=\r?\n| )/g, "");
  return oneLine(unescaped(words));
}
