import { NOT_TEXT } from "../clip/header";

/**
 * A command with its backslash, a run of text, one space, "\n\n", a parameter such as "#1", or one of TeX's signs.
 * Verbatim text is one token that starts with `CODE` or `LISTING`.
 */
export type Token = string;

/** Non-characters, which are taken out of a source before it is read. */
export const [CODE, LISTING, END] = ["\ufdd8", "\ufdd9", "\ufdda"];

const TOKEN = /\\(?:[a-zA-Z@]+|[^])?|%.*(?:\n[ \t]*(?![ \t\n]))?|#+\d?|\s+|[^\\%#\s{}[\]$&~*=]+|[^]/uy;
export const VERBATIM = /\s?\{((?:\w{0,20}[vV]erbatim|\w{1,20}listing|minted|comment|filecontents|CCSXML)\*?)\}/y;
export const OWN_VERBATIM = /\\(?:lstnewenvironment|DefineVerbatimEnvironment|newtcblisting) ?\{(\w{1,40})\}/g;
export const INLINE_VERBATIM = /\*?([^\sa-zA-Z{[])(.{0,500}?)\1/y;
const ADDRESS = /\{([^{}\n#]{1,2000}(?:#[^{}\n\d][^{}\n]{0,200})?)\}/y;

/** Comments go here, since only here is it known which percent signs start one. */
export function tokenise(written: string): Token[] {
  const source = written.replace(NOT_TEXT, "");
  const own = Array.from(source.matchAll(OWN_VERBATIM), ([, name]) => `${name}|`).slice(0, 50);
  const verbatim = new RegExp(VERBATIM.source.replace("(?:", `(?:${own.join("")}`), "y");
  const tokens: Token[] = [];
  let offset = 0;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = offset;
    const match = pattern.exec(source);
    if (match) offset = pattern.lastIndex;
    return match;
  };
  while (offset < source.length) {
    const token = take(TOKEN)?.[0] ?? "";
    const environment = token === "\\begin" ? take(verbatim)?.[1] : undefined;
    const code = token === "\\verb" || token === "\\lstinline" ? take(INLINE_VERBATIM)?.[2] : undefined;
    const address = /^\\(?:url|href|doi|path)$/.test(token) ? take(ADDRESS)?.[1] : undefined;
    if (environment !== undefined) {
      const closing = `\\end{${environment}}`;
      const end = source.indexOf(closing, offset);
      const listing = source.slice(offset, end === -1 ? undefined : end);
      if (!/^(?:comment|file|CCS)/.test(environment)) tokens.push(LISTING + listing.replace(/^[[{].*/, ""));
      offset = end === -1 ? source.length : end + closing.length;
    } else if (code !== undefined) tokens.push(CODE + code);
    else if (address !== undefined)
      tokens.push(token, "{", address.replace(/\\([_%&#~])/g, "$1").replace(/^\\/, ""), "}");
    else if (/^\s/.test(token)) tokens.push(token.indexOf("\n") === token.lastIndexOf("\n") ? " " : "\n\n");
    else if (!token.startsWith("%")) tokens.push(/^\\\s/.test(token) ? "\\ " : token);
  }
  return tokens;
}

export function isWordCommand(token: Token | undefined): boolean {
  return token !== undefined && /^\\[a-zA-Z@]/.test(token);
}

/** Tokens as TeX again. */
export function sourceOf(tokens: readonly Token[]): string {
  const needsSpace = (index: number): boolean =>
    isWordCommand(tokens[index]) && /^[a-zA-Z]/.test(tokens[index + 1] ?? "");
  return tokens
    .map((token, index) => (needsSpace(index) ? `${token} ` : token))
    .join("")
    .replace(/[\ufdd8\ufdd9]/g, "");
}

/** Splits at the separators that stand outside every group. */
export function splitAt(tokens: readonly Token[], isSeparator: (token: Token) => boolean): Token[][] {
  const parts: Token[][] = [[]];
  let depth = 0;
  let isInFormula = false;
  for (const token of tokens) {
    if (token === "{" || token === "\\begin") depth += 1;
    if (token === "}" || token === "\\end") depth -= 1;
    if (token === "$") isInFormula = !isInFormula;
    if (depth <= 0 && !isInFormula && isSeparator(token)) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}

/** Mathematics without the commands that only a whole document understands. */
export function texOf(tokens: readonly Token[]): string {
  return sourceOf(tokens)
    .replace(/\\label ?\{[^{}]*\}|\\(?:nonumber|notag|xspace|ensuremath|protect)(?![a-zA-Z])/g, "")
    .replace(/\\bm(?![a-zA-Z])/g, "\\boldsymbol");
}
