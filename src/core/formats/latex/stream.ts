import { END, type Token, sourceOf } from "./tokens";

const LONGEST_OPTION = 400;

/** Tokens that are read from the front, and before which more can be put, as TeX does with a macro's body. */
export class Stream {
  /** The names of what is being read: macros and files, outermost first. */
  readonly within: string[] = [];
  private readonly reversed: Token[];

  constructor(tokens: readonly Token[]) {
    this.reversed = tokens.toReversed();
  }

  insert(tokens: readonly Token[], name?: string): void {
    if (name !== undefined) {
      this.within.push(name);
      this.reversed.push(END);
    }
    for (let index = tokens.length - 1; index >= 0; index -= 1) this.reversed.push(tokens[index] ?? "");
  }

  next(): Token | undefined {
    let token = this.reversed.pop();
    for (; token === END; token = this.reversed.pop()) this.within.pop();
    return token;
  }

  peek(ahead = 0): Token | undefined {
    let remaining = ahead;
    for (let index = this.reversed.length - 1; index >= 0; index -= 1) {
      if (this.reversed[index] !== END && remaining-- === 0) return this.reversed[index];
    }
    return undefined;
  }

  /** Takes the next token if it is this one. */
  accept(token: Token): boolean {
    return this.peek() === token && this.next() === token;
  }

  /** Whether this token is next, but for a space. */
  isAt(token: Token): boolean {
    return this.peek(this.peek() === " " ? 1 : 0) === token;
  }

  /** A group without its braces, or else one command or character. */
  argument(): Token[] {
    while (this.accept(" "));
    if (this.accept("{")) return this.until("}");
    const token = this.peek();
    if (token === undefined || token === "}" || token === "\n\n") return [];
    this.next();
    const [first = ""] = token;
    if (/^[\\#\ufdd8\ufdd9]/.test(token) || first === token) return [token];
    this.insert([token.slice(first.length)]);
    return [first];
  }

  name(): string {
    return sourceOf(this.argument()).trim();
  }

  /** An argument in square brackets. A bracket that does not close soon is only a bracket. */
  option(): Token[] | null {
    if (!this.isAt("[")) return null;
    const soon = this.reversed.slice(-LONGEST_OPTION);
    if (soon.lastIndexOf("]") <= soon.lastIndexOf("\n\n")) return null;
    this.accept(" ");
    this.next();
    return this.until("]");
  }

  skipOptions(): void {
    this.accept("*");
    while (this.option());
  }

  /** Up to a token outside every group, which is taken too. */
  until(closer: Token): Token[] {
    const tokens: Token[] = [];
    let depth = 0;
    for (let token = this.next(); token !== undefined; token = this.next()) {
      if (token === closer && depth <= 0) break;
      if (token === "{") depth += 1;
      if (token === "}") depth -= 1;
      tokens.push(token);
    }
    return tokens;
  }

  rest(): Token[] {
    return this.reversed.splice(0).reverse();
  }

  /** The content of an environment that has just begun. */
  environment(name: string): Token[] {
    const tokens: Token[] = [];
    let depth = 0;
    for (let token = this.next(); token !== undefined; token = this.next()) {
      tokens.push(token);
      if (token !== "\\begin" && token !== "\\end") continue;
      const inner = this.name();
      if (inner === name) depth += token === "\\begin" ? 1 : -1;
      if (depth < 0) return tokens.slice(0, -1);
      tokens.push("{", inner, "}");
    }
    return tokens;
  }
}
