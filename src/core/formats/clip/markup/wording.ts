import type { Paragraph } from "../../full-text";
import { flatten } from "./plain";
import { type Group, type Token, allTokens } from "./token";

export type Wording = Pick<Paragraph, "text" | "raised">;

/** Non-characters, which no clip holds: the two ends of a raised range, and the side of a script that loses its space. */
const [OPEN, CLOSE, JOIN] = ["\ufdd3", "\ufdd4", "\ufdd2"];
const MARKS = /[\ufdd3\ufdd4]/g;
const BRACKETED_MARKS = /\[(?:\ufdd3[^\ufdd3\ufdd4]{1,40}\ufdd4[ ,;–-]{0,4}){1,60}\]/g;
const CITED_NUMBERS = /^\[?\d{1,4}(?:[ ,–-]{1,3}\d{1,4}){0,20}\]?$/;
const TO_A_REFERENCE = /#.{0,40}(?:ref|bib|cit|note|fn)|#(?:B|R|CR)\d/i;

/** Whether a block's plain text lacks something that its wording has. Most do not, and are not flattened twice. */
export function needsWording(tokens: Token[]): boolean {
  return tokens.some((token) => token.kind === "footnote" || ("children" in token && !isPlain(token)));
}

function isPlain(group: Group): boolean {
  return !["sup", "table"].includes(group.kind) && !isCitationLink(group) && !needsWording(group.children);
}

/** Tokens as they read: superscripts and the marks of notes and citations stay as typed, and are reported as raised. */
export function wordingOf(tokens: Token[]): Wording {
  const marked = flatten(tokens.map(withMarks)).replace(
    BRACKETED_MARKS,
    (all) => OPEN + all.replace(MARKS, "") + CLOSE,
  );
  const raised: [number, number][] = [];
  let text = "";
  for (const [index, piece] of marked.split(MARKS).entries()) {
    if (index % 2 === 1 && piece !== "") raised.push([text.length, text.length + piece.length]);
    text += piece;
  }
  return raised.length > 0 ? { text, raised } : { text };
}

function withMarks(token: Token): Token {
  if (token.kind === "footnote") return raise(token.text);
  if (!("children" in token) || token.kind === "sub") return token;
  if (token.kind === "sup") return raise(innerText(token), JOIN);
  return isCitationLink(token) ? raise(innerText(token)) : { ...token, children: token.children.map(withMarks) };
}

function raise(text: string, side = ""): Token {
  return { kind: "literal", text: text === "" ? "" : side + OPEN + text + CLOSE + side };
}

function innerText({ children }: Group): string {
  return flatten(children.map(withMarks)).replace(MARKS, "");
}

function isCitationLink({ kind, target, children }: Group): boolean {
  return kind === "link" && TO_A_REFERENCE.test(target) && CITED_NUMBERS.test(flatten(children));
}

/** The rows and captions of the HTML tables among some tokens, which plain text leaves out. */
export function tableRows(tokens: Token[]): Wording[] {
  const tables = Array.from(allTokens(tokens)).filter((token): token is Group => token.kind === "table");
  const gap: Token = { kind: "break", text: " " };
  return tables.flatMap(({ children }) => [
    wordingOf(children.filter(({ kind }) => kind !== "row")),
    ...children.flatMap((row) => (row.kind === "row" ? wordingOf(row.children.flatMap((cell) => [cell, gap])) : [])),
  ]);
}
