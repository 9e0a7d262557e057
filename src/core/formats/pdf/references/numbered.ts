import { addTo } from "../../../text/collections";
import { breaksOff, isListHeading, opensOtherMatter } from "./headings";
import { type Row, dropTo, isSameSize, pitchOf, quantile } from "./rows";
import { isDated, isProse, opensWithInitials, opensWithName, readsAsReference } from "./shape";

export interface Label {
  row: Row;
  /** The marks around the number, such as "[]". */
  style: string;
  number: number;
  /** The rest of the row. */
  words: string;
}

export interface Entry {
  rows: Row[];
  /** The text of each row, without the label. */
  lines: string[];
}

const LABEL = /^[•*]{0,2}([[(［]?) ?(\d{1,4}) ?([\])］]\.?|[.．](?!\d{1,3}\b)|(?= |\p{Lu}))[•*]{0,2} ?(?=\S)/u;
/** A list may be interrupted by pages of figures, and a page may have no footnote. */
const PAGES_APART = 4;
const MOST_MISSING = 3;
const LONGEST_ENTRY = 40;
/** Only so many lines with the wanted number are weighed, which keeps a numbered table cheap. */
const MOST_WEIGHED = 8;

function labelOf(row: Row): Label | null {
  const match = LABEL.exec(row.text);
  if (!match) return null;
  const [all, opening = "", number = "", closing = ""] = match;
  if (opening !== "" && !/^[\])］]/.test(closing)) return null;
  return { row, style: opening + closing.charAt(0), number: Number(number), words: row.text.slice(all.length) };
}

/** The lines of a document that open with a number, and the sequences that they form. */
export class Numbering {
  readonly labels: Label[];
  private readonly byNumber = new Map<string, Label[]>();
  private readonly followed = new Set<Label>();

  constructor(private readonly rows: readonly Row[]) {
    this.labels = rows.flatMap((row) => labelOf(row) ?? []);
    for (const label of this.labels) addTo(this.byNumber, label.style + label.number, label);
  }

  /** The labels that count on from one. A label belongs to the first sequence that reaches it. */
  follow(first: Label): Label[] {
    const sequence: Label[] = [];
    for (let label = this.followed.has(first) ? undefined : first; label; label = this.after(label, first)) {
      sequence.push(label);
      this.followed.add(label);
    }
    return sequence;
  }

  release(sequence: readonly Label[]): void {
    for (const label of sequence) this.followed.delete(label);
  }

  private after(label: Label, first: Label): Label | undefined {
    let best: { label: Label; cost: number } | undefined;
    for (let step = 1; step <= MOST_MISSING + 1; step++) {
      for (const next of this.from(label.style + (label.number + step), first.row.index + 1, label.row)) {
        if (this.followed.has(next) || this.isOfLaterList(next, label)) continue;
        const cost = costOf(label, next) + (step - 1) * 3;
        if (cost < (best?.cost ?? 7)) best = { label: next, cost };
      }
      if (best && best.cost < 3) break;
    }
    return best?.label;
  }

  /** Whether the count starts again after `label`, and reaches `next` by itself. */
  private isOfLaterList(next: Label, label: Label): boolean {
    const isBetween = ({ row }: Label): boolean => row.index < next.row.index && isSameSize(row.size, next.row.size);
    const restart = this.from(`${next.style}1`, label.row.index + 1)
      .filter(isBetween)
      .at(-1);
    const before =
      restart &&
      this.from(next.style + (next.number - 1), restart.row.index)
        .filter(isBetween)
        .at(-1);
    return before !== undefined && costOf(before, next) <= costOf(label, next);
  }

  /** Labels from a row on. With `near`, from the top of that row's page, since columns can come in the wrong order. */
  private from(key: string, index: number, near?: Row): Label[] {
    const labels = this.byNumber.get(key) ?? [];
    let [low, high] = [0, labels.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const row = labels[middle]?.row;
      if (row && (row.index < index || row.page < (near?.page ?? 0))) low = middle + 1;
      else high = middle;
    }
    return labels.slice(low, low + MOST_WEIGHED);
  }

  entriesOf(sequence: readonly Label[]): Entry[] {
    if (sequence.length === 0) return [];
    const starts = new Set(sequence.map(({ row }) => row));
    const opening = sequence[0]?.row.index ?? 0;
    const pitch = pitchOf(this.rows.slice(opening, Math.min(opening + 60, (sequence.at(-1)?.row.index ?? 0) + 2)));
    const widths = sequence.map(({ row }) => row.right - row.left);
    const setting = { starts, pitch, width: quantile(widths, 0.8) ?? 0 };
    const entries = sequence.map((label, at) => {
      const rows = rowsOfEntry(this.rows, label.row, sequence[at + 1]?.row, setting);
      return { rows, lines: [label.words, ...rows.slice(1).map(({ text }) => text)] };
    });
    while (entries.length > 2 && isStray(entries.at(-1), entries.at(-2))) entries.pop();
    return entries;
  }
}

