import { oneLine } from "../../text/lines";
import { plainLine } from "../records/html-text";
import { withoutHtml } from "./html";
import { ACCENTS, HIDE_ARGUMENT, SILENT, SPACES, TEXT_SYMBOLS, VERBATIM, WORD_SYMBOLS } from "./symbols";
import { BibSource } from "./syntax/source";

/** LaTeX as one line of plain Unicode. Mathematics stays as `$…$`. */
export function latexToPlain(text: string): string {
  return oneLine(decoded(text));
}

/** The same, in paragraphs, which a blank line or `\par` separates. */
export function latexToParagraphs(text: string): string[] {
  return decoded(text)
    .split(/\n[^\S\n]*\n/)
    .map(oneLine)
    .filter(Boolean);
}

/** An address or a path, in which only escapes and braces are LaTeX's. */
export function latexToVerbatim(text: string): string {
  return text
    .replace(/\\(?:url|path)(?=\{)/g, "")
    .replace(/\\(text(?:underscore|asciitilde|asciicircum))\s?/g, (_, name: string) => TEXT_SYMBOLS.get(name) ?? "")
    .replace(/\\([_%&#$~])|[{}]/g, "$1");
}

function decoded(text: string): string {
  const plain = /[\\~`$]|--|''/.test(text) ? new Decoder(text).read() : text.replace(/[{}]/g, "");
  return withoutHtml(plain)
    .replace(/[\u00ad\u200b]/g, "")
    .normalize("NFC");
}

const TOKEN = /\\(?:[a-zA-Z]+|[^])?|\$\$?|-{2,3}|``?|''?|[!?]`|https?:\/\/[^\s{}\\]+|[^\\{}$~`'!?h-]+|[^]/uy;
const SPACE = /[^\S\n]*\n?[^\S\n]*/y;
const QUOTE = /[`']/g;
const DOLLAR = /[^\\]\$/g;
const CLOSING = { "\\(": /\\\)/g, "\\[": /\\\]/g };
const LIGATURES = new Map(Object.entries({ "--": "–", "---": "—", "``": "“", "''": "”", "!`": "¡", "?`": "¿" }));
const ESCAPES = new Map(
  Object.entries({ "\\": " ", ",": " ", ";": " ", ":": " ", "-": "", "/": "", "@": "", "!": "" }),
);
/** Exporters reach for mathematics to print these three. */
const ESCAPED_AS_MATHEMATICS = new Map(Object.entries({ "<": "<", ">": ">", "\\backslash": "\\" }));

/** One pass from left to right, without recursion, so that no depth of braces can overflow the stack. */
class Decoder {
  private readonly source: BibSource;
  private readonly output: string[] = [];
  /** What to print where a group closes, by offset. */
  private readonly endings = new Map<number, string>();
  private offset = 0;
  /** Accents that wait for their letter, innermost first. */
  private marks = "";
  private isQuoting = false;

  constructor(private readonly text: string) {
    this.source = new BibSource(text);
  }

  read(): string {
    while (this.offset < this.text.length) {
      const start = this.offset;
      this.offset = this.source.after(TOKEN, start);
      this.token(this.text.slice(start, this.offset), start);
    }
    return this.output.join("");
  }

  private token(token: string, start: number): void {
    if (token === "{") return;
    if (token === "}") return this.print(this.endings.get(start) ?? "");
    if (token === "\\(" || token === "\\[") return this.bracketedMathematics(token);
    if (token.startsWith("\\")) return this.command(token.slice(1));
    if (token.startsWith("$")) return this.mathematics(token);
    // In "about ~5 nm" the tilde was never a tie.
    if (token === "~")
      return this.print(/^[\s(]?~ ?\d/.test(this.text.slice(Math.max(0, start - 1), start + 3)) ? "~" : " ");
    if (token === "`" && this.opensQuotation(start)) {
      this.isQuoting = true;
      return this.print("‘");
    }
    if (token === "'" && this.isQuoting && !/\p{L}/u.test(this.text.charAt(this.offset))) {
      this.isQuoting = false;
      return this.print("’");
    }
    this.print(LIGATURES.get(token) ?? token);
  }

  /** A backtick inside a word, or with no apostrophe to answer it, is only a backtick. */
  private opensQuotation(start: number): boolean {
    const answer = this.text.charAt(this.source.next(QUOTE, this.offset));
    return answer === "'" && /^[\s([{]?`(?!\s|\{\})/.test(this.text.slice(Math.max(0, start - 1), start + 3));
  }

  private print(text: string): void {
    if (text === "") return;
    if (this.marks === "") return void this.output.push(text);
    const [first = ""] = text;
    const marks = /\p{L}/u.test(first) ? this.marks : "";
    this.output.push(first.replace("ı", "i").replace("ȷ", "j") + marks + text.slice(first.length));
    this.marks = "";
  }

  private command(name: string): void {
    const mark = ACCENTS.get(name);
    if (mark !== undefined) return this.accent(name, mark);
    if (!/^[a-zA-Z]/.test(name)) return this.print(ESCAPES.get(name) ?? name);
    const symbol = TEXT_SYMBOLS.get(name);
    if (symbol !== undefined) {
      const isUnit = name === "AA" && /\d[\s~]?\\AA$/.test(this.text.slice(Math.max(0, this.offset - 5), this.offset));
      if (!isUnit) this.skipSpace();
      return this.print(symbol);
    }
    if (WORD_SYMBOLS.has(name)) return this.print(WORD_SYMBOLS.get(name) ?? "");
    if (SPACES.has(name)) return this.print(" ");
    if (name === "par") return this.print("\n\n");
    if (SILENT.has(name)) return this.skipSpace();
    if (HIDE_ARGUMENT.has(name)) return void this.argument();
    if (name === "verb") return this.verb();
    this.withArgument(name);
  }

  private withArgument(name: string): void {
    const close = this.source.closerOf(this.offset);
    // An unknown command with nothing to print is most often a word: `\Matlab`, `\ours{}`.
    if (close === Infinity || close === this.offset + 1) return this.print(name === "ensuremath" ? "" : name);
    if (VERBATIM.has(name)) return this.print(latexToVerbatim(this.argument()));
    if (name === "ensuremath") {
      const tex = this.argument().trim();
      return this.print(WORD_SYMBOLS.get(tex.slice(1)) ?? ESCAPED_AS_MATHEMATICS.get(tex) ?? `$${tex}$`);
    }
    const script = /^text(su[bp])(?:er)?script$/.exec(name)?.[1];
    if (script && this.source.at(/\{[\d+−-]{1,20}\}/y, this.offset)) {
      return this.print(plainLine(`<${script}>${this.argument()}</${script}>`));
    }
    if (name === "enquote" || name === "mkbibquote") {
      this.endings.set(close, "”");
      this.print("“");
    } else if (this.text.charAt(close + 1) === "{" && !name.startsWith("text")) {
      this.endings.set(close, name === "frac" ? "/" : " ");
    }
  }

  private accent(name: string, mark: string): void {
    const isWord = /[a-z]/i.test(name);
    if (isWord || this.source.at(/ [a-zA-Z{\\]/y, this.offset)) this.skipSpace();
    if (this.source.at(/\{ ?\}|[^\p{L}{\\]|$/uy, this.offset)) return this.print(isWord ? "" : name);
    if (this.source.at(/\{ /y, this.offset)) this.offset += 2;
    this.marks = mark + this.marks.slice(0, 3);
  }

  /** Takes the next group, or else the next command. */
  private argument(): string {
    const start = this.source.after(/\*? ?/y, this.offset);
    const close = this.source.closerOf(start);
    this.offset = close === Infinity ? this.source.after(/\\(?:[a-zA-Z]+|[^])/y, start) : close + 1;
    return close === Infinity ? "" : this.text.slice(start + 1, close);
  }

  private verb(): void {
    const match = this.source.at(/(\S)(.{0,200}?)\1/y, this.offset);
    this.offset += match?.[0].length ?? 0;
    this.print(match?.[2] ?? "verb");
  }

  private mathematics(dollars: string): void {
    const close = this.source.next(DOLLAR, this.offset) + 1;
    const tex = close === Infinity ? "" : this.text.slice(this.offset, close);
    if (!isMathematics(tex) || !this.text.startsWith(dollars, close)) return this.print(dollars);
    this.offset = close + dollars.length;
    this.print(ESCAPED_AS_MATHEMATICS.get(tex) ?? dollars + tex + dollars);
  }

  private bracketedMathematics(opener: keyof typeof CLOSING): void {
    const close = this.source.next(CLOSING[opener], this.offset);
    if (close === Infinity) return this.print(opener.slice(1));
    const tex = this.text.slice(this.offset, close).trim();
    this.offset = close + 2;
    this.print(opener === "\\[" && !/[\\^_=]/.test(tex) ? `[${tex}]` : `$${tex}$`);
  }

  private skipSpace(): void {
    this.offset = this.source.after(SPACE, this.offset);
  }
}

/** What lies between the dollars of "$5 or $6" is not mathematics, nor is what leaves a group open. */
function isMathematics(tex: string): boolean {
  const isMoney = /^ ?\d/.test(tex) && !/[_^=]|\\[a-z]{2}/i.test(tex) && /[a-z]{2}|[\s-]$/i.test(tex);
  const braces = tex.replace(/\\[^]|[^{}]/g, "");
  return tex !== "" && !isMoney && !braces.startsWith("}") && braces.replaceAll("{", "").length * 2 === braces.length;
}
