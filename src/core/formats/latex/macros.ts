import { FIELD_ENVIRONMENTS, isUnderstood } from "./commands";
import type { Stream } from "./stream";
import { type Token, isWordCommand, sourceOf } from "./tokens";

interface Macro {
  body: Token[];
  /** For each parameter, the token that ends it, or null when it is an ordinary argument. */
  parameters: (Token | null)[];
  /** What the first argument is when it is left out. */
  fallback: Token[] | null;
}

/** The token after it is not looked up among the macros. */
export const UNEXPANDED = "\\@unexpanded";

const COMMAND = /^\\(?:(?:re)?newcommand|providecommand|DeclareRobustCommand)$/;
const DOCUMENT_COMMAND = /^\\(?:New|Renew|Provide|Declare)DocumentCommand$/;

/** The document's own definitions. An environment is two macros, named "begin:name" and "end:name". */
export class Macros extends Map<string, Macro> {
  /** Reads the definition that a command starts, and says whether it started one. */
  define(command: Token, stream: Stream): boolean {
    if (COMMAND.test(command)) {
      const name = nameIn(stream);
      const macro = { ...signature(stream), body: stream.argument() };
      if (command !== "\\providecommand" || !this.has(name)) this.keep(name, macro);
    } else if (/^\\[egx]?def$/.test(command)) this.def(stream);
    else if (command === "\\let") this.let(stream);
    else if (/^\\(?:re)?newenvironment$/.test(command)) this.environment(stream);
    else if (command === "\\newtheorem") this.theorem(stream);
    else if (command === "\\DeclareMathOperator") {
      this.keep(nameIn(stream), plain(["\\operatorname", "{", ...stream.argument(), "}"]));
    } else if (DOCUMENT_COMMAND.test(command)) {
      const [name, kinds, body] = [nameIn(stream), stream.name().replaceAll(" ", ""), stream.argument()];
      if (/^m{0,9}$/.test(kinds)) this.keep(name, { ...plain(body), parameters: Array.from(kinds, () => null) });
    } else return false;
    return true;
  }

  /** What reaches into LaTeX's internals is layout, and would only leave scraps in the text. */
  private keep(name: string, macro: Macro): void {
    const isInternal = macro.body.some(
      (token) => token !== UNEXPANDED && /^\\(?:\w*@\w|csname$|expandafter$)/.test(token),
    );
    if (!isInternal && !isUnderstood(name) && (isWordCommand(name) || !name.startsWith("\\"))) this.set(name, macro);
  }

  private def(stream: Stream): void {
    const name = stream.name();
    const pattern = stream.until("{").filter((token) => token !== " ");
    const parameters = pattern.flatMap((token, index) => {
      const after = pattern[index + 1];
      return token.startsWith("#") ? [after === undefined || after.startsWith("#") ? null : after] : [];
    });
    const macro = { body: stream.until("}"), parameters, fallback: null };
    if (parameters.every((end) => end === null || isWordCommand(end))) this.keep(name, macro);
  }

  private let(stream: Stream): void {
    const name = stream.name();
    stream.accept(" ");
    stream.accept("=");
    const other = stream.name();
    // It keeps the meaning that the other has now, which is often about to be redefined in terms of this one.
    if (!other.startsWith("\\if")) this.keep(name, this.get(other) ?? plain([UNEXPANDED, other]));
  }

  private environment(stream: Stream): void {
    const name = nameIn(stream);
    const [begin, end] = [{ ...signature(stream), body: stream.argument() }, plain(stream.argument())];
    if (FIELD_ENVIRONMENTS.has(name) || /^(?:thebibliography|document|figure|table|itemize|enumerate)$/.test(name))
      return;
    this.keep(`begin:${name}`, begin);
    if (this.has(`begin:${name}`)) this.set(`end:${name}`, end);
  }

  private theorem(stream: Stream): void {
    const name = nameIn(stream);
    stream.option();
    const title = stream.argument();
    stream.option();
    this.set(`begin:${name}`, plain(["\\par", "\\theoremhead", "{", ...title, "}"]));
    this.set(`end:${name}`, plain(["\\par"]));
  }
}

/** A macro's body, with the arguments that follow it in the stream put in. Null when it would be longer than `most`. */
export function bodyOf({ body, parameters, fallback }: Macro, stream: Stream, most: number): Token[] | null {
  const values = parameters.map((end, index) => {
    if (index === 0 && fallback) return stream.option() ?? fallback;
    return end === null ? stream.argument() : stream.until(end);
  });
  const pieces = body.map((token) => {
    if (token.startsWith("##")) return [token.slice(1)];
    return /^#\d$/.test(token) ? (values[Number(token.slice(1)) - 1] ?? []) : [token];
  });
  return pieces.reduce((sum, { length }) => sum + length, 0) > most ? null : pieces.flat();
}

function plain(body: Token[]): Macro {
  return { body, parameters: [], fallback: null };
}

function nameIn(stream: Stream): string {
  stream.accept("*");
  return stream.name();
}

function signature(stream: Stream): Omit<Macro, "body"> {
  const count = Number(/\d/.exec(sourceOf(stream.option() ?? []))?.[0] ?? 0);
  return { parameters: Array<null>(count).fill(null), fallback: stream.option() };
}
