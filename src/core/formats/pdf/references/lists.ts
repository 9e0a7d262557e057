import { afterRunInHeading, isListHeading, isNotesHeading } from "./headings";
import { type Entry, type Label, Numbering } from "./numbered";
import { type Row, dropTo, isSameSize } from "./rows";
import { runOnEntries } from "./run-on";
import { citationIn, isDated, isProse, opensWithInitials, opensWithName, readsAsReference } from "./shape";
import { passagesFrom } from "./stretch";
import { splitEntries } from "./unnumbered";

interface Found {
  /** In the order in which they are printed. */
  lists: Entry[][];
  /** Numbered notes, of which some cite. */
  notes: Entry[];
}

/** A remark or a subheading may stand between the heading and the first entry. */
const ROWS_TO_FIRST = 8;

const textOf = ({ lines }: Entry): string => lines.join(" ");

function shareOf(entries: readonly Entry[], holds: (text: string) => boolean): number {
  return entries.filter((entry) => holds(textOf(entry))).length / Math.max(entries.length, 1);
}

export function findLists(rows: readonly Row[], bodySize: number): Found {
  const starts = rows.flatMap((row) => startAfter(row, rows) ?? []);
  const numbering = new Numbering(rows);
  const labels = new Map(numbering.labels.map((label) => [label.row, label]));
  const found: Found = { lists: [], notes: [] };
  const taken = new Set<Row>();
  const keep = (entries: Entry[]): void => {
    if (entries.length > 0) found.lists.push(entries);
    for (const entry of entries) for (const row of entry.rows) taken.add(row);
  };

  for (const start of starts) {
    if (taken.has(start)) continue;
    const near = rows.slice(start.index, start.index + ROWS_TO_FIRST).flatMap((row) => labels.get(row) ?? []);
    const first = near.find(({ row, number }) => number <= 2 || (row === start && number < 1500));
    const numbered = first ? numberedList(rows, numbering, first, start) : [];
    keep(numbered.length > 0 ? numbered : unnumberedList(rows, start, taken));
  }
  // A list can also count on from another, as that of a methods section does.
  const firsts = numbering.labels.filter(({ number }) => number === 1);
  const others = numbering.labels.filter(({ number, words }) => number > 1 && number < 1500 && opensWithName(words));
  const hasHeadedList = taken.size > 6;
  for (const label of [...firsts, ...others]) {
    if (taken.has(label.row)) continue;
    const entries = numbering
      .entriesOf(numbering.follow(label))
      .filter((entry) => !entry.rows.some((row) => taken.has(row)));
    const isStray = label.number > 1 && found.lists.length === 0 && found.notes.length > entries.length;
    if (!isStray && isBareList(entries, rows, hasHeadedList || label.number > 1)) keep(entries);
    else if (entries.length > 1 && opensNotes(label.row, rows, bodySize)) found.notes.push(...entries);
  }
  if (found.lists.length === 0) {
    const start = rows.find((row) => opensAuthorYearList(row, rows));
    const entries = start ? unnumberedList(rows, start, taken) : [];
    if (entries.length >= 5 && shareOf(entries, opensWithName) > 0.7) keep(entries);
  }
  const place = (entry: Entry | undefined): number => entry?.rows[0]?.index ?? 0;
  found.lists.sort((a, b) => place(a[0]) - place(b[0]));
  found.notes.sort((a, b) => place(a) - place(b));
  return found;
}

/** The row with which the list under a heading starts. A run-in heading is taken off its row. */
function startAfter(row: Row, rows: readonly Row[]): Row | undefined {
  const rest = afterRunInHeading(row.text);
  if ((rest === null && !isListHeading(row.text)) || isInSentence(row, rows[row.index - 1])) return undefined;
  return rest === null ? rows[row.index + 1] : Object.assign(row, { text: rest });
}

/** A line of a paragraph can break so that it holds the word alone, or opens with it. */
function isInSentence(row: Row, above: Row | undefined): boolean {
  if (!above || row.block.role === "heading" || !isSameSize(above.size, row.size)) return false;
  const isClose = (dropTo(above, row) ?? Infinity) < row.size * 1.45;
  return isClose && above.text.length > 30 && /[\p{Ll},]$/u.test(above.text) && !/[@/]\S*$/.test(above.text.slice(-60));
}

