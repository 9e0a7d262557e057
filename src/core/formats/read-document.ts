import { decodeText } from "../text/decode";
import { exactText } from "../text/utf8";
import { readClip } from "./clip";
import { looksLikeHtml, readHtml } from "./html";
import { looksLikeLatex, readLatex } from "./latex";
import { readItem } from "./markup";
import type { Reading } from "./reading";

export type DocumentKind = "clip" | "web" | "latex";

export interface Document {
  kind: DocumentKind;
  reading: Reading;
  /** As a clip would have it. It is not yet inert. */
  markdown: string;
  /** It is a sign-in page, a check for robots or an error page. */
  isWall?: boolean;
}

/** By content alone, since a kept copy is read again under another name. */
export function kindOf(text: string): DocumentKind {
  return looksLikeHtml(text) ? "web" : looksLikeLatex(text) ? "latex" : "clip";
}

/** Reads a clip, a note, a web page or a LaTeX source. `address` is where it came from, if that is known. Never throws. */
export function readDocument(text: string, fileName: string, address: string | null = null): Document {
  const item = readItem(text, fileName);
  if (item) return { kind: "clip", ...item };
  const kind = kindOf(text);
  if (kind === "clip") return { kind, reading: readClip(text, fileName), markdown: text };
  return { kind, ...(kind === "web" ? readHtml(text, fileName, address) : readLatex(text)) };
}

const META_CHARSET = /<meta\s[^<>]{0,200}charset ?= ?["']?([\w-]+)|<\?xml\s[^<>]{0,99}encoding=["']([\w-]+)/i;
const INPUT_ENCODING = /^[^%\n]{0,200}\\usepackage\[(\w[\w-]*)\]\{inputenc\}/m;
const TEX_ENCODINGS = new Map(Object.entries({ latin9: "iso-8859-15", applemac: "macintosh" }));

/** As `decodeText`, but a page or source that is not UTF-8 is read in the encoding that it declares. */
export function decodeDocument(bytes: Uint8Array): string | null {
  const text = decodeText(bytes);
  const kind = text === null ? "clip" : kindOf(text);
  if (text === null || kind === "clip" || bytes.subarray(0, 200).includes(0) || exactText(bytes) !== null) return text;
  const label = (kind === "web" ? META_CHARSET : INPUT_ENCODING).exec(text.slice(0, 50_000))?.slice(1).find(Boolean);
  if (label === undefined || /^(?:utf|latin1$|iso-8859-1$|(?:us-)?ascii|(?:windows-|cp)1252)/i.test(label)) return text;
  try {
    return new TextDecoder(TEX_ENCODINGS.get(label) ?? label).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    // The label names no encoding that this device has.
    return text;
  }
}
