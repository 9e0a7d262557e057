import { decodePercents } from "../../../text/identifiers";
import { flatten } from "./plain";
import type { Fence } from "./segments";
import { allTokens, type Group, inSmallCharacters, type Token } from "./token";

/**
 * A zero-width space. Code cannot be escaped, and Obsidian's two parsers do not always agree on where code ends, so
 * whatever would be live outside code is broken up inside it too.
 */
const GAP = "\u200b";

/** Fences that are only highlighted. Any other name may be one that a plugin runs. */
const HIGHLIGHTED = new Set(
  "bash bibtex c cpp csharp css diff fortran go haskell java javascript js json julia kotlin matlab py python r ruby rust scala sh shell sql swift toml ts typescript xml yaml".split(
    " ",
  ),
);

/** Where a local image now is, or undefined when it was not kept. */
type ImageFinder = (target: string) => string | undefined;

export function inertFence({ prefix, language, lines }: Fence): string {
  const margin = prefix.replace(/[^\t>]/g, " ");
  const code = lines.map((line) => margin + inertCode(line));
  return [`${prefix}\`\`\`${HIGHLIGHTED.has(language) ? language : "text"}`, ...code, `${margin}\`\`\``].join("\n");
}

/** Tokens as Markdown that shows the same and runs, fetches, links and tags nothing. */
export function inertText(tokens: Token[], findImage: ImageFinder): string {
  return (
    write(tokens, findImage, false)
      // These can form where a dropped element stood between their halves. Templater also reads rendered text.
      .replace(/%(?=%)|(?:<|&lt;)(?=\\?%)/g, `$&${GAP}`)
      .replace(/(`\s{0,99})(?=\\?\$?=)/g, `$1${GAP}`)
      .replace(/^((?:> ?){1,9})\\\[!([a-z]+)\\\](?=[-+ ]|$)/gim, "$1[!$2]")
  );
}

function write(tokens: Token[], findImage: ImageFinder, isOneLine: boolean): string {
  const parts: string[] = [];
  let isInTableRow = false;
  for (const token of mergeMarkup(tokens)) {
    const next = token.kind === "break" && isInTableRow ? " " : piece(token, findImage, isOneLine);
    if (next === "") continue;
    if (parts.length === 0 || next.includes("\n")) isInTableRow = /^\s*\|/.test(next.slice(next.lastIndexOf("\n") + 1));
    const previous = parts.at(-1) ?? "";
    const isScript = token.kind === "sub" || token.kind === "sup";
    if (isScript && /\S $/.test(previous.slice(-2))) parts[parts.length - 1] = previous.slice(0, -1);
    // A word joiner says that the space before a script is the author's.
    if (isScript && previous.endsWith(" \u2060")) parts[parts.length - 1] = previous.slice(0, -1);
    const spaced = isScript && /[(\u2060]$/.test(previous.slice(-1)) ? next.trimStart() : next;
    parts.push(wouldFuse(parts.at(-1) ?? "", spaced) ? GAP + spaced : spaced);
  }
  const text = parts.join("");
  return isOneLine ? text.replace(/\s+/g, " ").trim() : text;
}

function mergeMarkup(tokens: Token[]): Token[] {
  const merged: Token[] = [];
  for (const token of tokens) {
    const last = merged.at(-1);
    if (token.kind === "markup" && last?.kind === "markup") last.text += token.text;
    else merged.push(token.kind === "markup" ? { ...token } : token);
  }
  return merged;
}

/** Whether two harmless pieces would make something else side by side, as `!` and a link make an image. */
function wouldFuse(previous: string, next: string): boolean {
  return /^(?:[![^]\[|\]\(|``|\$[$\d]|~~|<\S|::)/.test(previous.slice(-1) + next.charAt(0));
}

function piece(token: Token, findImage: ImageFinder, isOneLine: boolean): string {
  switch (token.kind) {
    case "markup":
      return escapeMarkup(token.text);
    case "literal":
      return escapeLiteral(token.text);
    case "code":
      return `\`${inertCode(token.text.replaceAll("`", "ˋ"))}\``;
    case "math":
      return `$${inertMath(token.text)}$`;
    case "display-math":
      return isOneLine ? `$${inertMath(token.text.trim())}$` : `$$${inertMath(token.text)}$$`;
    case "footnote":
      return `[^${token.text}]`;
    case "break":
      return token.text;
    case "image":
      return image(token.text, token.target, findImage);
    default:
      return group(token, findImage, isOneLine);
  }
}

function group(token: Group, findImage: ImageFinder, isOneLine: boolean): string {
  if (token.kind === "link") return link(token, findImage);
  if (token.kind === "table" && !isOneLine) return table(token, findImage);
  const inner = write(token.children, findImage, true);
  if (inner === "") return "";
  if (token.kind === "sub" || token.kind === "sup") return script(token.kind, flatten(token.children), inner);
  return token.kind === "emphasis" ? `*${inner}*` : token.kind === "strong" ? `**${inner}**` : `${inner} `;
}

function script(kind: "sub" | "sup", text: string, markdown: string): string {
  if (markdown.includes("[")) return ` ${markdown}`;
  const small = inSmallCharacters(kind, text);
  if (small !== null) return escapeLiteral(small);
  if (/^[\p{L}\p{N} ,.+−–/()′'-]+$/u.test(text)) return `$${kind === "sub" ? "_" : "^"}{\\text{${text}}}$`;
  return `${kind === "sub" ? "\\_" : "^"}(${markdown})`;
}

function link({ children, target }: Group, findImage: ImageFinder): string {
  const inside = Array.from(allTokens(children));
  const address = webAddress(target);
  const holdsLink = inside.some(
    (token) =>
      token.kind === "link" ||
      token.kind === "footnote" ||
      (token.kind === "image" && (findImage(token.target) ?? webAddress(token.target))),
  );
  const label = write(children, findImage, true);
  return address === null || holdsLink || label === "" ? label : `[${label}](${address})`;
}

function image(alt: string, target: string, findImage: ImageFinder): string {
  const label = escapeLiteral(alt.trim());
  const path = findImage(target);
  if (path !== undefined) return `![${label}](${path.replace(/[^\w./\u00a1-\uffff-]/g, percentEncode)})`;
  const address = webAddress(target);
  if (address !== null) return `[${label === "" ? "Image" : `Image: ${label}`}](${address})`;
  return label || (/^[^:]{1,200}$/.test(target) ? escapeLiteral(`(${decodePercents(target)})`) : "");
}

/** The target as it is safe to write in a link, or null unless it leads to the web or to mail. */
function webAddress(target: string): string | null {
  const address = target.replace(/^\/\/(?=\w)/, "https://");
  if (!/^(?:https?:\/\/[^\s/]|mailto:)/i.test(address)) return null;
  return address.replace(/%(?![\da-f]{2})|[^\w.:/?#@!&=+,;%\u00a1-\uffff-]/gi, percentEncode);
}

function percentEncode(character: string): string {
  const code = character.charCodeAt(0);
  return code > 0x7f ? encodeURIComponent(character) : `%${code.toString(16).toUpperCase().padStart(2, "0")}`;
}

function table({ children }: Group, findImage: ImageFinder): string {
  const cellsOf = (row: Group): string[] =>
    row.children.flatMap((cell) => {
      if (cell.kind !== "cell") return [];
      const text = write(cell.children, findImage, true).replace(/\\.|\|/g, (mark) => (mark === "|" ? "\\|" : mark));
      return [text, ...Array.from({ length: cell.span - 1 }, () => "")];
    });
  const rows = children.flatMap((row) => (row.kind === "row" ? [cellsOf(row)] : []));
  const caption = write(
    children.filter(({ kind }) => kind !== "row"),
    findImage,
    true,
  );
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const [head = [], ...body] = rows;
  const across = (cell: (column: number) => string): string[] =>
    Array.from({ length: width }, (_, column) => cell(column));
  const lines = [across((column) => head[column] ?? ""), across(() => "---"), ...body].map(
    (row) => `| ${row.join(" | ")} |`,
  );
  return `\n\n${[caption, width > 0 ? lines.join("\n") : ""].filter((part) => part !== "").join("\n\n")}\n\n`;
}

function escapeMarkup(text: string): string {
  return (
    escapeCommon(text.replace(/\\\n/g, "  \n").replace(/[\\`$[\]]/g, "\\$&"))
      .replace(
        /(^|[^\p{L}\p{N}/#])(#+)(?=[^\s#])/gu,
        (_, before: string, marks: string) => before + "\\#".repeat(marks.length),
      )
      .replace(/~{3,}/g, (run) => "\\~".repeat(run.length))
      // Indented, this would be a code block that Dataview evaluates.
      .replace(/(^|\t| {2}|> )( ?)=(?!==+$)/gm, "$1$2\\=")
  );
}

function escapeLiteral(text: string): string {
  const isEscapedMark = /^[-+.!)>=]$/.test(text);
  return isEscapedMark ? `\\${text}` : escapeCommon(text.replace(/\s+/g, " ").replace(/[\\`$[\]*_#|~=]/g, "\\$&"));
}

function escapeCommon(text: string): string {
  return text
    .replace(/&(?=#?\w{1,32};|$)/g, "&amp;")
    .replace(/<(?![ \d=.])/g, "&lt;")
    .replaceAll("](", `]${GAP}(`)
    .replace(/%{2,}/g, (run) => "\\%".repeat(run.length))
    .replace(/(https?)?:(?=\/\/|:)/gi, (colon, web?: string) => (web ? colon : `:${GAP}`));
}

function inertCode(code: string): string {
  return code
    .replace(/<(?=[a-z/!?%])|%(?=%)|\[(?=\[)|\](?=\()|`(?=``)|~(?=~~)/gi, `$&${GAP}`)
    .replace(/^(\s*)(?=\$?=|\[[^\]]*\]:|dice\b|button-|(?:INPUT|VIEW|BUTTON)\[)/, `$1${GAP}`);
}

/** TeX ignores spaces, so a space defuses most things. The commands named make links, load files or set styles. */
function inertMath(tex: string): string {
  return tex
    .replace(
      /\\(href|url|style|class|cssId|require|includegraphics|bbox|mmlToken|unicode|html[A-Z][a-z]+)(?![a-zA-Z])/g,
      "\\mathrm{$1}",
    )
    .replace(/<(?=[a-z/!?%])|%(?=%)|\[(?=\[)|\](?=[(:])|~(?=~)|:(?=\/\/|:)|#(?=[^\s\d])/gi, "$& ")
    .replace(/\\[^]|[$\\]/g, (mark) => (mark === "$" ? "\\$" : mark === "\\" ? "" : mark))
    .replaceAll("`", "'")
    .replace(/^([ \t>]*)=/gm, "$1{}=");
}
