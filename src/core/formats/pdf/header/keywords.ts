import type { Layout } from "../page";
import { isClosed, isEnd } from "./abstract";
import { type Front, isOfEarlierPaper } from "./front";
import { afterKeywordsLabel, isImprint } from "./furniture";
import { isSameSize, lastOf, rowUnder, wordCount } from "./rows";

/** The terms after the first label of keywords. */
export function readKeywords(front: Front, layout: Layout): string[] {
  for (const sheet of front.sheets) {
    const label = sheet.rows.find(
      (row) => afterKeywordsLabel(row.text) !== null && !isOfEarlierPaper(front, sheet, row),
    );
    const rest = afterKeywordsLabel(label?.text ?? "");
    const start = label && (rest ? { ...label, text: rest } : rowUnder(sheet, label));
    if (!start || isEnd(start)) continue;
    const rows = [start];
    for (let next = rowUnder(sheet, start); next && rows.length < 12; next = rowUnder(sheet, next)) {
      const last = lastOf(rows);
      if (isClosed(last) && !last.text.endsWith(" .")) break;
      if (
        isEnd(next) ||
        isImprint(next.text) ||
        !isSameSize(next, start) ||
        next.y - last.y > last.size * (last.right - last.left > sheet.width * 0.65 ? 2.1 : 1.6)
      )
        break;
      rows.push(next);
    }
    const text = layout.join(rows);
    const separator = [/[;；·•|∙⋅]| \. | [–—] /, /[,，、]/, /\. | \/ /].find((pattern) => pattern.test(text));
    const terms = separator ? text.split(separator) : rows.map((row) => row.text);
    return [...new Set(terms.map((term) => term.trim().replace(/^and |[.。]$/g, "")))].filter(
      (term) => wordCount(term) > 0 && wordCount(term) <= 8,
    );
  }
  return [];
}
