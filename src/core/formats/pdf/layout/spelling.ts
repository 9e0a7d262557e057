import type { Line } from "../page";

const WORD = /[a-z\u00df-\u00f6\u00f8-\u052f\u1e00-\u1fff]+(?:[-‐][a-z\u00df-\u00f6\u00f8-\u052f\u1e00-\u1fff]+)*/g;
/** These open compounds far more often than they are the first syllable of a word. */
const OPENERS = new Set(["well", "self", "non", "cross", "half", "high", "low", "long", "short", "quasi"]);
const CLOSERS = new Set(["based", "related", "specific", "dependent", "induced", "free", "driven", "known", "term"]);
const PREFIXES = /^(inter|intra|over|under|micro|macro|trans|super|with|there|where|some|more|through)$/;
const ENDINGS =
  /^(ing|ings|ed|er|ers|est|ly|ness|less|ment|ments|able|ship|ful|tion|tions|al|ally|ity|ance|ances|ive|ever|land|lands)$/;

/** How a document spells its words where no line's end breaks them. Everything is in lower case. */
export class Spelling {
  private readonly counts = new Map<string, number>();
  private readonly breaksWords: boolean;
  /** How often each word stands next to a line's end without a hyphen, where it may be half of one. */
  private readonly atEnds = new Map<string, number>();
  private readonly losesHyphens: boolean;

  constructor(lines: readonly Line[]) {
    const breaks: string[] = [];
    const parts: string[] = [];
    let broken: string | null = null;
    for (const { text } of lines) {
      const isBroken = text.endsWith("-") || text.endsWith("‐");
      const start = broken === null ? 0 : (text + " ").indexOf(" ");
      const end = isBroken ? text.lastIndexOf(" ") + 1 : text.length;
      if (broken !== null) breaks.push((broken + text.slice(0, start).replace(/[.,;:)]$/, "")).toLowerCase());
      parts.push(text.slice(start, end));
      broken = isBroken ? text.slice(end, -1) : null;
    }
    for (const word of parts.join(" ").toLowerCase().match(WORD) ?? []) this.add(word, 1);
    for (const [word, count] of [...this.counts]) {
      if (!word.includes("-") && !word.includes("‐")) continue;
      word.split(/[-‐]/).forEach((part, at, all) => {
        if (at === 0) return;
        if (all.length > 2 || word.includes("‐")) this.add(`${all[at - 1]}-${part}`, count);
        this.add(`${all[at - 1]}-`, 1);
        this.add(`-${part}`, 1);
      });
    }
    this.breaksWords = breaks.length < 6 || breaks.filter((word) => this.counts.has(word)).length > breaks.length * 0.1;
    const seams = lines.slice(1).flatMap(({ text }, at) => {
      const seam = bareSeam(lines[at]?.text ?? "", text);
      return seam ? [seam] : [];
    });
    for (const word of seams.flat()) this.atEnds.set(word, (this.atEnds.get(word) ?? 0) + 1);
    const halved = seams.filter(
      ([head, tail]) => this.counts.has(head + tail) && !(this.isWord(head) && this.isWord(tail)),
    );
    this.losesHyphens = halved.length >= Math.max(3, seams.length / 50);
  }

  /** pdf.js drops soft hyphens, so in a file that prints them a word is broken with nothing to show for it. */
  isBrokenUnseen(above: string, below: string): boolean {
    const seam = this.losesHyphens ? bareSeam(above, below) : null;
    if (!seam) return false;
    const words = seam.filter((part) => this.isWord(part)).length;
    return words === 0
      ? this.counts.has(seam.join("")) || seam.some((part) => part.length < 6)
      : words === 1 && this.counts.has(seam.join(""));
  }

  private isWord(word: string): boolean {
    return this.count(word) > (this.atEnds.get(word) ?? 0);
  }

  count(word: string): number {
    return this.counts.get(word) ?? 0;
  }

  /** A guess for two parts that the document nowhere prints together. */
  isCompound(head: string, tail: string): boolean {
    if (ENDINGS.test(tail)) return false;
    // A word processor breaks lines only at hyphens that were typed.
    if (!this.breaksWords || CLOSERS.has(tail)) return true;
    const stem = head + tail.replace(/(s|ed|ing|ly)$/, "");
    if (["", "s", "e", "ed", "ing"].some((ending) => stem + ending !== head && this.counts.has(stem + ending)))
      return false;
    if (OPENERS.has(head) && tail.length > 3) return true;
    if (PREFIXES.test(head)) return false;
    const isWord = (part: string): boolean => part.length > 3 && this.counts.has(part);
    const [opens, closes] = [this.counts.has(`${head}-`), this.counts.has(`-${tail}`)];
    return (opens && head.length > 3 && (closes || isWord(tail))) || (closes && tail.length > 3 && isWord(head));
  }

  private add(word: string, count: number): void {
    this.counts.set(word, this.count(word) + count);
  }
}

/** The words on each side of a line's end that has small letters on both. */
function bareSeam(above: string, below: string): [head: string, tail: string] | null {
  const tail = /^[a-zß-ÿ]{2,}/.exec(below)?.[0];
  const head = tail && /[A-Za-zÀ-ÿ]+[a-zß-ÿ]$/.exec(above.slice(above.lastIndexOf(" ") + 1).slice(-40))?.[0];
  return tail && head ? [head.toLowerCase(), tail] : null;
}
