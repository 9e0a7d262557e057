import { decodeHTMLStrict } from "entities/decode";
import { oneLine } from "../../text/lines";

const BLOCKS = "p|div|ul|ol|h[1-6]|hr|pre|blockquote|table|tr|sec|title|abstract|section";
const INLINE = "i|b|u|s|a|em|strong|span|font|sc|scp|italic|bold|small|mark|code|tt|img|sub|sup|inf|tbody|thead|math";
const ATTRIBUTES = `(?:\\s+[\\w:-]+\\s*=\\s*(?:"[^"]*"|'[^']*'|[^\\s"'<>]+))*\\s*/?`;

/** Only known elements count, since "p<0.05" and "<think>" are text. */
const tags = (names: string): RegExp => new RegExp(`</?(?:jats:)?(?:${names})${ATTRIBUTES}>`, "gi");
const BLOCK_TAG = tags(`${BLOCKS}|li|br`);
const CELL_TAG = tags("td|th");
const INLINE_TAG = tags(`${INLINE}|mml:\\w+`);

const SCRIPTS = {
  sub: { from: "0123456789+-−=()", to: "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎" },
  sup: { from: "0123456789+-−–=()", to: "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾" },
};

function scripted(element: string, text: string): string {
  const { from, to } = SCRIPTS[element.toLowerCase() === "sup" ? "sup" : "sub"];
  const characters = [...text.trim()].map((character) => to[from.indexOf(character)]);
  return characters.includes(undefined) ? text : characters.join("");
}

function withoutMarkup(html: string): string {
  const text = !html.includes("<")
    ? html
    : html
        .replace(/<(script|style)\b[^<>]*>[^<]*<\/\1>/gi, "")
        .replace(/<(?:jats:)?(sub|sup|inf)>([^<]*)<\/(?:jats:)?\1>/gi, (_, name: string, inner: string) =>
          scripted(name, decodeHTMLStrict(inner)),
        )
        .replace(BLOCK_TAG, "\n\n")
        .replace(CELL_TAG, " ")
        .replace(INLINE_TAG, "");
  return decodeHTMLStrict(text).normalize("NFC");
}

/** Markup that says something which the bare words do not: an address, a striking out, a place in a list. */
function withMeaningKept(html: string): string {
  let numbers: (number | null)[] = [];
  return html
    .replace(
      /<a\s[^<>]*?href="(https?:[^"<>]+)"[^<>]*>((?:[^<]|<\/?(?:b|i|em|strong|span)\b[^<>]*>){0,2000})<\/a>/gi,
      (_, address: string, words: string) => (words.includes(address) ? words : `${words} (${address})`),
    )
    .replace(/<(s|del|strike)>([^<]*)<\/\1>/gi, "[struck out: $2]")
    .replace(/<(\/?)(ol|ul|li)\b[^<>]*>(\s*<p>)?/gi, (tag, closes: string, name: string) => {
      const last = numbers.at(-1) ?? null;
      if (name.toLowerCase() !== "li")
        numbers = closes ? numbers.slice(0, -1) : [...numbers, /ol/i.test(name) ? 0 : null];
      else if (!closes && last !== null) return `${tag}${(numbers[numbers.length - 1] = last + 1)}. `;
      return tag;
    });
}

/** A title or a name on one line, with `CO<sub>2</sub>` as CO₂ and other markup dropped. */
export function plainLine(html: string): string {
  return oneLine(withoutMarkup(html));
}

/** The paragraphs of text that may hold HTML. A block element or a blank line ends one. */
export function plainParagraphs(html: string): string[] {
  return withoutMarkup(withMeaningKept(html))
    .split(/\n[^\S\n]*\n/)
    .map(oneLine)
    .filter((paragraph) => paragraph !== "");
}
