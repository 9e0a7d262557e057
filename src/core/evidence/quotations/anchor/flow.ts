import type { FullText, Paragraph } from "../../../formats/full-text";
import { addTo, memoised } from "../../../text/collections";
import { foldedWords } from "../../../text/fold";
import { GAP, Letters, endOfLetter } from "./letters";
import { citationsIn, isMark } from "./marks";

/** One paragraph of a flow. */
export interface Part {
  paragraph: Paragraph;
  /** The index of its page or section. */
  unit: number;
  /** Its letters. */
  from: number;
  to: number;
  /** The part that it goes on from, and the one that goes on from it, past running heads, footnotes and figures. */
  previous?: Part;
  next?: Part;
  /** The gap that its end leaves. A hyphen means that its last word goes on. */
  ending: number;
}

/** A table or a caption that was taken for running text lies within so many paragraphs of a broken sentence. */
const MOST_PASSED = 60;

/** A copy's text as one run of letters, with the places where a quotation may leap. */
export class Flow {
  readonly letters = new Letters();
  readonly parts: Part[] = [];
  /** From the index of a letter that a quotation may leave out, to where it may go on. */
  readonly leaps = new Map<number, number[]>();

  /** `whole` is the paper, where `text` is a passage of it. */
  constructor(
    readonly text: FullText,
    readonly whole: FullText = text,
  ) {
    const sequels = sequelsIn(text);
    for (const [unit, { paragraphs }] of text.entries()) {
      for (const paragraph of paragraphs) {
        const [from, scripts] = [this.letters.length, this.letters.raised.length];
        this.letters.add(paragraph, sequels.get(paragraph));
        if (this.letters.length === from) continue;
        const part = { paragraph, unit, from, to: this.letters.length, ending: this.letters.pendingGap };
        this.parts.push(part);
        this.leapCitations(part, this.letters.raised.slice(scripts));
      }
    }
    this.leapInterruptions();
  }

