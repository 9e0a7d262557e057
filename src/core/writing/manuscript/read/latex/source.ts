import { INLINE_VERBATIM, OWN_VERBATIM, VERBATIM } from "../../../../formats/latex/tokens";
import type { Range } from "../../../../markdown/splice";
import { matchAt } from "../../../../text/patterns";
import { NIL, SOLID, type SourceFile, filled } from "../scan";

/** The inside of a pair of braces or brackets. What follows it starts at `to + 1`. */
export type Argument = Range;

const SPACE = /[ \t\ufdd0]*(?:\r?\n[ \t\ufdd0]*)?/y;
/** TeX drops the end of the line with the comment, unless the next line is blank. */
const COMMENT = /[^\r\n]*(?:\r?\n[ \t]*(?![ \t\r\n]))?/y;
const ADDRESS = /\{[^{}\n]{1,2000}\}/y;
const BRACED_VERBATIM = /(?:\[[^\]\n]{0,200}\])?(?:\{\w{1,30}\}(?=\{))?\{[^{}\n]{0,500}\}/y;
const OWN_COMMENT = /\\excludecomment ?\{(\w{1,40})\}/g;
/** Commands that start with "if" and take arguments, and so have no `\fi`. */
const NO_CONDITIONAL = /^\\if(?:f|thenelse)$/;
const LONGEST_OPTION = 2000;

/** A LaTeX file without what TeX would not read as commands, and the means to take arguments from it. */
export class TexSource {
  /** Comments and skipped branches are `NIL`, and verbatim text is `SOLID`. */
  readonly text: string;
  /** Verbatim text within a line, which a quotation keeps. */
  readonly verbatim: Range[] = [];
  private readonly closers = new Map<number, number>();

  constructor(readonly file: SourceFile) {
    const hidden = this.unread(file.text);
    this.text = filled(filled(file.text, this.verbatim, SOLID), hidden, NIL);
    this.pair();
  }

  /** The argument that opens at an offset, after any space. */
  argument(offset: number, opener: "{" | "[" = "{"): Argument | null {
    const at = offset + (matchAt(SPACE, this.text, offset)?.[0].length ?? 0);
    const to = this.text[at] === opener ? this.closers.get(at) : undefined;
    return to === undefined ? null : { from: at + 1, to };
  }

  /** The optional arguments at an offset, and where they end. */
  options(offset: number, most = 2): { options: Argument[]; end: number } {
    const options: Argument[] = [];
    let end = offset;
    while (options.length < most) {
      const option = this.argument(end, "[");
      if (!option) break;
      options.push(option);
      end = option.to + 1;
    }
    return { options, end };
  }

  /** Where a number of arguments end, with the optional ones among them. */
  skip(offset: number, count: number): number {
    let end = offset;
    for (let taken = 0; taken < count; taken += 1) {
      const argument = this.argument(this.options(end).end);
      if (!argument) break;
      end = argument.to + 1;
    }
    return end;
  }

  /** A short argument, such as a name, without comments. */
  name({ from, to }: Range): string {
    return this.text
      .slice(from, Math.min(to, from + 500))
      .replaceAll(NIL, "")
      .trim();
  }

  private pair(): void {
    const levels: { brace: number; brackets: number[] }[] = [];
    let brackets: number[] = [];
    for (const { 0: sign, index } of this.text.matchAll(/\\[^a-zA-Z]|[{}[\]]/g)) {
      if (sign === "[") brackets.push(index);
      else if (sign === "]") {
        // As in TeX, an option ends at the first bracket outside braces.
        for (const open of brackets.splice(0)) if (index - open < LONGEST_OPTION) this.closers.set(open, index);
      } else if (sign === "{") {
        levels.push({ brace: index, brackets });
        brackets = [];
      } else if (sign === "}") {
        const level = levels.pop();
        if (level) this.closers.set(level.brace, index);
        brackets = level?.brackets ?? [];
      }
    }
  }

  private unread(text: string): Range[] {
    const hidden: Range[] = text.startsWith("\ufeff") ? [{ from: 0, to: 1 }] : [];
    const own = [...text.matchAll(OWN_VERBATIM), ...text.matchAll(OWN_COMMENT)].map(([, name]) => `${name}|`);
    const environment = new RegExp(VERBATIM.source.replace("(?:", `(?:${own.slice(0, 50).join("")}`), "y");
    const tokens = /\\(?:[a-zA-Z@]+|[^])|%/g;
    let skipped: { from: number; depth: number } | null = null;
    for (let found = tokens.exec(text); found; found = tokens.exec(text)) {
      const [token, from, end] = [found[0], found.index, tokens.lastIndex];
      const take = (pattern: RegExp): number => end + (matchAt(pattern, text, end)?.[0].length ?? 0);
      const hide = (to: number): void => {
        hidden.push({ from, to });
        tokens.lastIndex = to;
      };
      if (token === "%") hide(take(COMMENT));
      else if (skipped) {
        if (token.startsWith("\\if") && !NO_CONDITIONAL.test(token) && text[end] !== "{") skipped.depth += 1;
        else if (token === "\\fi" && skipped.depth > 0) skipped.depth -= 1;
        else if (skipped.depth === 0 && (token === "\\fi" || token === "\\else")) {
          hidden.push({ from: skipped.from, to: end });
          skipped = null;
        }
      } else if (token === "\\iffalse") {
        if (!/\\let\s*\\[\w@]+\s*=?\s*$/.test(text.slice(Math.max(0, from - 60), from))) skipped = { from, depth: 0 };
      } else if (token === "\\begin") {
        const name = matchAt(environment, text, end)?.[1];
        const closing = name === undefined ? null : text.indexOf(`\\end{${name}}`, end);
        if (closing !== null) hide(closing === -1 ? text.length : text.indexOf("}", closing) + 1);
      } else if (/^\\(?:[vV]erb|lstinline|mintinline|url|href|path|doi|nolinkurl)$/.test(token)) {
        const isCode = /erb|inline/.test(token);
        tokens.lastIndex = isCode ? Math.max(take(INLINE_VERBATIM), take(BRACED_VERBATIM)) : take(ADDRESS);
        if (tokens.lastIndex > end) this.verbatim.push({ from, to: tokens.lastIndex });
      } else if ((token === "\\endinput" || text.startsWith("\\end{document}", from)) && startsLine(text, from)) {
        hide(text.length);
      }
    }
    return hidden;
  }
}

/** Elsewhere, the end of a document is more likely part of a definition or a condition. */
function startsLine(text: string, offset: number): boolean {
  return /\n[ \t]*$/.test(text.slice(Math.max(0, offset - 20), offset));
}