/** A table or a section after the list may happen to go on counting. */
function isStray(entry: Entry | undefined, before: Entry | undefined): boolean {
  const text = entry?.lines.join(" ") ?? "";
  const isAdjacent = entry?.rows[0]?.index === (before?.rows.at(-1)?.index ?? 0) + 1;
  const cites = (each: string): boolean => readsAsReference(each) || opensWithInitials(each);
  return !cites(text) && !(isAdjacent && (cites(before?.lines.join(" ") ?? "") || text.length > 40));
}

/** How unlikely it is that one label follows another. A page number or a volume can open a line too. */
function costOf({ row }: Label, next: Label): number {
  const pages = next.row.page - row.page;
  // The sizes of a scan's recognised text vary from line to line.
  if (pages > PAGES_APART || Math.abs(row.size - next.row.size) > row.size * 0.25) return Infinity;
  const leeway = row.size * (/^10+$/.test(String(next.number)) ? 1.5 : 0.75);
  const isOutOfLine = dropTo(row, next.row) !== null && Math.abs(next.row.left - row.left) > leeway;
  const distance = next.row.index - row.index;
  return (
    (isOutOfLine ? 3 : 0) +
    (opensWithName(next.words) ? 0 : /^[^\d(]/.test(next.words) ? 1 : 2.5) +
    (isSameSize(row.size, next.row.size) ? 0 : distance > 0 && distance < 8 ? 1 : 4) +
    (distance < 0 ? 3.5 : Math.min(distance / 40, 1.5)) +
    Math.max(pages - 1, 0)
  );
}

interface Setting {
  starts: ReadonlySet<Row>;
  pitch: number;
  /** That of a full line. */
  width: number;
}

/** The rows below a label, and those that go on with them in the next column. */
function rowsOfEntry(rows: readonly Row[], first: Row, next: Row | undefined, setting: Setting): Row[] {
  const head = runFrom(rows, first, setting);
  const last = head.at(-1) ?? first;
  if (next?.index === last.index + 1) return head;
  if (next && next.index > last.index) {
    const tail = runBefore(rows, next, last, setting);
    if (tail.length > 0 && !isProse(tail.map(({ text }) => text).join(" "))) return [...head, ...tail];
  }
  const text = head.map((row) => row.text).join(" ");
  const isOpen = /[,;:&–-]$|\p{L}$/u.test(last.text) || !isDated(text);
  if (!isOpen || last.right - first.left < setting.width * 0.8) return head;
  const onward = rows.slice(last.index + 1, last.index + 80).find((row) => isSameSize(row.size, first.size));
  if (!onward || dropTo(last, onward) !== null || onward.page > last.page + 1 || interrupts(onward, setting))
    return head;
  const tail = runFrom(rows, onward, setting);
  return tail.length <= 6 && onward.block.role !== "heading" ? [...head, ...tail] : head;
}

function interrupts(row: Row, { starts }: Setting): boolean {
  return starts.has(row) || opensOtherMatter(row.text) || (row.block.role === "heading" && isListHeading(row.text));
}

function isNextLine(above: Row, row: Row, pitch: number): boolean {
  return (dropTo(above, row) ?? Infinity) < pitch * 1.35 + 1;
}

function runFrom(rows: readonly Row[], first: Row, setting: Setting): Row[] {
  const run = [first];
  for (let last = first; run.length < LONGEST_ENTRY;) {
    const row = rows[last.index + 1];
    if (!row || setting.starts.has(row) || !isNextLine(last, row, setting.pitch) || breaksOff(last.text, row.text))
      break;
    // An address is often set in another face and size.
    if (Math.abs(row.size - first.size) > first.size * 0.22 || (isListHeading(row.text) && !row.text.endsWith(".")))
      break;
    run.push((last = row));
  }
  return run;
}

/** The rows that stand right above a label, at the top of its column. */
function runBefore(rows: readonly Row[], next: Row, after: Row, setting: Setting): Row[] {
  const run: Row[] = [];
  for (let below = next; below.index - 1 > after.index;) {
    const row = rows[below.index - 1];
    const pitch = below === next ? setting.pitch + next.size : setting.pitch;
    if (!row || !isNextLine(row, below, pitch) || Math.abs(row.size - next.size) > next.size * 0.12) break;
    if (interrupts(row, setting) || isListHeading(row.text) || run.length === LONGEST_ENTRY) return [];
    run.unshift((below = row));
  }
  return run;
}
