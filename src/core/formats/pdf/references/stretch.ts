import { breaksOff, isListHeading, opensOtherMatter } from "./headings";
import { type Row, dropTo, isSameSize, pitchOf, quantile } from "./rows";
import { isDated, isProse, opensWithName } from "./shape";

/** Rows of one column and size, with nothing between them. */
export type Passage = Row[];

export const KEY = /^\[(?!Online|Cross|PubMed|Google|[Ii]n |[Aa]ccess)[\p{Lu}\p{Ll}][^\]]{0,40}\] ?(?=\S)/u;
const BODY_AND_YEAR = /^[A-Z][^\d]{3,80}(?:\. (?:19|20)\d\d[a-z]?\.|[ .]\((?:19|20)\d\d[a-z]?\)[.:]) [A-Z]/;
/** Pages of figures may lie within a list. */
const PAGES_APART = 3;

/** The passages of a list without numbers, from its first row to where it ends, without what interrupts it. */
export function passagesFrom(rows: readonly Row[], first: Row): { passages: Passage[]; pitch: number } {
  const opening = rows.slice(first.index, first.index + 30);
  const size =
    quantile(
      opening.slice(0, 5).map((row) => row.size),
      0.5,
    ) ?? first.size;
  const pitch = pitchOf(opening.filter((row) => isSameSize(row.size, size)));
  const passages: Passage[] = [];
  let hasEnded = false;
  for (let at = first.index, row = rows[at]; row; row = rows[at]) {
    const last = passages.at(-1)?.at(-1);
    if (row.page > (last ?? first).page + (hasEnded ? 1 : PAGES_APART)) break;
    if (row !== first && isListHeading(row.text) && /^[^\p{Ll}]/u.test(row.text) && !row.text.endsWith(".")) break;
    if (!last && at > first.index + 12) break;
    const passage = passageAt(rows, row, pitch);
    at += passage.length;
    const isOwnSize = isSameSize(
      quantile(
        passage.map((each) => each.size),
        0.5,
      ) ?? 0,
      size,
    );
    const isOther = opensOtherMatter(row.text);
    if (isOwnSize && !isOther && (readsAsList(passage, hasEnded) || (last && !hasEnded && isTail(last, passage)))) {
      passages.push(passage);
      hasEnded = false;
    } else if (last && passage.length <= 2 && !/^(?:Tab|Fig|©)/i.test(row.text))
      hasEnded ||= isOther || row.block.role === "heading";
  }
  return { passages, pitch };
}

function passageAt(rows: readonly Row[], first: Row, pitch: number): Passage {
  const passage = [first];
  for (let last = first, row = rows[last.index + 1]; row; row = rows[last.index + 1]) {
    const drop = dropTo(last, row) ?? Infinity;
    const isClose = drop < pitch * 1.2;
    if (
      drop > pitch * 1.3 + first.size * 1.1 ||
      (isClose ? breaksOff(last.text, row.text) : opensOtherMatter(row.text))
    )
      break;
    if (!isSameSize(row.size, first.size) && !(isClose && Math.abs(row.size - first.size) < first.size * 0.22)) break;
    if (!isClose && (isListHeading(row.text) || (row.block.role === "heading" && !/\d{4}|,/.test(row.text)))) break;
    passage.push((last = row));
  }
  return passage;
}

/** After the heading of another section, it takes more to show that the list goes on. */
function readsAsList(passage: Passage, isDoubted: boolean): boolean {
  const sample = passage.slice(0, 24);
  const named = sample.filter(({ text }) => opensWithName(text) || KEY.test(text) || BODY_AND_YEAR.test(text)).length;
  const dated = sample.filter(({ text }) => isDated(text)).length;
  const text = sample.map((row) => row.text).join(" ");
  if (isProse(text.slice(0, 600)) && (isDoubted || named * 6 < sample.length)) return false;
  if (isDoubted) return Math.min(named, dated) >= Math.max(3, sample.length / 5);
  const isPunctuated = (text.match(/[.,:;(，．]/g)?.length ?? 0) >= sample.length * 0.8;
  return (
    isPunctuated &&
    dated * 12 >= sample.length &&
    (named * 14 >= sample.length || (sample.length < 5 && /^\p{Lu}.{10}.*\.\s.*\d/u.test(text)))
  );
}

/** The last lines of an entry, alone at the top of a column. */
function isTail(last: Row, passage: Passage): boolean {
  const [first = last] = passage;
  if (passage.length > 5 || dropTo(last, first) !== null || first.page > last.page + 1) return false;
  if (first.block.role === "heading" || isProse(passage.map(({ text }) => text).join(" "))) return false;
  const isOpen = /[,;:&–/-]$|\p{L}$/u.test(last.text);
  return isOpen || /^(?:doi|https?:)|\d[-–]\d+\.?$/i.test(passage.at(-1)?.text ?? "");
}
