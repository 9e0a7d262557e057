import { ACCENTS, SILENT, SPACES, TEXT_SYMBOLS } from "../../../../formats/bibtex/symbols";
import { DRAWINGS, ENVIRONMENT_ARGUMENTS, FORMULAS, HEADINGS, UNREAD } from "../../../../formats/latex/commands";
import { type Range, type Splice, applySplices } from "../../../../markdown/splice";
import { matchAt } from "../../../../text/patterns";
import { type Group, NIL, SOLID, type Scan, filled, rangeOf, trimmed, wordsOf } from "../scan";
import { keysIn } from "./citations";
import { type Definitions, definitionsIn, groupAt } from "./definitions";
import { LAYOUT, plainOf } from "./plain";
import type { TexSource } from "./source";

const TOKEN = /\\([a-zA-Z@]+)\*?|\\[^]|\$\$?|&/g;
const CLOSING: Record<string, RegExp> = {
  $: /(?:[^$\\\n]|\\[^]|\n(?![ \t\r]*\n)){1,2000}\$/y,
  $$: /[^$]{1,4000}\$\$/y,
  "\\(": /(?:[^\\]|\\[^()]){0,2000}\\\)/y,
  "\\[": /(?:[^\\]|\\[^[\]]){0,4000}\\\]/y,
};
const QUOTE_COMMAND =
  /^(?:(foreign|hyphen|hybrid)(?=\w*quote))?(?:(?:en)?quote|(text|block)(c)?quote|say|mkbibquote|epigraph)$/;
const QUOTE_ENVIRONMENT = /^(?:quote|quotation|quoting|(foreign|hyphen)?display(c)?quote)\*?$/;
/** Their arguments may hold citations, though no reader of the paper's text wants the rest. */
const MAY_CITE = /^\\(?:thanks|\w*note\w*|\w*text|multi\w+|\w*box|bibinfo|bibfield)$/;

const QUOTATION_MARK = /^[“”„‘’‚«»‹›"]$/;
const TEX_MARKS = /``|‘‘|'(?='')|''|’’|"[`']|`/g;
const MARKS: Record<string, string> = {
  "``": "“",
  "‘‘": "“",
  "’’": "”",
  "''": "”",
  "'": "’",
  '"`': "„",
  "\"'": "“",
  "`": "‘",
};

export function scanLatex(source: TexSource, definitions: Definitions): Scan {
  return new Scanner(source, definitions).scan();
}

class Scanner {
  private readonly found: Omit<Scan, "wording" | "prose" | "plain"> = {
    cuts: [],
    groups: [],
    listed: [],
    quoted: [],
    footnotes: [],
    entries: [],
    faults: [],
  };
  /** No part of the wording; markup that the wording needs; formulas; commands that print a space or a sign. */
  private readonly gone: Range[];
  private readonly markup: Range[] = [];
  private readonly solid: Range[] = [];
  private readonly signs: Splice[] = [];
  private readonly open = new Map<string, Range[]>();
  private readonly items: (Range & { key: string })[] = [];
  private readonly text: string;

  constructor(
    private readonly source: TexSource,
    private readonly definitions: Definitions,
  ) {
    this.gone = [...definitionsIn(source)];
    this.text = filled(source.text, this.gone, NIL);
  }

