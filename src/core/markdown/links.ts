import { folderOf, relativePath } from "../text/paths";
import { visibleLine } from "./inert";
import { locateHeader } from "./properties";
import { type Range, covers } from "./splice";
import { visibleText } from "./structure";
import { decodedPath, twinAt, withoutTwins } from "./twins";

export interface Link extends Range {
  /** The path or name, as written but decoded. Empty for a link within the page. */
  target: string;
  /** "#heading", "#^block" or "#page=4"; empty when there is none. */
  subpath: string;
  label: string | null;
  embed: boolean;
  syntax: "wikilink" | "markdown";
  /** Where the target is written, for rewriting it. */
  targetRange: Range;
  inProperties: boolean;
  /** For a dual link, whose range takes in its twin: where that starts, and where its path is written. */
  twin?: Range & { start: number };
}

const WIKILINK = /(!?)\[\[([^[\]\n|#]*?)(#[^[\]\n|]*?)?(?:\\?\|([^\n]{0,500}?))?\]\]/g;
const MARKDOWN_LINK =
  /(!?)\[([^[\]\n]{0,500})\]\((?:<([^<>\n#]+)(#[^<>\n]*)?>|([^\s()<#]+)(#[^\s()]*)?)(?: "[^"\n]*")?\)/g;
const QUOTED = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?/g;
const INLINE_MATHEMATICS = /\$\$[^$]{1,4000}\$\$|\$[^\s$](?:[^$\n]{0,500}[^\s$\\])?\$(?!\d)/g;

/** Links to files of the vault, in the properties and the body, but not in code, comments or mathematics. */
export function findLinks(text: string): Link[] {
  const header = locateHeader(text);
  const properties = header ? linkableProperties(text.slice(0, header.to)) : "";
  const body = visibleText(text)
    .replace(/\\[[\\$]/g, spaces)
    .replace(INLINE_MATHEMATICS, spaces);
  const written = wikilinks(body, false);
  const others = markdownLinks(body).filter(({ from }) => !covers(written, from));
  const links = [...wikilinks(properties, true), ...written, ...others];
  return links.sort((a, b) => a.from - b.from);
}

/** The target of a value such as "[[page|label]]", or the value itself when it is no link. */
export function targetOf(value: string): string {
  return value.startsWith("[[") ? (wikilinks(value, true)[0]?.target ?? value) : value;
}

/** How a page refers to a file: relative, so that it is unambiguous and survives moving the wiki. */
export function linkTarget(fromPage: string, to: string): string {
  const path = relativePath(folderOf(fromPage), to).replace(/\.md$/, "");
  return path.startsWith("../") ? path : `./${path}`;
}

export function wikilink(fromPage: string, to: string, label?: string, subpath = ""): string {
  const shown = label === undefined ? "" : `|${linkLabel(label)}`;
  return `[[${linkTarget(fromPage, to)}${subpath}${shown}]]`;
}

/** Whether a link can hold this path. */
export function isLinkable(path: string): boolean {
  return !/[#|[\]^]/.test(path);
}

/** As `isLinkable`, for a path that nobody vouches for: it must not open HTML or code either. */
export function isSafelyLinkable(path: string): boolean {
  return isLinkable(path) && !/[<`\p{Cc}]/u.test(path);
}

/** A label is shown as it stands and knows no escapes, so marks that would act are swapped for look-alikes. */
export function linkLabel(text: string): string {
  const lookAlikes: Record<string, string> = { "[": "(", "]": ")", "|": "∣", "<": "‹", "`": "'", "\\": "∖", $: "" };
  return visibleLine(text.replace(/[[\]|<`\\$]/g, (mark) => lookAlikes[mark] ?? "").replace(/%(?=%)|:(?=:)/g, "$& "));
}

/** A pipe ends a table cell even inside a link. */
export function tableCell(markdown: string): string {
  return markdown.replace(/\\?\|/g, "\\|");
}

/** Each link replaced by the words that a reader sees. */
export function withoutLinks(markdown: string): string {
  return withoutTwins(markdown)
    .replace(WIKILINK, (_, _embed, target: string, _subpath, label?: string) => label ?? target.replace(/.*\//, ""))
    .replace(/(^|[^\\])!?\[([^[\]\n]{0,500})\]\([^\s()]*(?:\([^\s()]*\)[^\s()]*)*\)/g, "$1$2");
}

/** Obsidian takes a property for a link only when that is all it holds, so "The [[7,1,3]] code" is a plain title. */
function linkableProperties(header: string): string {
  return header
    .replace(/^[ \t]*#.*/gm, spaces)
    .replace(QUOTED, (quoted) => (quoted.startsWith('"[[') && quoted.endsWith(']]"') ? quoted : spaces(quoted)));
}

function wikilinks(text: string, inProperties: boolean): Link[] {
  return [...text.matchAll(WIKILINK)].map(({ 0: whole, 1: bang = "", 2: target = "", 3: subpath, 4: label, index }) => {
    const from = index + bang.length + 2;
    const start = index + whole.length;
    const twin = twinAt(text, start, { target, label });
    return {
      ...(twin && { twin: { start, from: twin.from, to: twin.to } }),
      from: index,
      to: twin?.end ?? start,
      target: target.trim(),
      subpath: subpath ?? "",
      label: label ?? null,
      embed: bang === "!",
      syntax: "wikilink",
      targetRange: { from, to: from + target.length },
      inProperties,
    };
  });
}

function markdownLinks(text: string): Link[] {
  return [...text.matchAll(MARKDOWN_LINK)].flatMap((match): Link[] => {
    const [whole, bang = "", label = "", bracketed, bracketedSubpath, bare = "", bareSubpath] = match;
    const written = bracketed ?? bare;
    if (/^([a-z][a-z0-9+.-]*:|\/\/)/i.test(written)) return [];
    const from = match.index + bang.length + label.length + (bracketed === undefined ? 3 : 4);
    return [
      {
        from: match.index,
        to: match.index + whole.length,
        target: decodedPath(written),
        subpath: decodedPath(bracketedSubpath ?? bareSubpath ?? ""),
        label,
        embed: bang === "!",
        syntax: "markdown",
        targetRange: { from, to: from + written.length },
        inProperties: false,
      },
    ];
  });
}

function spaces(text: string): string {
  return text.replace(/[^\n]/g, " ");
}
