import { latexToPlain } from "../bibtex/latex";
import { ACCENTS, SPACES, TEXT_SYMBOLS, WORD_SYMBOLS } from "../bibtex/symbols";
import { codeBlock, formula, link, literal, wrapped } from "../clip/markup/write";
import { APART, asBlock, asLine } from "./blocks";
import { CITATION, CROSS_REFERENCE, EMPHASIS, FIELDS, HEADINGS, LENGTHS, UNREAD } from "./commands";
import type { Draft } from "./draft";
import { environment } from "./environments";
import { Stream } from "./stream";
import { CODE, LISTING, type Token, isWordCommand, sourceOf, texOf } from "./tokens";

const DEEPEST = 60;
const LONGEST_FORMULA = 5000;
const LIGATURES = new Map(
  Object.entries({ "---": "—", "--": "–", "``": "“", "''": "”", "`": "‘", "!`": "¡", "?`": "¿" }),
);
const CLOSERS = new Map(Object.entries({ "\\(": "\\)", "\\[": "\\]" }));
const SIGNS = new Map(Object.entries({ "{": "", "}": "", "~": " ", "&": " ", "\n\n": APART, "\\par": APART }));
const GAPS = /^\\(?:newblock|and|And|AND|hspace|hskip|tabularnewline|cr|smallskip|medskip|bigskip|vspace)$/;

/** Turns expanded tokens into Markdown, and notes in the draft what belongs elsewhere in the paper. */
export class Writer {
  private depth = 0;

  constructor(readonly draft: Draft) {}

  /** Paragraphs are parted as `blocksOf` expects. */
  write(tokens: readonly Token[]): string {
    if (this.depth >= DEEPEST) return literal(tokens.filter((token) => !/^[\\{}]/.test(token)).join(""));
    this.depth += 1;
    const stream = new Stream(tokens);
    const pieces: string[] = [];
    for (let token = stream.next(); token !== undefined; token = stream.next()) pieces.push(this.piece(token, stream));
    this.depth -= 1;
    return pieces.join("");
  }

  line(tokens: readonly Token[]): string {
    return asLine(this.write(tokens));
  }

