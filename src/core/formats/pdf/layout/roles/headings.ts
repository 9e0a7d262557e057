import type { Block } from "../../page";
import type { BodyType } from "../blocks";
import { firstLine, hasLetters, isProse, isSmall, isTabular, isUnfinished, openingOf } from "./shapes";

const NUMBERED = /^(\d{1,2}(\.\d{1,2}){0,3}\.?|[IVX]{1,5}\.|[A-Z](\.\d{1,2})*\.?) (\| )?[\p{Lu}\p{Lo}]/u;
const USUAL =
  /^(abstract|summary|introduction|background|(materials?and)?methods|results(anddiscussion)?|discussion|conclusions?|acknowledge?ments?|references|bibliography|literaturecited|appendix|zusammenfassung|einleitung|literatur(verzeichnis)?|resumo|resumen|résumé|introdução|introducción|referências|referencias|références|摘要|引言|参考文献|はじめに)$/;
const AUTHOR = /\p{L}, \p{Lu}\.|\bet al\b/u;
const LONGEST = 160;

/** Marks the headings of a paper's sections. `opening` is the number of pages up to the one with the title. */
export function markHeadings(pages: readonly (readonly Block[])[], opening: number, body: BodyType): void {
  const styles = new Set<string>();
  // The title and the authors stand out as well, so on their page a heading needs a style that the later pages use.
  for (let number = pages.length - 1; number >= 0; number--) {
    const blocks = (pages[number] ?? []).filter(({ role }) => role === "body");

    const firstText = blocks.findIndex(
      (block) =>
        block.lines.length > 2 &&
        isProse(block) &&
        (block.lines.length > 4 || !isUnfinished(block)) &&
        block.size < body.size * 1.15,
    );
    for (let at = blocks.length - 1; at >= 0; at--) {
      const block = blocks[at] as Block;
      if (block.lines.length > 3) continue;
      const text = openingOf(block);
      if (text.length > LONGEST) continue;
      const style = `${firstLine(block).font} ${Math.round(block.size)}`;
      const isUsual = text.length < 45 && USUAL.test(text.toLowerCase().replace(/^[ivx]+\.|[\d\s.:|]+/g, ""));
      if (isUsual ? /^\p{Ll}{2}/u.test(text) || block.lines.some(isTabular) : !standsOut(block, text, body)) continue;
      const next = blocks[at + 1];
      const leadsText = next !== undefined && (next.role === "heading" || isProse(next)) && next.top > block.top;
      const hasText = number >= opening || (firstText >= 0 && at > firstText);
      const isNumbered = NUMBERED.test(text) && (hasText || (/^(1|I)\b/.test(text) && !isSmall(block, body)));
      const isStyled = number >= opening || (hasText && styles.has(style));
      if (!(
        isUsual ||
        (leadsText && (isNumbered || isStyled)) ||
        (isNumbered && (styles.has(style) || block.size > body.size * 1.1))
      ))
        continue;
      block.role = "heading";
      styles.add(style);
    }
  }
}

function standsOut(block: Block, text: string, body: BodyType): boolean {
  const line = firstLine(block);
  if (block.size < body.size * 0.84 || !/^[\p{Lu}\p{Lo}\d§“"‘]/u.test(text) || !/\p{L}{3}|\p{Lo}{2}/u.test(text))
    return false;
  if (/[=<>≤≥∈@]|[,;]$/.test(text) || isTabular(line) || !hasLetters(text, 0.5)) return false;
  if (line.runs[0]?.isRaised || AUTHOR.test(text)) return false;
  const isLarger = block.size > body.size * 1.08;
  if (text.endsWith(".") && !isLarger && !NUMBERED.test(text)) return false;
  if (isLarger || (text === text.toUpperCase() && /\p{Lu}{4}/u.test(text))) return true;
  const inBodyFont = line.runs.reduce((sum, run) => sum + (run.font === body.font ? run.text.length : 0), 0);
  return (
    inBodyFont < line.text.length * 0.3 || (block.lines.length === 1 && /^\d+(\.\d+)+\.? \p{Lu}.*[^.]$/u.test(text))
  );
}
