import { SILENT, SPACES, TEXT_SYMBOLS, WORD_SYMBOLS } from "../../../formats/bibtex/symbols";
import type { Paragraph } from "../../../formats/full-text";
import { fold } from "../../../text/fold";
import { withTrueSigns } from "./misread";

// A quotation is compared letter by letter, since a PDF's spaces cannot be trusted and some scripts have none.

/** What stands between a letter and the one before it. Where there are several things, the highest counts. */
export const GAP = { none: 0, hyphen: 1, apostrophe: 2, raised: 3, space: 4, dash: 5 } as const;

/** A glyph that the PDF does not name. It may be anything, a minus sign too. */
export const UNKNOWN = "\ufffd";
/** A minus that stands before no number. People type it as a hyphen or a dash. */
export const OPERATOR = "−";

const SAME_SIGN: Record<string, string> = {
  "⩽": "≤",
  "≦": "≤",
  "⩾": "≥",
  "≧": "≥",
  "∼": "~",
  "∕": "/",
  "⁄": "/",
  º: "°",
  "∘": "°",
  "◦": "°",
  "∆": "δ",
};
const TYPED_SIGN: Record<string, string> = { "<=": "≤", ">=": "≥", "!=": "≠", "+/-": "±", "+/−": "±" };
const SIGN = /[\p{Sm}\p{Sc}\p{So}%‰&/′″]/u;
const SUPERSCRIPT = /[¹²³⁰-ⁿ]/;
const DASH = /[-‐-―−]/;
const INVISIBLE = /[\u200b-\u200d\u2060\ufeff[\]{}_*|®™©ˆˇ˜¯˘˙]/;

const isDigit = (code: number): boolean => code >= 48 && code <= 57;

/** Text without what a quotation may differ in: case, accents, spacing, and punctuation outside numbers. */
export class Letters {
  /** Code units of letters, digits and signs. */
  codes = new Uint16Array(256);
  gaps = new Uint8Array(256);
  /** Where each comes from in its paragraph. */
  offsets = new Uint32Array(256);
  length = 0;
  /** The superscripts, as the index of the first letter and of the one after the last. */
  readonly raised: [number, number][] = [];
  private gap: number = GAP.space;
  private raisedFrom: number | null = null;
  private sequel = "";

  /** The gap before whatever is added next. */
  get pendingGap(): number {
    return this.gap;
  }

  /** `sequel` is the text that it goes on in, which decides what a dash at its end means. */
  add({ text: printed, raised = [] }: Pick<Paragraph, "text" | "raised">, sequel = ""): void {
    this.sequel = sequel.slice(0, 3);
    const text = withTrueSigns(printed);
    let [nextRaised, raisedTo, isInMath] = [0, 0, false];
    this.gap = this.gap === GAP.hyphen ? this.gap : Math.max(this.gap, GAP.space);
    for (let at = 0; at < text.length; at++) {
      for (let range; (range = raised[nextRaised]) && range[0] <= at; nextRaised++) raisedTo = range[1];
      const code = text.charCodeAt(at);
      const isRaised = at < raisedTo || (code > 127 && SUPERSCRIPT.test(text.charAt(at)));
      if (isRaised !== (this.raisedFrom !== null)) this.toggleRaised();
      const lower = code | 32;
      if (lower >= 97 && lower <= 122 && (lower !== 120 || !isTimes(text, at))) this.push(lower, at);
      else if (isDigit(code)) this.push(code, at);
      else if (code === 32) this.widen(GAP.space);
      else if (code === 92) at = this.command(text, at);
      else if (code === 94) raisedTo = scriptEnd(text, at + 1);
      else if (code !== 36) at = this.other(text, at, raised[nextRaised]?.[0] === at + 1);
      else if (isInMath || /^\$\$|^\$[-+<>]\$|^\$[^$]*[^\s$]\$(?!\d)/.test(text.slice(at, at + 400)))
        isInMath = !isInMath;
      else if (/\d/.test(text.slice(Math.max(0, at - 1), at + 3))) this.push(code, at);
    }
    if (this.raisedFrom !== null) this.toggleRaised();
  }

  slice(from: number, to: number): string {
    return String.fromCharCode(...this.codes.subarray(from, Math.min(to, this.length)));
  }

