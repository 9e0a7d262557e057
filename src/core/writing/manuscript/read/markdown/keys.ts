import type { Link } from "../../../../markdown/links";
import { locateHeader } from "../../../../markdown/properties";
import type { Range } from "../../../../markdown/splice";
import { literalPattern, matchAt } from "../../../../text/patterns";
import { pandocKeys } from "../../../citing/citations";
import type { Citation } from "../../manuscript";
import { citeAt, isCiteCommand } from "../latex/citations";
import { TexSource } from "../latex/source";
import { type Group, SourceFile, indexFrom, rangeOf, rangesOf, trimmed } from "../scan";
import { locatorAt } from "./locators";

/** The labels of pandoc-crossref and Quarto. */
const CROSS_REFERENCE =
  /^(?:fig|tbl|tab|sec|eq|eqn|lst|thm|lem|cor|prp|cnj|def|exm|exr|sol|rem|alg|tip|nte|wrn|imp|cau)[:-]/i;
const BRACKETS = /\[[^[\]]{2,3000}\](?!\()/g;
const NOCITE = /^nocite[ \t]*:.*(?:\r?\n[ \t-].*){0,5000}/m;

/** A link is a word of its sentence, unless it looks like a work's key or stands in parentheses. */
export function linkGroup(file: SourceFile, text: string, link: Link): Group {
  const locator = locatorAt(text, link.to, false);
  const extract = link.subpath.startsWith("#^") ? link.subpath.slice(2).trim() : null;
  const citation = file.citation("wikilink", trimmed(file.text, link.targetRange), {
    key: link.target,
    extract,
    locator,
  });
  const to = locator?.to ?? link.to;
  const isKey = extract !== null || /\d{4}|(?:^|\/)@/.test(link.target);
  // A filed answer cites as "([[work]], [[place]])".
  const isEnclosed =
    /(?:\(|; ?|\]\] *, )$/.test(text.slice(Math.max(0, link.from - 30), link.from)) &&
    /^ *(?:[);]|, \[\[)/.test(text.slice(to, to + 30));
  const isWord =
    /^(?:['’]s| +\p{Ll})/u.test(text.slice(to, to + 4)) ||
    /\b(?:by|in|of|to|from|and|with|see) $/i.test(text.slice(Math.max(0, link.from - 6), link.from));
  return { from: link.from, to, citations: [citation], isNarrative: !isEnclosed && (!isKey || isWord) };
}

export function pandocGroups(file: SourceFile, text: string): Group[] {
  if (!text.includes("@")) return [];
  const examples = new Set(Array.from(text.matchAll(/^ {0,3}\(@([\w-]{1,60})\) /gm), ([, label]) => label));
  const brackets = rangesOf(text, BRACKETS);
  const groups: Group[] = [];
  for (const found of pandocKeys(text)) {
    const isAddress = /\w[./]$/.test(text.slice(Math.max(0, found.from - 2), found.from));
    if (isAddress || CROSS_REFERENCE.test(found.key) || examples.has(found.key) || found.key.includes("\n")) continue;
    const bracket = brackets[indexFrom(brackets, found.from) - 1];
    const last = groups.at(-1);
    if (bracket && found.to < bracket.to) {
      const citation = pandocCitation(file, found, { locator: locatorAt(text, found.to, true) });
      if (last?.from === bracket.from) last.citations.push(citation);
      else groups.push({ ...bracket, citations: [citation], isNarrative: false });
    } else {
      const suffix = matchAt(/( ?\[)[^[\]@^]{1,200}\](?![([])/y, text, found.to);
      const locator = locatorAt(text, found.to + (suffix?.[1]?.length ?? 0), suffix !== null);
      const to = suffix && locator ? rangeOf(suffix).to : (locator?.to ?? found.to);
      groups.push({ from: found.from, to, citations: [pandocCitation(file, found, { locator })], isNarrative: true });
    }
  }
  return groups;
}

function pandocCitation(
  file: SourceFile,
  { from, key }: Range & { key: string },
  details: Partial<Citation>,
): Citation {
  const start = from + (file.text[from + 1] === "{" ? 2 : 1);
  return file.citation("pandoc", { from: start, to: start + key.length }, details);
}

/** The works that the header's `nocite` lists. "*" stands for all, as in `\nocite{*}`. */
export function uncitedIn(file: SourceFile): Citation[] {
  const field = NOCITE.exec(file.text.slice(0, locateHeader(file.text)?.to ?? 0));
  if (!field) return [];
  const keys = [...pandocKeys(field[0]), ...rangesOf(field[0], /@\*/g).map((range) => ({ ...range, key: "*" }))];
  return keys.map((key) => pandocCitation(file, { ...key, from: field.index + key.from }, { isSilent: true }));
}

export function rawLatexGroups(file: SourceFile, text: string): Group[] {
  const commands = [...text.matchAll(/\\([a-zA-Z]+)\*?/g)].filter(([, name = ""]) => isCiteCommand(name));
  if (commands.length === 0) return [];
  // In Markdown a percent sign starts no comment.
  const tex = new TexSource(new SourceFile(file.path, text.replaceAll("%", " ")));
  return commands.flatMap((match) => {
    const group = citeAt(tex, match[1] ?? "", rangeOf(match));
    return group ? [{ ...group, citations: group.citations.map((each) => ({ ...each, ...file.spot(each) })) }] : [];
  });
}

export function prefixGroups(file: SourceFile, text: string, prefix: string): Group[] {
  if (prefix === "" || !text.includes(prefix)) return [];
  const escaped = literalPattern(prefix);
  const word = String.raw`[\p{L}\p{N}_]+(?:[.:+-][\p{L}\p{N}_]+)*`;
  const pattern = new RegExp(String.raw`(^|[^\p{L}\p{N}_/\\-])${escaped}(${word})(?:\ufdd0?#\^?(${word}))?`, "gu");
  return Array.from(text.matchAll(pattern), ({ 0: whole, 1: before = "", 2: key = "", 3: extract = null, index }) => {
    const from = index + before.length;
    const locator = locatorAt(text, index + whole.length, false);
    const to = locator?.to ?? index + whole.length;
    const range = { from: from + prefix.length, to: from + prefix.length + key.length };
    const citations = [file.citation("prefix", range, { extract, locator })];
    const isEnclosed = /^(?:\(\)|\[\])$/.test(before + text.charAt(to));
    return isEnclosed
      ? { from: from - 1, to: to + 1, citations, isNarrative: false }
      : { from, to, citations, isNarrative: true };
  });
}
