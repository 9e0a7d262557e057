import type { Paragraph } from "../../formats/full-text";
import { visibleLine } from "../../markdown/inert";
import type { KeptText, Unusable } from "../kept-text/kept-texts";
import { lettersOf } from "../quotations/anchor/letters";
import { type QuoteOptions, type Verdict, verdictOn } from "../quotations/verdict";

export type Texts = readonly (KeptText | Unusable)[];

/** A selection seldom runs further. */
const PAGES_SELECTED = 3;
const CUT_OR_TEX = /[[$…]|\. ?\. ?\./;
/** The end of a sentence, which a citation's mark may follow. */
const STOP = /(?:([.!?。])["”’)]?|\D([.!?])[\d,–-]{1,12})$/;

/** Equal for quotations that differ only in case, spacing and punctuation. */
export function wordsKey(quotation: string): string {
  const letters = lettersOf(quotation);
  return letters.slice(0, letters.length);
}

/** A selection that crosses to another column or page takes in the running heads, footnotes and captions between. */
export function verdictOnLines(texts: Texts, lines: string, options: QuoteOptions): Verdict {
  const [whole, running] = [visibleLine(lines), visibleLine(runningLines(texts, lines, options))];
  const found = running === whole ? null : verdictOn(texts, running, options);
  return found?.verdict === "found" ? found : verdictOn(texts, whole, options);
}

/** The paper's spelling mends broken words and drops the marks of footnotes. What the user cut or set in TeX stays. */
export function wordingFor(
  texts: Texts,
  typed: string,
  found: Verdict & { verdict: "found" },
  asCopied = false,
): string {
  if (!asCopied && CUT_OR_TEX.test(typed)) return typed;
  const [, stop, beforeMark] = /[.!?。]$/.test(found.wording) ? [] : (STOP.exec(typed) ?? []);
  const wording = visibleLine(found.wording) + (stop ?? beforeMark ?? "");
  // Whoever checks a quotation of it later will not know that the words were selected.
  const stands = (words: string): boolean =>
    verdictOn(texts, words, { copy: found.copy.path, page: found.page }).verdict === "found";
  return stands(wording) || !stands(typed) ? wording : typed;
}

function runningLines(texts: Texts, selected: string, { copy, page, asCopied }: QuoteOptions): string {
  const kept = texts.find(({ path }) => path === copy);
  const lines = selected.split("\n").filter((line) => line.trim() !== "");
  if (!asCopied || !page || !kept || !("text" in kept) || lines.length < 3) return selected;
  const units = kept.text.filter(
    (unit) => unit.page !== null && unit.page >= page && unit.page < page + PAGES_SELECTED,
  );
  const paragraphs = units.flatMap((unit) => unit.paragraphs);
  const isAside = ({ role }: Paragraph): boolean => role === "margin" || role === "note" || role === "float";
  const keysOf = (some: Paragraph[]): string[] => some.map(({ text }) => wordsKey(text));
  const asides = keysOf(paragraphs.filter(isAside));
  const [aside, running] = [asides.join(""), keysOf(paragraphs.filter((each) => !isAside(each))).join("")];
  // A running head and the page's number may share a line in one order and be kept in another.
  const margins = keysOf(paragraphs.filter(({ role }) => role === "margin")).join("");
  const isRunning = (line: string): boolean => {
    const key = wordsKey(line);
    if (asides.includes(key)) return false;
    return (
      running.includes(key) ||
      !(aside.includes(key) || line.split(" ").every((word) => margins.includes(wordsKey(word))))
    );
  };
  return lines.filter((line, at) => at === 0 || at === lines.length - 1 || isRunning(line)).join("\n");
}
