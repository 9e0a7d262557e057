import { decodeHTMLStrict } from "entities/decode";
import { inSmallCharacters } from "../clip/markup/token";

const INLINE = "i|b|u|a|em|strong|italic|bold|sc|scp|span|font|small|tt|sub|sup|inf|formula|tex|tex-math|inline-formula";
const BLOCK = "p|div|br|li|ul|ol|h[1-6]|sec|title|abstract|abstracttext";
const ATTRIBUTES = `(?:\\s[\\w:-]{1,40}=(?:"[^"<>]{0,500}"|'[^'<>]{0,500}'|[^\\s<>]{1,500})){0,10}`;
const TAG = new RegExp(`<(/?)((?:jats:|ns\\d:)?(?:(${BLOCK})|${INLINE})|(?:jats|mml):[\\w-]{1,30})${ATTRIBUTES} ?/?>`, "gi");

/** Removes the markup that publishers leave in titles and abstracts. A tag that is never closed is taken as text. */
export function withoutHtml(text: string): string {
  // Some exports have been escaped twice.
  const decoded = text.includes("&") ? decodeHTMLStrict(decodeHTMLStrict(text)) : text;
  if (!decoded.includes("<")) return decoded;
  const closed = new Set(Array.from(decoded.matchAll(/<\/([\w:-]+)>/g), ([, name = ""]) => name.toLowerCase()));
  return decoded
    .replace(/<sup>([^<>]{1,20})<\/sup>/gi, (_, raised: string) => superscript(raised))
    .replace(TAG, (tag, _, name: string, block?: string) => {
      if (!closed.has(name.toLowerCase()) && !/^(?:br|mml:.*)$/i.test(name)) return tag;
      return block === undefined ? "" : "\n\n";
    });
}

/** Raised digits keep their meaning: 10³ is not 103. */
export function superscript(text: string): string {
  return /^[\d+−-]+$/.test(text) ? (inSmallCharacters("sup", text) ?? text) : text;
}
