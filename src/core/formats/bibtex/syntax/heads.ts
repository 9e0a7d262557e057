import { isKnownType } from "../types";
import type { BibSource } from "./source";

/** The `@type{` that starts a block. */
export interface Head {
  /** In lower case. */
  type: string;
  start: number;
  /** The offset after the opening bracket. */
  body: number;
  closer: "}" | ")";
}

const COMMENT = /(?:^|\n)[^\S\n]*%[^\n]*|\}[ \t]{0,80}%[^\n{}@]{0,200}@/;
/** Some programs write a type as words, `@Book Section{`, or leave it out. */
const TYPE = /@[^\S\n]{0,8}([a-z][\w-]{0,40}(?:(?: [a-z]{2,20}){1,2}(?=\{))?|(?=\{))/;
const COMMENT_OR_HEAD = new RegExp(`${COMMENT.source}|${TYPE.source}`, "gi");
const OPENER = /\s*[{(]/y;
const KEY_THEN_FIELD = /\s{0,200}(?:[^\n,={}]{0,200},\s*)?[a-z][\w-]{0,60}\s*=(\s*[{"])?/iy;
const KEY_ALONE = /\s*[^\s,={}]{0,200}\s{0,80},/y;

/** Every place where a block seems to start. They are found first, so that no broken entry can hide the next. */
export function* headsOf(source: BibSource): Generator<Head> {
  for (const { 0: whole, 1: name, index: start } of source.text.matchAll(COMMENT_OR_HEAD)) {
    if (name === undefined) continue;
    const type = name.toLowerCase().replaceAll(" ", "_");
    const body = source.after(OPENER, start + whole.length);
    const opener = body > start + whole.length ? source.text.charAt(body - 1) : "";
    if (isHead(source, type, start, opener, body))
      yield { type: type || "misc", start, body, closer: opener === "(" ? ")" : "}" };
  }
}

/** An address, a handle or `Au@Ag{2}` has an at sign too, so an unusual head must be borne out by what follows it. */
function isHead(source: BibSource, type: string, start: number, opener: string, body: number): boolean {
  const before = source.text.slice(Math.max(0, start - 80), start);
  const standsApart = /(?:^|[\n})]),?$/.test(before.replace(/[^\S\n]/g, ""));
  const isKnown = isKnownType(type) || ["string", "preamble", "comment"].includes(type);
  const field = source.at(KEY_THEN_FIELD, body);
  if (opener === "") return isKnownType(type) && standsApart && field !== null;
  // In "@vale (n = 4)" there is a field of sorts, but no delimited value.
  if (field?.[1] !== undefined || (field && opener === "{" && (isKnown || standsApart))) return true;
  const hasKey = source.at(KEY_ALONE, body) !== null;
  return isKnown ? standsApart || (hasKey && opener === "{") : standsApart && hasKey && opener === "{";
}
