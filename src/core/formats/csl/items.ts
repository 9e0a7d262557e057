import { lineFinder } from "../../text/lines";
import { parseJson } from "../records/json";

export interface Item {
  line: number;
  text: string;
  /** Undefined when it is not JSON. */
  value: unknown;
  repaired: boolean;
}

/** JSON has no line break in a string, so a missing quotation mark spoils only its own line. */
const TOKEN = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[{}]/g;
const STRING_OR_LAST_COMMA = /("[^"\\\n]*(?:\\.[^"\\\n]*)*"?)|,(?=\s*[}\]])/g;

/**
 * Cuts out the objects of the list that starts at an offset, so that each has a line and a broken one takes no other
 * with it. Where braces do not pair up, an object that is indented like the first starts afresh.
 */
export function itemsFrom(text: string, offset: number, isSound: boolean): Item[] {
  const lineAt = lineFinder(text);
  const items: Item[] = [];
  const cut = (from: number, to: number): void => void items.push(itemOf(text.slice(from, to), lineAt(from)));
  let margin: string | null | undefined;
  let start = 0;
  let depth = 0;
  TOKEN.lastIndex = offset;
  for (let token = TOKEN.exec(text); token; token = TOKEN.exec(text)) {
    if (token[0] === "{") {
      const indent = isSound ? null : indentBefore(text, token.index);
      if (margin === undefined) margin = indent;
      if (depth > 0 && indent !== null && indent === margin) {
        cut(start, token.index);
        depth = 0;
      }
      if (depth === 0) start = token.index;
      depth += 1;
    } else if (token[0] === "}" && depth > 0) {
      depth -= 1;
      if (depth === 0) cut(start, token.index + 1);
    }
  }
  if (depth > 0) cut(start, text.length);
  return items;
}

function indentBefore(text: string, offset: number): string | null {
  return /\n([ \t]*)$/.exec(`${offset <= 20 ? "\n" : ""}${text.slice(Math.max(0, offset - 20), offset)}`)?.[1] ?? null;
}

function itemOf(text: string, line: number): Item {
  const value = parseJson(text);
  if (value !== undefined) return { line, text, value, repaired: false };
  const mended = text.replace(STRING_OR_LAST_COMMA, "$1").replace(/[\t\n]/g, " ");
  return { line, text, value: parseJson(mended), repaired: true };
}
