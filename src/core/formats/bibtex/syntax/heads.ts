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

const COMMENT_OR_HEAD = /(?:^|\n)[^\S\n]*%[^\n]*|\}[ \t]{0,80}%[^\n{}@]{0,200}@|@[^\S\n]{0,8}([a-z][\w-]{0,40})/gi;
const OPENER = /\s*[{(]/y;
const KEY_THEN_FIELD = /\s*(?:[^\s,={}]{0,200}\s{0,80},\s*)?[a-z][\w-]{0,60}\s*=/iy;
const KEY_ALONE = /\s*[^\s,={}]{0,200}\s{0,80},/y;

/** Every place where a block seems to start. They are found first, so that no broken entry can hide the next. */
export function* headsOf(source: BibSource): Generator<Head> {
  for (const { 0: whole, 1: name, index: start } of source.text.matchAll(COMMENT_OR_HEAD)) {
    if (name === undefined) continue;
    const type = name.toLowerCase();
    const body = source.after(OPENER, start + whole.length);
    const opener = body > start + whole.length ? source.text.charAt(body - 1) : "";
    if (isHead(source, type, start, opener, body)) yield { type, start, body, closer: opener === "(" ? ")" : "}" };
  }
}

/** An address, a handle or `Au@Ag{2}` has an at sign too, so an unusual head must be borne out by what follows it. */
function isHead(source: BibSource, type: string, start: number, opener: string, body: number): boolean {
  const before = source.text.slice(Math.max(0, start - 80), start);
  const standsApart = /(?:^|[\n})]),?$/.test(before.replace(/[^\S\n]/g, ""));
  const isKnown = isKnownType(type) || ["string", "preamble", "comment"].includes(type);
  const hasFields = source.at(KEY_THEN_FIELD, body) !== null;
  if (opener === "") return isKnownType(type) && standsApart && hasFields;
  if (hasFields) return true;
  const hasKey = source.at(KEY_ALONE, body) !== null;
  return isKnown ? standsApart || (hasKey && opener === "{") : standsApart && hasKey && opener === "{";
}