  partAt(index: number): Part {
    let [low, high] = [0, this.parts.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.parts[middle]?.to ?? 0) <= index) low = middle + 1;
      else high = middle;
    }
    return this.parts[low] as Part;
  }

  offsetOf(index: number): number {
    return this.letters.offsets[index] ?? 0;
  }

  /** Where the text of a letter ends in its paragraph. */
  endOf(index: number): number {
    return endOfLetter(this.partAt(index).paragraph.text, this.offsetOf(index));
  }

  /** The text that leads up to a letter, as a reader meets it. */
  before(index: number, length: number): string {
    const { paragraph, previous } = this.partAt(index);
    const own = paragraph.text.slice(Math.max(0, this.offsetOf(index) - length), this.offsetOf(index));
    const goesOn =
      previous &&
      own.length < length &&
      !endsSentence(previous.paragraph.text) &&
      previous.paragraph.role !== "heading";
    return goesOn ? joined(previous, previous.paragraph.text.slice(-length), own) : own;
  }

  after(index: number, length: number): string {
    const part = this.partAt(index);
    const own = part.paragraph.text.slice(this.endOf(index), this.endOf(index) + length);
    const goesOn = part.next && own.length < length && part.paragraph.role !== "heading";
    return goesOn ? joined(part, own, part.next?.paragraph.text.slice(0, length) ?? "") : own;
  }

  /** The text between two letters of one flow, or null when the second is not within `most` characters. */
  between(last: number, first: number, most: number): string | null {
    const target = this.partAt(first);
    let [text, from] = ["", this.endOf(last)];
    for (let part: Part | undefined = this.partAt(last); part && part.from <= target.from; part = part.next) {
      text += part.paragraph.text.slice(from, part === target ? this.offsetOf(first) : undefined);
      if (text.length > most) return null;
      if (part === target) return text;
      [text, from] = [joined(part, text, ""), 0];
    }
    return null;
  }

  /** How often the paper has a word. */
  countOf(folded: string): number {
    return wordCounts(this.whole).get(folded) ?? 0;
  }

  /** Whether a superscript starts here. */
  isRaisedAt(index: number): boolean {
    return this.letters.raised.some(([from]) => from === index);
  }

  /** Whether the letters from here on are a mark of a citation or a footnote. */
  isMarkAt(index: number): boolean {
    return this.leaps.has(index) && (this.partAt(index).from !== index || this.letters.gaps[index] === GAP.raised);
  }

  private leapCitations(part: Part, scripts: readonly [number, number][]): void {
    const { text } = part.paragraph;
    for (const [from, to] of scripts)
      if (isMark(text, this.offsetOf(from), this.offsetOf(to - 1) + 1)) addTo(this.leaps, from, to);
    let index = part.from;
    for (const citation of citationsIn(text)) {
      while (index < part.to && this.offsetOf(index) < citation.from) index++;
      const from = index;
      while (index < part.to && this.offsetOf(index) < citation.to) index++;
      if (index > from) addTo(this.leaps, from, index);
    }
  }

  private leapInterruptions(): void {
    const last = new Map<string, Part>();
    for (const [index, part] of this.parts.entries()) {
      const strand = strandOf(part.paragraph);
      const previous = last.get(strand);
      last.set(strand, part);
      if (previous) this.link(previous, part, strand !== "margin");
      if (this.text[part.unit]?.page !== null && strand !== "margin" && /^\p{Ll}/u.test(part.paragraph.text))
        this.linkBrokenSentence(part, index);
    }
  }

  /** A paragraph that starts in mid-sentence goes on from one that ends so, whatever the layout took either for. */
  private linkBrokenSentence(part: Part, index: number): void {
    for (const earlier of this.parts.slice(Math.max(0, index - MOST_PASSED), index).reverse()) {
      const { role, text } = earlier.paragraph;
      if (part.unit - earlier.unit > 2) return;
      if (role === "margin" || text.length < 40) continue;
      if (/(?:\p{Ll}[-,]?|\d-)$/u.test(text) && earlier.to < part.from) addTo(this.leaps, earlier.to, part.from);
      if (role === part.paragraph.role && (/^\p{Ll}/u.test(text) || text.length > 400)) return;
    }
  }

  private link(previous: Part, part: Part, readsOn: boolean): void {
    [previous.next, part.previous] = [part, previous];
    if (readsOn && previous.to < part.from) addTo(this.leaps, previous.to, part.from);
  }
}

function strandOf({ role }: Paragraph): string {
  return role === "heading" ? "body" : role;
}

/** For each paragraph, the text of the next in its strand. */
function sequelsIn(text: FullText): Map<Paragraph, string> {
  const [sequels, last] = [new Map<Paragraph, string>(), new Map<string, Paragraph>()];
  for (const paragraph of text.flatMap(({ paragraphs }) => paragraphs)) {
    const previous = last.get(strandOf(paragraph));
    if (previous && paragraph.role !== "margin") sequels.set(previous, paragraph.text);
    last.set(strandOf(paragraph), paragraph);
  }
  return sequels;
}

const wordCounts = memoised((text: FullText) => {
  const counts = new Map<string, number>();
  for (const paragraph of text.flatMap(({ paragraphs }) => paragraphs))
    for (const word of foldedWords(paragraph.text)) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
});

function endsSentence(text: string): boolean {
  return /[.!?。]["”’)]?$/.test(text);
}

export function joined(first: Pick<Part, "ending">, end: string, start: string): string {
  // No word is broken beside a digit, so the hyphen of "10-fold" or "IL-6" is the paper's own.
  if (/\d[-‐‑]$/.test(end) || (/(?:^|\S)[-‐‑–]$/.test(end) && /^\d/.test(start))) return end + start;
  return first.ending === GAP.hyphen ? end.replace(/[-‐‑\u00ad]$/, "") + start : `${end} ${start}`;
}
