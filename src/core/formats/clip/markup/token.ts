/**
 * A piece of inline Markdown or HTML. `markup` is source text whose punctuation may still mean something (emphasis,
 * list markers, table bars); `literal` was escaped, and means only itself.
 */
export type Token =
  | { kind: "markup" | "literal" | "code" | "math" | "display-math" | "footnote" | "break"; text: string }
  | { kind: "image"; text: string; target: string }
  | Group;

export interface Group {
  kind: "link" | "sub" | "sup" | "emphasis" | "strong" | "table" | "row" | "cell";
  children: Token[];
  target: string;
  /** How many columns a cell covers. */
  span: number;
}

/** Every token, including those inside others, in the order of the text. */
export function* allTokens(tokens: Token[]): Generator<Token> {
  for (const token of tokens) {
    yield token;
    if ("children" in token) yield* allTokens(token.children);
  }
}

const SUPERSCRIPTS = alphabet("0123456789+-−–=()n,*∗†‡§¶⋆#′®™ ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿ˒∗∗†‡§¶⋆#′®™ ");
const SUBSCRIPTS = alphabet("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎");

function alphabet(from: string, to: string): Map<string, string> {
  return new Map(Array.from(from, (character, index) => [character, to.charAt(index)]));
}

/** A subscript or superscript in Unicode's own small characters, or null when it lacks one of them. */
export function inSmallCharacters(kind: "sub" | "sup", text: string): string | null {
  const small = Array.from(text, (character) => (kind === "sub" ? SUBSCRIPTS : SUPERSCRIPTS).get(character));
  return small.includes(undefined) ? null : small.join("");
}
