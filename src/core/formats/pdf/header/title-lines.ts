import type { Layout } from "../page";
import type { Spellings } from "./casing";
import { afterAbstractLabel, afterKeywordsLabel, isImprint, isLabel, isProse, isSectionHeading } from "./furniture";
import type { Hints } from "./hints";
import { bylineOf } from "./names";
import { type Row, type Sheet, hasWords, isSameSize, lastOf, overlaps } from "./rows";

export interface Setting {
  layout: Layout;
  sheets: Sheet[];
  hints: Hints;
  spellings: Spellings;
}

export const MOST_LINES = 7;
/** The title is among the largest things on its page. */
const MOST_CANDIDATES = 10;
const MOST_PARAGRAPHS = 4;
const THESIS_FORMULA =
  /^(?:an? )?(?:\S+ )?(?:thesis|dissertation)(?: submitted| presented|$)|in partial fulfil|^(?:submitted|presented) to the|^doctor of|^master of|^(?:chapter|kapitel) \w+$/i;
const SERIES = /^(?:\S+ ){0,4}(?:(?:working|discussion) papers?|technical report)(?: series| (?:no\.? ?)?\S*\d\S*)?$/i;

export function isFurniture(row: Row): boolean {
  const { text } = row;
  return (
    !hasWords(row) ||
    isImprint(text) ||
    isSectionHeading(text) ||
    THESIS_FORMULA.test(text) ||
    SERIES.test(text) ||
    afterAbstractLabel(text) === "" ||
    afterKeywordsLabel(text) === "" ||
    /^(?:by|von|par)$/i.test(text)
  );
}

/** The runs of lines on a page that could be its title, the largest first. */
export function candidatesOn(sheet: Sheet, setting: Setting): Row[][] {
  const used = new Set<Row>();
  const candidates: Row[][] = [];
  let paragraphs = 0;
  const bySize = [...sheet.rows].sort((a, b) => Math.round(b.size) - Math.round(a.size));
  for (const row of bySize) {
    if (candidates.length === MOST_CANDIDATES || row.size < setting.layout.bodySize * 0.8) break;
    if (used.has(row) || isFurniture(row) || isLabel(row.text)) continue;
    let rows = linesFrom(row, sheet, setting);
    // In an OCR layer each line has its own size, and the largest need not be the first.
    for (const over of sheet.rows.filter(({ y }) => y < row.y && y > row.y - row.size * 5).reverse()) {
      if (used.has(over) || !isSameSize(over, row, 0.12) || isFurniture(over) || isLabel(over.text)) continue;
      const longer = linesFrom(over, sheet, setting);
      if (longer.includes(row)) rows = longer;
    }
    for (const each of rows) used.add(each);
    // Weighing a candidate is the costly part, and running text is none.
    if (!isRunningText(rows, setting)) candidates.push(rows);
    else if (++paragraphs === MOST_PARAGRAPHS) break;
  }
  return candidates;
}

function isRunningText(rows: readonly Row[], { layout }: Setting): boolean {
  return rows.length > 4 && lastOf(rows).size < layout.bodySize * 1.1 && rows.some(isProse);
}

export function linesFrom(first: Row, sheet: Sheet, { spellings }: Setting): Row[] {
  const rows = [first];
  while (rows.length <= MOST_LINES) {
    const last = lastOf(rows);
    const next = sheet.rows.find(
      (row) => row.y > last.y + last.size * 0.6 && overlaps(row, last) && hasWords(row) && row.size > last.size * 0.5,
    );
    if (!next || isFurniture(next) || /^authors?(?:\(s\))? ?:|^by \p{Lu}\./iu.test(next.text)) break;
    const sharesFont = next.line.runs.some(({ font, text }) => font === last.line.font && /\p{L}/u.test(text));
    const isOpen = /(?:[:,–—-]| (?:of|and|the|for|in|on|an?|to|with|from|by))$/i.test(last.text);
    const drop = (next.y - last.y) / last.size;
    const leading =
      rows.length > 1 ? ((last.y - first.y) / (rows.length - 1) / last.size) * 1.3 : sharesFont ? 2.5 : 1.5;
    if (!isSameSize(last, next, sharesFont && drop < 1.6 ? 0.11 : 0.04) || drop > Math.max(leading, isOpen ? 2.5 : 0))
      break;
    const { isPure, isSure } = bylineOf(next.marked, spellings);
    if (isPure && (isSure || (!isOpen && (!sharesFont || drop > 1.9) && next.size < 15))) break;
    if (!isOpen && drop > 1.7 && isOtherLanguage(rows.map(({ text }) => text).join(" "), next.text)) break;
    rows.push(next);
  }
  return rows;
}

export function isOtherLanguage(a: string, b: string): boolean {
  const tests = [
    /\b(?:the|of|and|for|with|from)\b/i,
    /(?:^| )(?:de|la|el|del|da|do|em|en|y|e|et|le|les|des|du|der|die|und|im|zur?|di|dan)(?: |$)/i,
    /\p{Lo}/u,
    /\p{sc=Cyrillic}/u,
  ];
  const [one, other] = [a, b].map((text) => tests.findIndex((test) => test.test(text)));
  return one !== other && (Math.min(one ?? 0, other ?? 0) >= 0 || Math.max(one ?? 0, other ?? 0) >= 2);
}