function numberedList(rows: readonly Row[], numbering: Numbering, first: Label, start: Row): Entry[] {
  const runOn = runOnEntries(rows, first);
  if (shareOf(runOn, isDated) > 0.5) return runOn;
  const sequence = numbering.follow(first);
  // Text recognition often takes the first number for a letter.
  const misread = first.number === 2 && start !== first.row ? /^\S{1,3} /.exec(start.text) : null;
  if (misread) sequence.unshift({ ...first, row: start, number: 1, words: start.text.slice(misread[0].length) });
  const entries = numbering.entriesOf(sequence);
  const share = shareOf(entries, (text) => readsAsReference(text) || opensWithInitials(text));
  if (share >= 0.4 && (entries.length > (first.row === start ? 1 : 2) || first.number === 1)) return entries;
  numbering.release(sequence);
  return [];
}

function unnumberedList(rows: readonly Row[], start: Row, taken: ReadonlySet<Row>): Entry[] {
  const { passages, pitch } = passagesFrom(rows, start);
  const free = passages.filter((passage) => !passage.some((row) => taken.has(row)));
  const all = splitEntries(free, pitch);
  const isSure = all.map((entry) => readsAsReference(textOf(entry)));
  const last = isSure.lastIndexOf(true);
  const entries = all.filter((entry, at) => {
    const text = textOf(entry);
    if (isSure[at] || (opensWithInitials(text) && (isDated(text) || at <= last + 1) && text.length > 30)) return true;
    const isAmidst = isSure[at - 1] === true && isSure[at + 1] === true;
    return isAmidst && text.length > 30 && /[.,] /.test(text) && (isDated(text) || !isProse(text));
  });
  // Organisations may be the authors of most entries, but then these are longer than the cells of a table.
  const isCiting =
    shareOf(entries, opensWithName) >= 0.3 ||
    (entries.length > 2 && shareOf(entries, (text) => text.length > 60) > 0.7);
  return isCiting && entries.length >= all.length * 0.5 ? entries : [];
}

/** Whether numbered entries with no heading stand together and cite, unlike footnotes, steps and affiliations. */
function isBareList(entries: readonly Entry[], rows: readonly Row[], isDoubted: boolean): boolean {
  const [first, last] = [entries[0]?.rows[0], entries.at(-1)?.rows.at(-1)];
  if (!first || !last || entries.length < 2 || isNotesHeading(rows[first.index - 1]?.text ?? "")) return false;
  const above = rows.slice(Math.max(first.index - 3, 0), first.index);
  if (above.some((row) => /^table \w/i.test(row.text)) && shareOf(entries, (text) => text.length > 45) < 0.5)
    return false;
  const held = entries.reduce((sum, entry) => sum + entry.rows.length, 0);
  if (held < (last.index - first.index) * (first.page + 2 < last.page ? 0.6 : 0.4)) return false;
  const share = shareOf(entries, (text) => isDated(text) && (opensWithInitials(text) || citationIn(text) !== null));
  if (isDoubted) return entries.length > 3 && share >= 0.75;
  // Among a few footnotes, half may well cite.
  return share >= (entries.length < 8 && !first.text.startsWith("[") ? 0.75 : 0.5);
}

/** The numbered paragraphs of the running text are not notes. */
function opensNotes(row: Row, rows: readonly Row[], bodySize: number): boolean {
  const isSetApart = row.block.role === "note" || row.size < bodySize * 0.96 || row.line.runs[0]?.isRaised === true;
  return isSetApart || isNotesHeading(rows[row.index - 1]?.text ?? "");
}

function opensAuthorYearList(row: Row, rows: readonly Row[]): boolean {
  const opens = ({ text }: Row): boolean =>
    /^[^\d]{5,150}[ (](?:19|20)\d\d[a-z]?[).,]/.test(text) && opensWithInitials(text) && text.length > 35;
  return opens(row) && rows.slice(row.index, row.index + 16).filter(opens).length >= 4;
}
