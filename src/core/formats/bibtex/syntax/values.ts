import type { Head } from "./heads";
import type { BibSource } from "./source";

/** The field whose value is being read. */
interface Place {
  source: BibSource;
  field: string;
  closer: Head["closer"];
  /** Where the next block starts. */
  limit: number;
}

/** A braced or quoted stretch, without its delimiters. */
interface Delimited {
  text: string;
  end: number;
  /** Its end had to be inferred. */
  repaired: boolean;
}

export const COMMON_FIELDS =
  "author|editor|title|booktitle|journal|journaltitle|year|date|month|volume|number|pages|publisher|address|doi|url|" +
  "eprint|abstract|keywords|note|file|isbn|issn";
/** These may quote anything, another entry included. */
const PROSE = /^(?:abstract|annote|annotation|notes?|comments?|review|bibtex)$/;

const SURE_FIELD = new RegExp(`[,}"][^\\S\\n]*\\n\\s*(?:${COMMON_FIELDS})\\s*=\\s*[{"]`, "gi");
const LIKELY_FIELD = new RegExp(
  `[,}"][^\\S\\n]*\\n\\s*[a-z][\\w-]{1,40}\\s*=|[}"]\\s*,\\s*[a-z][\\w-]{1,40}\\s*=|,\\s*(?:${COMMON_FIELDS})\\s*=\\s*[{"\\d]`,
  "gi",
);
const LIKELY_END = /\n[^\S\n]*[})][^\S\n]*(?:\n|$)|\n[^\S\n]*\n/g;
const GOES_ON = /\s*(?:[#})%]|,\s*[^\s@]|[a-z][\w-]{0,60}\s*=)/iy;
const FIELD_OR_END = /\s*(?:,\s*)?(?:[})]|[a-z][\w-]{0,60}\s*=)/iy;
const AFTER_QUOTE = /\s*(?:[#})%,@]|[a-z][\w-]{0,60}\s*=|$)/iy;
const NEWLINE = /\n/g;

export function bracedValue(place: Place, open: number): Delimited {
  const { source, limit, field } = place;
  const close = source.closerOf(open);
  const whole = (end: number): Delimited => ({
    text: source.text.slice(open + 1, end),
    end: end + 1,
    repaired: end !== close,
  });
  if (close >= limit) return quotesAnEntry(place, open, close) ? whole(close) : cutShort(place, open);
  const hasTakenFields = source.at(GOES_ON, close + 1)
    ? !PROSE.test(field) && source.next(SURE_FIELD, open) < close
    : source.next(LIKELY_FIELD, open) < close;
  if (hasTakenFields) return cutShort(place, open);
  return whole(source.at(FIELD_OR_END, close + 1) ? close : (lastSurplusBrace(place, close + 1) ?? close));
}

function quotesAnEntry({ source, field, limit }: Place, open: number, close: number): boolean {
  if (close === Infinity || !source.at(FIELD_OR_END, close + 1)) return false;
  return source.next(LIKELY_FIELD, open) > limit && (PROSE.test(field) || source.next(NEWLINE, open) > close);
}

/** After `{Vale}}, Ida},` the value was closed too soon, and really ends at the last brace before the next field. */
function lastSurplusBrace({ source, limit, closer }: Place, from: number): number | undefined {
  const surplus: number[] = [];
  for (let index = from; index < limit; index += 1) {
    const character = source.text.charAt(index);
    if (character === "=" || character === "#" || character === "%") return surplus.at(-1);
    if (character === "{" && source.closerOf(index) < limit) index = source.closerOf(index);
    else if (character === "}") surplus.push(index);
  }
  return surplus.at(closer === "}" ? -2 : -1);
}

export function quotedValue(place: Place, open: number): Delimited {
  const { source, limit } = place;
  const { text } = source;
  const stop = Math.min(limit, source.next(SURE_FIELD, open + 1) + 1);
  let innerQuotes = 0;
  for (let index = open + 1; index < stop; index += 1) {
    const character = text.charAt(index);
    if (character === "{" && source.closerOf(index) < stop) index = source.closerOf(index);
    if (character !== '"') continue;
    if (text.charAt(index - 1) === "\\" && !source.at(FIELD_OR_END, index + 1)) continue;
    // An unclosed value would otherwise end at the quote that opens the next one.
    if (/=\s*$/.test(text.slice(Math.max(open, index - 20), index)) && source.next(LIKELY_FIELD, open + 1) < index)
      break;
    if (source.at(innerQuotes % 2 === 0 ? AFTER_QUOTE : FIELD_OR_END, index + 1)) {
      return { text: text.slice(open + 1, index), end: index + 1, repaired: false };
    }
    innerQuotes += 1;
  }
  return cutShort(place, open);
}

/** A value that never closes ends where the next field, or else the end of the entry, seems to be. */
function cutShort({ source, limit }: Place, open: number): Delimited {
  const field = source.next(LIKELY_FIELD, open + 1);
  const end = field < limit ? field + 1 : Math.min(limit, source.next(LIKELY_END, open + 1));
  const text = source.text.slice(open + 1, end).trimEnd();
  return { text: text.replace(/,$/, "").replace(/["}]$/, ""), end, repaired: true };
}

/** Drops the braces that have no partner. An escaped one was meant to be seen, and becomes a command. */
export function balanced(text: string): string {
  if (!/[{}]/.test(text) || unpaired(text).size === 0) return text;
  const spelt = text.replace(/\\[\\{}]/g, (pair) => ESCAPED_BRACES[pair] ?? pair);
  const loose = unpaired(spelt);
  return spelt.replace(/[{}]/g, (brace, offset: number) => (loose.has(offset) ? "" : brace));
}

const ESCAPED_BRACES: Record<string, string> = { "\\{": "\\textbraceleft{}", "\\}": "\\textbraceright{}" };

function unpaired(text: string): Set<number> {
  const open: number[] = [];
  const closed: number[] = [];
  for (const { 0: brace, index } of text.matchAll(/[{}]/g)) {
    if (brace === "{") open.push(index);
    else if (open.pop() === undefined) closed.push(index);
  }
  return new Set([...open, ...closed]);
}