  private piece(token: Token, stream: Stream): string {
    const sign = SIGNS.get(token);
    if (sign !== undefined) return sign;
    if (token === "$") return stream.accept("$") ? mathematics(stream, "$$") : mathematics(stream, "$");
    if (token.startsWith(CODE)) return wrapped("`", token.slice(1).replaceAll("`", "ˋ"), "`");
    if (token.startsWith(LISTING)) return asBlock(codeBlock(token.slice(1)));
    if (!token.startsWith("\\"))
      return literal(token.replace(/-{2,3}|[!?]`|``?|''/g, (run) => LIGATURES.get(run) ?? run));
    const closer = CLOSERS.get(token);
    if (closer !== undefined) return mathematics(stream, closer);
    return this.structure(token, stream) ?? this.inline(token, stream) ?? symbol(token, stream);
  }

  private structure(command: Token, stream: Stream): string | null {
    const { draft } = this;
    const [level, field] = [HEADINGS.get(command), FIELDS.get(command)];
    if (command === "\\begin") return environment(stream.name(), stream, this);
    if (command === "\\end") return stream.name() && APART;
    if (command === "\\printbibliography") {
      stream.option();
      return draft.placeReferences(null);
    }
    if (level !== undefined) {
      stream.skipOptions();
      draft.hasSections = true;
      const notes = draft.takeNotes();
      return notes + asBlock(`${"#".repeat(level)} ${this.line(stream.argument())}`);
    }
    if (field !== undefined && draft.takes(field)) {
      stream.skipOptions();
      if (!stream.isAt("{")) return "";
      draft.state(field, stream.argument());
      return field === "author" || field === "abstract" ? this.furtherArguments(command, stream) : "";
    }
    if (command !== "\\caption" && command !== "\\captionof" && command !== "\\tablecaption") return null;
    const kind = command === "\\captionof" ? stream.name() : draft.float;
    const label = stream.accept("*") ? "" : draft.nextCaption(kind);
    stream.option();
    return APART + label + this.line(stream.argument()) + APART;
  }

  /** Some classes give an author's address, or each part of an abstract, as one more argument. */
  private furtherArguments(command: Token, stream: Stream): string {
    const isAbstract = FIELDS.get(command) === "abstract";
    while (isAbstract ? stream.isAt("{") : stream.peek() === "{") {
      const tokens = stream.argument();
      if (isAbstract) this.draft.extend("abstract", tokens);
    }
    return "";
  }

  private inline(command: Token, stream: Stream): string | null {
    const { draft } = this;
    const tag = EMPHASIS.get(command.slice(1));
    if (tag !== undefined) {
      const inner = this.write(stream.argument());
      return inner.includes(APART) ? inner : wrapped(`<${tag}>`, inner, `</${tag}>`);
    }
    if (CITATION.test(command)) {
      stream.accept("*");
      const remarks = [stream.option(), stream.option()].flatMap((option) => (option ? this.line(option) : []));
      return draft.cite(command, stream.name(), remarks);
    }
    if (CROSS_REFERENCE.test(command)) {
      stream.accept("*");
      return draft.refer(command, stream.name());
    }
    switch (command) {
      case "\\footnote":
      case "\\footnotetext":
        stream.option();
        return draft.note(this.line(stream.argument()));
      case "\\label":
        return draft.label(stream.name());
      case "\\url":
      case "\\path":
      case "\\doi":
        return literal(stream.name());
      case "\\href": {
        const address = stream.name();
        return link(this.line(stream.argument()), address);
      }
      case "\\ensuremath":
        return formula(texOf(stream.argument()), false);
      case "\\enquote":
        return `“${this.write(stream.argument())}”`;
      case "\\texorpdfstring":
        return this.write([stream.argument(), stream.argument()][0] ?? []);
      case "\\theoremhead":
        return this.theoremHead(this.line(stream.argument()), stream);
      default:
        return null;
    }
  }

  theoremHead(title: string, stream: Stream): string {
    const option = stream.option();
    return `${APART}<b>${title}${option ? ` (${this.line(option)})` : ""}.</b> `;
  }
}

/** A formula that is never closed ends with its paragraph. */
function mathematics(stream: Stream, closer: Token): string {
  const tokens: Token[] = [];
  let depth = 0;
  while (tokens.length < LONGEST_FORMULA && stream.peek() !== "\n\n") {
    const token = stream.next();
    if (token === undefined || (depth <= 0 && token === (closer === "$$" ? "$" : closer))) break;
    depth += Number(token === "{") - Number(token === "}");
    tokens.push(token);
  }
  if (closer === "$$") stream.accept("$");
  const isDisplayed = closer === "$$" || closer === "\\]";
  return isDisplayed ? ` ${formula(texOf(tokens), true)} ` : formula(texOf(tokens), false);
}

function symbol(command: Token, stream: Stream): string {
  const name = command.slice(1);
  if (ACCENTS.has(name)) return literal(latexToPlain(`${command}{${sourceOf(stream.argument().slice(0, 20))}}`));
  if (command === "\\\\") stream.skipOptions();
  if (!isWordCommand(command) || name === "@")
    return /^[\\ ,;:]$/.test(name) ? " " : /^[-/@!]$/.test(name) ? "" : literal(name);
  if (TEXT_SYMBOLS.has(name)) stream.accept(" ");
  const sign = TEXT_SYMBOLS.get(name) ?? WORD_SYMBOLS.get(name);
  if (sign !== undefined) return literal(sign);
  skipUnread(command, stream);
  return SPACES.has(name) || GAPS.test(command) ? " " : "";
}

/** Of a command that is not known, the arguments in braces are taken for text, and those in brackets for settings. */
function skipUnread(command: Token, stream: Stream): void {
  if (LENGTHS.has(command)) {
    while (stream.accept(" ") || stream.accept("="));
    if (/^-?[\d.]+(?:[a-z]{2})?$/.test(stream.peek() ?? "")) stream.next();
    return;
  }
  const count = UNREAD.get(command) ?? 0;
  if (count === 0 && stream.peek() === "[" && !/^\\(?:noindent|item|[a-z]{2}|\w+shape|\w+series)$/.test(command))
    stream.option();
  for (let index = 0; index < count; index += 1) {
    stream.skipOptions();
    if (/^\(\w*\)$/.test(stream.peek() ?? "")) stream.next();
    if (stream.isAt("{") || isWordCommand(stream.peek())) stream.argument();
  }
}
