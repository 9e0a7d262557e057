import type { Entry } from "./numbered";
import { type Row, dropTo, quantile } from "./rows";
import { SAME_AUTHORS, isDated, opensWithInitials, opensWithName } from "./shape";
import { KEY, type Passage } from "./stretch";

/** What the setting of a row says about whether it opens an entry. */
interface Cues {
  row: Row;
  /** Null where all the rows of the passage are level. */
  isIndented: boolean | null;
  /** In ems. */
  indent: number;
  /** Null at the top of a column. */
  isSpaced: boolean | null;
  followsShortLine: boolean;
  followsEnd: boolean;
}

const ENDS = /[.)\]\d。．]$|(?:https?:|doi|www\.)\S+$/i;
const GOES_ON = /(?:[,;:&–-]|\b(?:and|und|[Ii]n|of|the))$/;
const PLACE_AND_PUBLISHER = /^[^.:]{3,30}: [^.]{2,40}[.,;]/;
/** What is left of a line that opens with a drawn rule. */
const AFTER_RULE = /^(?:[,.] \S|\(?(?:1[5-9]|20)\d\d[a-z]?[).,:]{1,2} \S)/;

/** Splits a list by its keys, its indents or its spacing, whichever it has, or else by its wording. */
export function splitEntries(passages: readonly Passage[], pitch: number): Entry[] {
  const all = cuesOf(passages, pitch);
  const isKeyed = KEY.test(all[0]?.row.text ?? "");
  const opens = isKeyed ? ({ row }: Cues): boolean => KEY.test(row.text) : ruleFor(all);
  const entries: Entry[] = [];
  let hasDate = false;
  for (const cues of all) {
    const { row } = cues;
    const entry = entries.at(-1);
    if (entry && !(opens(cues) ?? opensByWording(cues, hasDate))) {
      entry.rows.push(row);
      entry.lines.push(row.text);
      hasDate ||= isDated(row.text);
    } else {
      entries.push({ rows: [row], lines: [row.text.replace(isKeyed ? KEY : /^[•▪■●] ?/, "")] });
      hasDate = isDated(row.text);
    }
  }
  return entries;
}

function cuesOf(passages: readonly Passage[], pitch: number): Cues[] {
  const extents = passages.map((rows) => {
    // One stray line in the margin must not make all the others seem indented.
    const left =
      quantile(
        rows.map((row) => row.left),
        rows.length > 15 ? 0.07 : 0,
      ) ?? 0;
    return {
      left,
      width:
        (quantile(
          rows.map((row) => row.right),
          0.9,
        ) ?? 0) - left,
    };
  });
  const usualWidth =
    quantile(
      extents.map(({ width }) => width),
      0.5,
    ) ?? 0;
  let before: { row: Row; isShort: boolean } | undefined;
  return passages.flatMap((rows, at) => {
    const { left = 0, width = 0 } = extents[at] ?? {};
    const isLevel = rows.every((row) => row.left - left < row.size * 0.4);
    return rows.map((row) => {
      const drop = before ? dropTo(before.row, row) : null;
      const indent = (row.left - left) / row.size;
      const end = before?.row.text.slice(-200) ?? ".";
      const cues = {
        row,
        indent,
        isIndented: isLevel ? null : indent >= 0.4,
        isSpaced: drop === null ? null : drop > pitch + row.size * 0.16,
        followsShortLine: before?.isShort ?? true,
        followsEnd: ENDS.test(end) && !GOES_ON.test(end),
      };
      before = {
        row,
        isShort: row.right - left < (rows.length < 4 ? Math.max(width, usualWidth) : width) - row.size * 4,
      };
      return cues;
    });
  });
}

/** The answer is null for a row about which the list's own way of setting entries says nothing. */
function ruleFor(all: readonly Cues[]): (cues: Cues) => boolean | null {
  const fitOf = (some: readonly Cues[]): number =>
    some.filter((cues) => cues.followsEnd && opensWithName(cues.row.text)).length / Math.max(some.length, 1);
  const inner = all.filter(({ isIndented }) => isIndented === true);
  const outer = all.filter(({ isIndented }) => isIndented === false);
  const level = all.length - inner.length - outer.length;
  if (inner.length >= all.length * 0.1 || (inner.length > 0 && level === 0 && fitOf(outer) > 0.7)) {
    if (fitOf(inner) > fitOf(outer)) return ({ isIndented }) => isIndented;
    const hang =
      quantile(
        inner.map(({ indent }) => indent),
        0.3,
      ) ?? 0;
    return ({ row, isIndented, indent }) => {
      if (isIndented === null) return null;
      return !isIndented || (indent > hang + 0.5 && AFTER_RULE.test(row.text));
    };
  }
  const spaced = all.filter(({ isSpaced }) => isSpaced === true);
  const close = all.filter(({ isSpaced }) => isSpaced === false);
  if (spaced.length >= all.length * 0.1 && fitOf(spaced) > fitOf(close) * 2) return ({ isSpaced }) => isSpaced;
  return () => null;
}

function opensByWording({ row, followsEnd, followsShortLine, isSpaced }: Cues, hasDate: boolean): boolean {
  const { text } = row;
  if (SAME_AUTHORS.test(text)) return true;
  if (!hasDate || /^(?:doi|https?:|www\.|URL|Available|Retrieved|Accessed|Disponível|In:? |PMID|ISBN)/i.test(text))
    return false;
  if (followsShortLine || isSpaced) return opensWithName(text) || (followsEnd && /^\p{Lu}.{25}/u.test(text));
  const isAuthorYear = /^[^\d:]{4,200}[ (](?:1[5-9]|20)\d\d[a-z]?[).,:]+ \D/.test(text);
  if (opensWithInitials(text)) return followsEnd && (isAuthorYear || !/^[^,]{0,40}\d|\(eds?\b/i.test(text));
  if (PLACE_AND_PUBLISHER.test(text)) return false;
  return followsEnd && opensWithName(text) && (isAuthorYear || !/\d/.test(text.slice(0, 45))) && text.length > 35;
}
