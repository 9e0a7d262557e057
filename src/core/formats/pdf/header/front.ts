import { isProse } from "./furniture";
import type { Hints } from "./hints";
import { type Row, type Sheet, isAtEdge } from "./rows";
import type { Title } from "./title";

/** The opening of a paper, once its title and authors are known. */
export interface Front {
  sheets: Sheet[];
  /** The last page, unless it is among `sheets`. */
  closing: Sheet[];
  /** The page on which the paper starts. Those before it are covers. */
  first: Sheet;
  title: Title | null;
  byline: Row[];
  /** The folded letters of the first author's family name. */
  family: string;
  hints: Hints;
}

export const CITE_LABEL =
  /\b(?:cite (?:this|as)|to cite|please cite|citation(?: for [\w ]{5,30}| \(\w+\))? ?:|(?:recommended|suggested) citation|reference format|zitierung|zitieren|c[oó]mo citar|pour citer)|^citation\b|^source:|引用格式/i;

/** In a magazine, a paper may start under the end of the one before it. */
export function isOfEarlierPaper({ title }: Front, sheet: Sheet, row: Row): boolean {
  const top = title?.rows[0];
  if (!top || sheet !== title.sheet || row.y >= top.y || top.y < sheet.height * 0.2) return false;
  const over = sheet.rows.filter(({ y }) => y < top.y);
  const isRunningHead = isAtEdge(sheet, row) && row.y === over[0]?.y;
  const text = over.filter(
    (each) => overlapsTitle(each, top) && (isProse(each) || /^\[?\d{1,3}[.\]] ?\p{Lu}/u.test(each.text)),
  );
  return !isRunningHead && (text.length >= 8 || over.some((each) => /^references(?: and notes)?$/i.test(each.text)));
}

function overlapsTitle(row: Row, top: Row): boolean {
  return row.right > top.left;
}
