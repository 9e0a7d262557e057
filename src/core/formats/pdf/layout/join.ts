import type { Line } from "../page";
import { continuesAddress, isAddress } from "./addresses";
import { meetUnspaced } from "./characters";
import { Spelling } from "./spelling";

/** What becomes of a line's end: a space is added, the lines are closed up, or the hyphen is dropped as well. */
type Seam = "space" | "closed" | "mended";

const CONJUNCTION = /^(and|or|to|und|oder|bzw|sowie|als|bis|e|ou|y|et|en|of)$/;
/** No word or address is longer, and it bounds the patterns. */
const LONGEST_WORD = 200;

/** Puts lines together, going by how the document spells its words within lines. */
export class Joiner {
  private known: Spelling | undefined;

  constructor(private readonly lines: () => readonly Line[]) {}

  /** `place` is told where each line starts in the text. */
  join(lines: readonly Pick<Line, "text">[], place?: (index: number, start: number) => void): string {
    let [text, above, word] = ["", "", ""];
    lines.forEach((line, index) => {
      const next = line.text.trim();
      if (next === "") return;
      const seam = above === "" ? "closed" : this.seam(word, next);
      text += seam === "mended" ? above.slice(0, -1) : seam === "space" ? `${above} ` : above;
      place?.(index, text.length);
      const space = next.lastIndexOf(" ");
      // An address may run over several lines.
      word = (space < 0 && seam === "closed" ? word + next : next.slice(space + 1)).slice(-LONGEST_WORD);
      above = next;
    });
    return text + above;
  }

  private get spelling(): Spelling {
    return (this.known ??= new Spelling(this.lines()));
  }

  private seam(word: string, line: string): Seam {
    if (meetUnspaced(word, line)) return "closed";
    const last = word.charAt(word.length - 1);
    const isHyphen = last === "-" || last === "‐";
    if (isAddress(word)) return continuesAddress(word, firstWord(line), !line.includes(" ")) ? "closed" : "space";
    if (word.length < 2) return "space";
    if (isHyphen) return this.hyphenSeam(word.slice(0, -1), line);
    return last === "–" || last === "—" || last === "/" || this.spelling.isBrokenUnseen(word, line)
      ? "closed"
      : "space";
  }

  private hyphenSeam(word: string, line: string): Seam {
    const head = /[\p{L}\p{M}]*$/u.exec(word.slice(-40))?.[0] ?? "";
    const tail = /^[\p{L}\p{M}]*/u.exec(line)?.[0] ?? "";
    if (head === "" || tail === "") return CONJUNCTION.test(firstWord(line)) ? "space" : "closed";
    const { spelling } = this;
    const [start, end] = [head.toLowerCase(), tail.toLowerCase()];
    const [solid, hyphenated] = [spelling.count(start + end), spelling.count(`${start}-${end}`)];
    if (solid + hyphenated > 0) return hyphenated > solid ? "closed" : "mended";
    if (CONJUNCTION.test(firstWord(line))) return "space";
    const isCapitals = head === head.toUpperCase() && tail === tail.toUpperCase() && head !== start;
    if (isCapitals) return head.length > 1 && tail.length > 1 && spelling.count(start) === 0 ? "mended" : "closed";
    if (tail.charAt(0) !== end.charAt(0) || head.slice(1) !== start.slice(1) || head.length === 1) return "closed";
    return spelling.isCompound(start, end) ? "closed" : "mended";
  }
}

function firstWord(line: string): string {
  const space = line.indexOf(" ");
  return line.slice(0, space < 0 ? LONGEST_WORD : Math.min(space, LONGEST_WORD));
}
