import type { Range } from "../../../markdown/splice";
import { splitSentences } from "../../../text/sentences";
import { type Group, NIL, type Quoted, SOLID, filled, indexFrom, trimmed } from "./scan";

/** The paragraphs of a stretch of prose. Nothing divides a quotation, and a block is a paragraph by itself. */
export function paragraphsOf(prose: string, stretch: Range, cuts: readonly number[], quoted: Quoted[]): Range[] {
  const blankLines = prose.slice(stretch.from, stretch.to).matchAll(/\n[ \t\r]*(?=\n)/g);
  const ends = [
    ...Array.from(blankLines, ({ index }) => stretch.from + index),
    ...cuts,
    ...quoted.flatMap(({ from, to, kind }) => (kind === "block" ? [from, to] : [])),
  ].filter((end) => (quoted[indexFrom(quoted, end) - 1]?.to ?? 0) <= end);
  let from = stretch.from;
  return [...ends.sort((a, b) => a - b), stretch.to].flatMap((to) => {
    const paragraph = { from, to };
    from = to;
    return paragraph.from < to ? [paragraph] : [];
  });
}

/**
 * The sentences of a paragraph, which leave no gap. Each runs up to the first word of the next, so that a citation
 * or a footnote's mark after the full stop stays with the sentence that it follows.
 */
export function sentencesOf(prose: string, paragraph: Range, groups: Group[], quoted: Quoted[]): Range[] {
  const text = outline(prose, paragraph, groups, quoted);
  const compact = text.replaceAll(NIL, "");
  const starts: number[] = [];
  let [searched, seen, offset] = [0, 0, 0];
  for (const sentence of splitSentences(compact)) {
    const start = compact.indexOf(sentence, searched);
    searched = start + sentence.length;
    for (; seen < start || text[offset] === NIL; offset += 1) if (text[offset] !== NIL) seen += 1;
    starts.push(paragraph.from + offset);
  }
  starts[0] = paragraph.from;
  return starts.map((from, index) => ({ from, to: starts[index + 1] ?? paragraph.to }));
}

/** The paragraph as the splitter should see it: no stop inside a quotation or a citation, and no aside. */
function outline(prose: string, paragraph: Range, groups: Group[], quoted: Quoted[]): string {
  const local = ({ from, to }: Range): Range => ({
    from: from - paragraph.from,
    to: Math.min(to, paragraph.to) - paragraph.from,
  });
  const words = groups.filter((group) => group.isNarrative || opensSentence(prose, group));
  const [hidden, closers]: [Range[], Range[]] = [[], []];
  for (const { from, to, inner } of quoted) {
    const end = trimmed(prose, inner).to;
    const stop = /[.!?。]['’”"]?$/.exec(prose.slice(Math.max(inner.from, end - 2), end));
    hidden.push({ from, to: stop ? end - stop[0].length : end });
    closers.push({ from: end, to });
  }
  let text = filled(prose.slice(paragraph.from, paragraph.to), groups.map(local), NIL);
  text = filled(text, [...words, ...hidden].map(local), SOLID);
  text = filled(
    filled(text, closers.map(local), NIL),
    closers.map(({ to }) => local({ from: to - 1, to })),
    "”",
  );
  // Brackets that held nothing but citations open no sentence.
  text = text.replace(/\(\ufdd0[\ufdd0 ,;]*\)/g, (empty) => NIL.repeat(empty.length));
  return text.replaceAll(SOLID, "X").replace(/[\r\n]/g, " ");
}

/** People write "\cite{vale} shows" as well as "\citet{vale} shows". */
function opensSentence(prose: string, { from, to }: Range): boolean {
  const before = prose.slice(Math.max(0, from - 12), from);
  return /[.!?]["”’'\ufdd0]*\s+$/.test(before) && /^\s+\p{Ll}/u.test(prose.slice(to, to + 12));
}
