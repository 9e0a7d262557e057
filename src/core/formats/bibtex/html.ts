import { decodeHTMLStrict } from "entities/decode";
import { plainParagraphs } from "../records/html-text";

const MATHML =
  /\s?<\/?(?:mml:)?m(?:row|i|o|n|text|space|style|sub|sup|subsup|frac|sqrt|over|under|multiscripts|prescripts)(?: [^<>]{0,200})?\/?>\s?/gi;

/** Removes the markup that publishers leave in titles and abstracts. With no closing tag, `<a>` is taken as text. */
export function withoutHtml(text: string): string {
  // Tags are often escaped themselves, and entities escaped twice.
  const decoded = text.includes("&") ? decodeHTMLStrict(decodeHTMLStrict(text)) : text;
  return /<\/[a-z]|<br ?\/?>/i.test(decoded) ? plainParagraphs(decoded.replace(MATHML, "")).join("\n\n") : decoded;
}
