import { type Flow, type Part, joined } from "./flow";
import { withTrueSigns } from "./misread";

const SMALL: Record<string, string> = Object.fromEntries(
  [..."0123456789+-−"].map((sign, at) => [sign, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻".charAt(at)]),
);

/**
 * The paper's own text for some of a flow's letters, given in order. Running heads and the marks of footnotes that
 * they pass over are left out, and an exponent is written as one.
 */
export function wordingOf(flow: Flow, indexes: readonly number[]): string {
  const spans = new Map<Part, [first: number, last: number]>();
  for (const index of indexes) {
    const part = flow.partAt(index);
    spans.set(part, [spans.get(part)?.[0] ?? index, index]);
  }
  let [wording, previous]: [string, Part?] = [""];
  for (const [at, [part, [first, last]]] of [...spans].entries()) {
    const { text } = part.paragraph;
    const from = flow.offsetOf(first);
    const to = pastClosingMark(part, from, flow.endOf(last));
    // A bracket or a formula that is opened within the words is closed too.
    const rest = at < spans.size - 1 ? text.length - to : closersAfter(text.slice(from, to), text.slice(to));
    const opener = previous ? from : openersBefore(text.slice(0, from), text.slice(from, to + rest));
    const own = withScripts(flow, part, from - opener, to + rest);
    [wording, previous] = [previous ? joined(previous, wording, own) : own, part];
  }
  return withTrueSigns(wording).replace(/\s+/g, " ").trim();
}

/** The bracket of "(Vale 2021, 6)" closes only after the mark. */
function pastClosingMark({ paragraph: { text, raised = [] } }: Part, from: number, to: number): number {
  const isLast = ([start, end]: [number, number]): boolean =>
    start > to && /^[,;] ?\d{1,4}$/.test(text.slice(to, end)) && isOpen(text.slice(from, to), text.charAt(end));
  return raised.find(isLast)?.[1] ?? to;
}

function withScripts(flow: Flow, part: Part, from: number, to: number): string {
  const { text, raised = [] } = part.paragraph;
  const marks = new Set(
    flow.letters.raised.flatMap(([first]) =>
      first >= part.from && first < part.to && flow.leaps.has(first) ? flow.offsetOf(first) : [],
    ),
  );
  let [written, at] = ["", from];
  for (const [start, end] of raised.filter((range) => range[0] >= from && range[0] < to)) {
    const script = text.slice(start, Math.min(end, to));
    const isMark = [start, start + 1].some((offset) => marks.has(offset)) || /^[*†‡§]+$/.test(script);
    written += text.slice(at, start);
    // A mark that ends an item of a list, as in "(Vale 2021, 6)", takes its separator with it.
    if (isMark && /^[)\],;.]/.test(text.charAt(end))) written = written.replace(/[,;] ?$/, "");
    written += isMark ? (/\s$/.test(script) ? " " : "") : script.replace(/[\d+−-]/g, (sign) => SMALL[sign] ?? sign);
    at = Math.min(end, to);
  }
  return written + text.slice(at, to);
}

const PAIRS = ["()", "[]", "{}", "“”", "„“", "«»"];

function closersAfter(words: string, rest: string): number {
  let length = 0;
  while (length < rest.length && isOpen(words + rest.slice(0, length), rest.charAt(length))) length++;
  return length;
}

function openersBefore(lead: string, words: string): number {
  const opener = lead.slice(-1);
  const closer = opener === "$" ? "$" : PAIRS.find((pair) => pair.startsWith(opener))?.charAt(1);
  const isClosed =
    opener !== "" &&
    closer !== undefined &&
    (opener === "$" ? count(words, "$") % 2 === 1 : count(words, closer) > count(words, opener));
  return isClosed ? 1 : 0;
}

function isOpen(words: string, closer: string): boolean {
  if (closer === "$") return count(words, "$") % 2 === 1;
  return PAIRS.some((pair) => pair.endsWith(closer) && count(words, pair.charAt(0)) > count(words, closer));
}

function count(text: string, character: string): number {
  return text.split(character).length - 1;
}
