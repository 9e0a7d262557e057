import type { Range } from "../../../markdown/splice";
import { matchAt } from "../../../text/patterns";
import { quotedIn } from "./marks";
import { type Group, NIL, type Quoted, SOLID, type Scan, filled, indexFrom, startingIn, trimmed } from "./scan";

/** What may stand between a quotation and its citation, and between two citations of one list. */
const BEFORE_CITATION = /^[\s\ufdd0.,;:—–([-]*(?:(?:see|cf\.|in|from|(?:quoted|cited) in)\s+)?$/i;
const BETWEEN_CITATIONS = /^[\s\ufdd0,;]*$/;
const DASH = /(?:—|―|–|--)/.source;
const DASHED = new RegExp(`^[\\s\\ufdd0]*${DASH}`);
/** "— Vale, p. 4" on a line of its own, or after the last stop. */
const SIGNATURE = new RegExp(`(\\n|[.!?”"»])[ \\t\\ufdd0]*${DASH}[^\\n]{1,300}$`);
/** "(p. 4)" at the end, or any parenthesis with a year once the last sentence is over. */
const CLOSING_NOTE = /([.!?”"»])[\s\ufdd0]+\([^()]{0,80}\d{4}[^()]{0,30}\)\.?$|\((?:ibid\b|pp?\.)[^()]{0,30}\)\.?$/i;
const PARAGRAPH_END = /[.) \t\ufdd0]*\r?\n[ \t\ufdd0]*\r?\n[ \t\ufdd0]*(?=[\p{L}“"‘])/uy;
const REACH = 400;

/** The citations that follow an offset with no word between. */
export function groupsAfter(prose: string, groups: readonly Group[], { from, to }: Range): Group[] {
  const first = indexFrom(groups, from);
  const found: Group[] = [];
  let end = from;
  for (const group of groups.slice(first, first + 20)) {
    const gap = found.length === 0 ? BEFORE_CITATION : BETWEEN_CITATIONS;
    if (group.from >= to || group.from - end > REACH || !gap.test(prose.slice(end, group.from))) break;
    // In "[@vale], Moor (2019) adds" the list has ended.
    if (group.isNarrative && found[0]?.isNarrative === false) break;
    found.push(group);
    end = group.to;
  }
  return found;
}

/** The quoted words alone, without a closing citation or, in a block, a signature and marks around the whole. */
export function withoutAttribution(prose: string, groups: readonly Group[], { inner, kind }: Quoted): Range {
  let words = trimmed(prose, inner);
  if (kind !== "inline") {
    const start = Math.max(words.from, words.to - REACH);
    const tail = prose.slice(start, words.to);
    const note = SIGNATURE.exec(tail) ?? CLOSING_NOTE.exec(tail);
    if (note) words = trimmed(prose, { from: words.from, to: start + note.index + (note[1]?.length ?? 0) });
  }
  for (const group of startingIn(groups, words).reverse()) {
    if (words.to - group.to > 40 || !/^[\s\ufdd0.,;)]*$/.test(prose.slice(group.to, words.to))) break;
    const standsApart = /[\n.!?(;”"][ \ufdd0]*$/.test(prose.slice(Math.max(words.from, group.from - 8), group.from));
    if (group.isNarrative && !standsApart) break;
    words = trimmed(prose, { from: words.from, to: group.from });
    if (/[(—–]/.test(prose.charAt(words.to - 1))) words = trimmed(prose, { from: words.from, to: words.to - 1 });
  }
  const [marked] = kind === "inline" ? [] : quotedIn(prose, words);
  const isWhole = marked?.from === words.from && words.to - marked.to <= 2;
  return isWhole ? trimmed(prose, marked.inner) : words;
}

/** The words with the markup that opens or closes at their edges, so that replacing them leaves no half of a pair. */
export function withMarkup({ prose, wording }: Scan, words: Range, inner: Range): Range {
  const isBlank = (at: number): boolean => /[\s\ufdd0]/.test(prose.charAt(at));
  let { from, to } = words;
  while (from > inner.from && isBlank(from - 1)) from -= 1;
  while (to < inner.to && isBlank(to)) to += 1;
  if (to < inner.to) to = words.to + (matchAt(/[}*_=]{0,9}/y, wording, words.to)?.[0].length ?? 0);
  return trimmed(wording, { from, to });
}

/** A block whose paragraphs each end in a citation is several quotations. */
export function divided(prose: string, groups: readonly Group[], quoted: Quoted): Quoted[] {
  const parts: Quoted[] = [];
  let rest = quoted;
  for (const group of quoted.kind === "block" ? startingIn(groups, quoted.inner) : []) {
    const gap = group.isNarrative ? null : matchAt(PARAGRAPH_END, prose, group.to);
    const end = group.to + (gap?.[0].length ?? Infinity);
    if (end >= rest.inner.to) continue;
    parts.push({ ...rest, to: end, inner: { from: rest.inner.from, to: end } });
    rest = { ...rest, from: end, inner: { from: end, to: rest.inner.to } };
  }
  return [...parts, rest];
}

/** Whether the paragraph after a block only says whose words they were. */
export function isAttribution(prose: string, groups: readonly Group[], paragraph: Range): boolean {
  if (paragraph.to - paragraph.from > REACH) return false;
  const own = startingIn(groups, paragraph).map(({ from, to }) => ({
    from: from - paragraph.from,
    to: to - paragraph.from,
  }));
  const rest = filled(prose.slice(paragraph.from, paragraph.to), own, NIL).replaceAll(SOLID, "x");
  return DASHED.test(rest) || !/\p{L}/u.test(rest.replace(/\b(?:source|from|see|pp?)\b/gi, ""));
}