  scan(): Scan {
    const tokens = new RegExp(TOKEN);
    for (let match = tokens.exec(this.text); match; match = tokens.exec(this.text)) {
      const range = { from: match.index, to: tokens.lastIndex };
      tokens.lastIndex = match[1] === undefined ? this.sign(match[0], range) : this.command(match[1], range);
    }
    this.closeItem(this.text.length);
    const bare = filled(filled(filled(this.text, this.markup, NIL), this.solid, SOLID), this.gone, NIL);
    for (const mark of bare.matchAll(TEX_MARKS)) this.print(MARKS[mark[0]] ?? "", rangeOf(mark));
    const spelt = (text: string, isWanted: (sign: string) => boolean): string =>
      applySplices(
        text,
        this.signs.filter(({ insert }) => isWanted(insert.charAt(0))),
      );
    const wording = filled(
      spelt(this.withVerbatim(), (sign) => QUOTATION_MARK.test(sign)),
      this.gone,
      NIL,
    );
    const prose = filled(
      filled(
        spelt(bare, () => true),
        this.solid,
        SOLID,
      ),
      [...this.gone, ...this.items],
      NIL,
    );
    const plain = (written: string): string => plainOf(written, this.definitions.words);
    const entries = this.items.map(({ key, ...range }) => {
      const words = trimmed(wording, range);
      return { ...this.source.file.spot(words), key, text: wordsOf(wording.slice(words.from, words.to), plain) };
    });
    return { ...this.found, entries, wording, plain, prose: prose.replace(/[{}]/g, NIL).replaceAll("~", " ") };
  }

  private withVerbatim(): string {
    const { text } = this.source.file;
    return this.text.replace(/\ufdd1+/g, (run, at: number) => text.slice(at, at + run.length));
  }