  /** Gives the offset of the last character that it used. */
  private other(text: string, at: number, precedesRaised: boolean): number {
    const character = text.charAt(at);
    const typed = [text.slice(at, at + 2), text.slice(at, at + 3)].find((marks) => marks in TYPED_SIGN);
    if (typed) {
      this.pushAll(TYPED_SIGN[typed] ?? "", at);
      return at + typed.length - 1;
    }
    const [before, after] = [text.charAt(at - 1), precedesRaised ? "" : text.slice(at + 1, at + 4)];
    if (/[.,:·]/.test(character)) {
      const isPoint = character === "." || character === "·";
      const isInNumber =
        /^\d/.test(after) && (/\d/.test(before) || (character === "." && !/[\p{L}.)\]]/u.test(before)));
      if (isInNumber) this.pushAll(isPoint ? "." : character, at);
      else this.widen(GAP.space);
    } else if (DASH.test(character)) this.dash(character, at, before, at + 1 < text.length ? after : this.sequel);
    else if (character === "⁻") this.dash(character, at, before, after);
    else if (character === "\u00ad") this.widen(GAP.hyphen);
    else if (/['’ʼ]/.test(character)) this.widen(GAP.apostrophe);
    else if (character === "x" || character === "X") this.pushAll("×", at);
    else if (!INVISIBLE.test(character)) {
      const whole = String.fromCodePoint(text.codePointAt(at) ?? 32);
      this.character(whole, at);
      return at + whole.length - 1;
    }
    return at;
  }

  /** Before a number every dash counts, since it may be a sign or make a range. */
  private dash(dash: string, at: number, before: string, after: string): void {
    const isOfNumber = /^\$? ?(\.?\d|[¹²³⁰-⁹])/.test(after) || (/\d/.test(before) && after === "");
    if (isOfNumber && (dash !== "—" || !/\p{L}/u.test(before))) this.pushAll("-", at);
    else if (dash === OPERATOR || this.raisedFrom !== null) this.pushAll(OPERATOR, at);
    else this.widen(/[-‐‑]/.test(dash) && /[\p{L}\p{N}$}]/u.test(before) && after[0] !== "-" ? GAP.hyphen : GAP.dash);
  }

  private character(character: string, at: number): void {
    const same = SAME_SIGN[character];
    // Folding would take the stroke off "≠".
    if (same ?? /\p{Sm}/u.test(character)) this.pushAll(same ?? character.normalize("NFKC").replace(OPERATOR, "-"), at);
    else if (/[\p{L}\p{N}\p{M}]/u.test(character) || SIGN.test(character.normalize("NFKC")))
      this.pushAll(fold(character).replace("⁄", "/").replace("ς", "σ"), at);
    else this.widen(GAP.space);
  }

  /** TeX, as in the mathematics of a clip. A command that is not known counts by its name. */
  private command(text: string, at: number): number {
    const name = /^[a-z]+/i.exec(text.slice(at + 1, at + 30))?.[0];
    if (name === undefined) return at;
    const symbol = WORD_SYMBOLS.get(name) ?? TEXT_SYMBOLS.get(name);
    if (symbol === undefined && !SILENT.has(name) && !SPACES.has(name)) return at;
    for (const character of symbol ?? "") this.character(character, at);
    return at + name.length;
  }

  private toggleRaised(): void {
    if (this.raisedFrom !== null && this.length > this.raisedFrom) this.raised.push([this.raisedFrom, this.length]);
    this.raisedFrom = this.raisedFrom === null ? this.length : null;
    this.widen(GAP.raised);
  }

  /** A hyphen and a space are a word broken at a line's end, as text copied from a PDF has it. */
  private widen(gap: number): void {
    if (gap > this.gap && !(gap === GAP.space && this.gap === GAP.hyphen)) this.gap = gap;
  }

  private pushAll(letters: string, at: number): void {
    for (let index = 0; index < letters.length; index++) this.push(letters.charCodeAt(index), at);
  }

  private push(code: number, at: number): void {
    if (this.length + 1 === this.codes.length) this.grow();
    this.codes[this.length] = code;
    this.gaps[this.length] = this.gap;
    this.offsets[this.length++] = at;
    this.gap = GAP.none;
  }

  private grow(): void {
    const size = this.codes.length * 4;
    const [codes, gaps, offsets] = [new Uint16Array(size), new Uint8Array(size), new Uint32Array(size)];
    codes.set(this.codes);
    gaps.set(this.gaps);
    offsets.set(this.offsets);
    Object.assign(this, { codes, gaps, offsets });
  }
}

export function lettersOf(text: string): Letters {
  const letters = new Letters();
  letters.add({ text });
  return letters;
}

/** Where the text of the letter that starts at an offset ends. */
export function endOfLetter(text: string, at: number): number {
  return at + (/^(?:\\[a-z]+|[<>!]=|\+\/[-−]|.\p{M}*)/iu.exec(text.slice(at, at + 30))?.[0].length ?? 1);
}

/** As in "3 x 10". */
function isTimes(text: string, at: number): boolean {
  return /\d ?$/.test(text.slice(Math.max(0, at - 2), at)) && /^ ?\d/.test(text.slice(at + 1, at + 3));
}

/** Where the superscript after a caret ends. */
function scriptEnd(text: string, from: number): number {
  return from + (/^(\{[^{}]*\}|[-−+]?\d+\^?|\\[a-z]+|.)/i.exec(text.slice(from, from + 60))?.[0].length ?? 0);
}