  /** Each of these gives the offset at which reading goes on. */
  private sign(token: string, { from, to }: Range): number {
    const closing = CLOSING[token];
    const formula = closing && matchAt(closing, this.text, to);
    if (formula) {
      const end = to + formula[0].length;
      this.solid.push({ from, to: end });
      this.citationsIn({ from: to, to: end });
      return end;
    }
    if (token === "&") this.found.cuts.push(from);
    else if (/^\\[\s\\,;:]/.test(token)) this.print(" ", { from, to });
    else this.markup.push({ from, to: /[%&$#_]$/.test(token) ? from + 1 : to });
    return to;
  }

  /** TeX obeys a citation in a formula too, as in `\overset{\cite{vale}}{=}`. */
  private citationsIn({ from, to }: Range): void {
    for (const { 0: whole, 1: name = "", index } of this.text.slice(from, to).matchAll(/\\([a-zA-Z]+)\*?/g)) {
      const command = { from: from + index, to: from + index + whole.length };
      const group = groupAt(this.source, this.definitions, name, command);
      for (const citation of group?.citations ?? []) this.found.listed.push(citation);
    }
  }

  private print(sign: string, { from, to }: Range): number {
    this.markup.push({ from, to });
    this.signs.push({ from, to, insert: sign.padEnd(to - from, NIL) });
    return to;
  }

  private drop(from: number, to: number): number {
    this.gone.push({ from, to });
    return to;
  }

  private command(name: string, range: Range): number {
    const { source, found } = this;
    const { from, to } = range;
    const group = groupAt(source, this.definitions, name, range);
    if (group) return this.cite(group);
    if (name === "begin" || name === "end") return this.environment(name, range);
    if (name === "bibitem") return this.item(range);
    if (name === "item" || name === "par") {
      found.cuts.push(from);
      return this.print(" ", range);
    }
    const quote = QUOTE_COMMAND.exec(name);
    if (quote) return this.quote(quote, range);
    const command = `\\${name}`;
    const unread =
      this.definitions.droppers.get(name) ?? UNREAD.get(command) ?? (/^(?:input|include|subfile)$/.test(name) ? 1 : 0);
    if (unread > 0) {
      const end = source.skip(to, unread);
      if (MAY_CITE.test(command) && !this.definitions.droppers.has(name)) this.citationsIn({ from: to, to: end });
      return this.drop(from, end);
    }
    const isNote = /^(?:foot|end|side)note(?:text)?$|^marginpar$/.test(name);
    const body = isNote || name === "caption" || HEADINGS.has(command) ? source.argument(source.options(to).end) : null;
    if (body) {
      if (isNote) found.footnotes.push({ marks: [{ from, to: body.to + 1 }], body });
      else found.cuts.push(from, body.to + 1);
      return this.drop(from, body.from);
    }
    this.word(name, range);
    return to;
  }

  private word(name: string, range: Range): void {
    const symbol = TEXT_SYMBOLS.get(name) ?? "";
    const ending = this.text.startsWith("{}", range.to) ? 2 : 0;
    if (QUOTATION_MARK.test(symbol)) this.print(symbol, { from: range.from, to: range.to + ending });
    else if (SPACES.has(name)) this.print(" ", range);
    else if (SILENT.has(name) || ACCENTS.has(name) || LAYOUT.test(name)) this.markup.push(range);
    else if (this.text[range.to] === "{" && this.text[range.to + 1] !== "}") this.markup.push(range);
    else this.solid.push(range);
  }

  private cite(group: Group): number {
    if (group.citations.some(({ isSilent }) => isSilent)) {
      for (const citation of group.citations) this.found.listed.push(citation);
      return this.drop(group.from, group.to);
    }
    this.found.groups.push(group);
    if (!group.isNarrative) return this.drop(group.from, group.to);
    this.solid.push(group);
    return group.to;
  }

  /** The key and notes of csquotes' integrated commands, and where they end. */
  private quoteSource(from: number, at: number, hasLanguage: boolean, hasKey: boolean): number {
    const { source } = this;
    const { options, end } = source.options(hasLanguage ? source.skip(at, 1) : at);
    const keys = hasKey ? source.argument(end) : null;
    const citations = keys ? keysIn(source, keys, options.at(-1)) : [];
    if (keys && citations.length > 0) this.found.groups.push({ from, to: keys.to + 1, citations, isNarrative: false });
    return keys ? source.options(keys.to + 1).end : end;
  }

  private quote([name, language, length, key]: RegExpExecArray, { from, to }: Range): number {
    const inner = this.source.argument(this.quoteSource(from, to, language !== undefined, key !== undefined));
    if (!inner) return key === undefined ? to : this.drop(from, this.source.skip(to, 1));
    const isEpigraph = name === "epigraph";
    const end = isEpigraph ? this.source.skip(inner.to + 1, 1) : inner.to + 1;
    this.found.quoted.push({
      from,
      to: end,
      inner,
      kind: isEpigraph ? "block" : length === "block" ? "long" : "inline",
    });
    this.print("X", { from, to });
    this.drop(to, inner.from - 1);
    // The options of the other commands may hold a citation, which is read as any other.
    return key === undefined ? to : inner.from - 1;
  }

  private environment(edge: "begin" | "end", { from, to }: Range): number {
    const { source, found } = this;
    const argument = source.argument(to);
    if (!argument) return to;
    const [name, end] = [source.name(argument), argument.to + 1];
    const quote = QUOTE_ENVIRONMENT.exec(name);
    const isFormula = FORMULAS.test(name) || DRAWINGS.has(name);
    const open = this.open.get(name) ?? [];
    this.open.set(name, open);
    if (!isFormula) found.cuts.push(edge === "begin" ? from : end);
    if (edge === "begin") {
      const hasKey = quote?.[2] !== undefined;
      const count =
        name.startsWith("tabular") || name === "thebibliography" ? 1 : (ENVIRONMENT_ARGUMENTS.get(name) ?? 0);
      const start = quote ? this.quoteSource(from, end, quote[1] !== undefined, hasKey) : source.skip(end, count);
      open.push({ from, to: start });
      this.drop(from, start);
      return quote && !hasKey ? end : start;
    }
    const opening = open.pop();
    if (name.endsWith("bibliography")) this.closeItem(from);
    if (opening && isFormula) this.solid.push({ from: opening.from, to: end });
    if (opening && quote && opening.to <= from)
      found.quoted.push({ from: opening.from, to: end, inner: { from: opening.to, to: from }, kind: "block" });
    return this.drop(from, end);
  }

  private item({ from, to }: Range): number {
    const key = this.source.argument(this.source.options(to).end);
    if (!key) return to;
    this.closeItem(from);
    this.items.push({ from: key.to + 1, to: Infinity, key: this.source.name(key) });
    return this.drop(from, key.to + 1);
  }

  private closeItem(at: number): void {
    const last = this.items.at(-1);
    if (last?.to === Infinity) last.to = at;
  }
}
