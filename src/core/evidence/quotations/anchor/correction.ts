import type { Range } from "../../../markdown/splice";
import type { Flow } from "./flow";
import { UNKNOWN, endOfLetter } from "./letters";
import { type AnchorOptions, type Miss, locate } from "./locate";
import { matchesOf } from "./match";
import { type Near, differences, nearestIn } from "./nearest";
import { closingNegation, startsWithNegation } from "./negation";
import { cutQuotation } from "./omissions";
import { type Place, placeOf } from "./place";
import { wordingOf } from "./wording";

export interface Nearest extends Place {
  text: string;
  marks: Range[];
  quotationMarks: Range[];
  /** It is so like the quotation that this was evidently taken from it, and changed. */
  showsChange: boolean;
  /** They differ only where the PDF has a glyph that it does not name. */
  isIllegible: boolean;
  /** The quotation with the paper's words, if that then stands. */
  corrected: string | null;
}

/** Below this share of words in common, a passage may be another sentence on the same subject. */
const EVIDENT_LIKENESS = 0.7;
const LEAST_TO_CORRECT = 0.5;

/** What a quotation that does not stand should have said. */
export function nearestTo(flow: Flow, quotation: string, { span }: Miss, options: AnchorOptions): Nearest | null {
  const described = (near: Corrected | null): Nearest | null => near && describe(flow, quotation, near, options);
  const first = described(span ? passageAround(flow, quotation, span) : nearestToPieces(flow, quotation, options));
  // The brackets may be the paper's own, so that the quotation is better taken whole.
  const whole = first && first.corrected === null ? described(nearestIn(flow, quotation)) : null;
  return whole?.corrected && whole.showsChange ? whole : first;
}

function describe(flow: Flow, quotation: string, near: Corrected, options: AnchorOptions): Nearest {
  const { text, marks, quotationMarks, start, likeness, isAltered, isWhole, corrected = text } = near;
  // A correction replaces the writer's words, so none is offered that would drop many of them.
  const isFit = isWhole && likeness >= LEAST_TO_CORRECT && (areBalanced(corrected) || !areBalanced(quotation));
  return {
    ...placeOf(flow, start),
    ...{ text, marks, quotationMarks },
    showsChange: likeness >= EVIDENT_LIKENESS && isAltered,
    isIllegible:
      marks.length > 0 &&
      marks.every(({ from, to }) => text.slice(from, to).includes(UNKNOWN)) &&
      quotationMarks.length <= marks.length,
    corrected: isFit && "matches" in locate(flow, corrected, options) ? corrected : null,
  };
}

function areBalanced(text: string): boolean {
  return ["()", "[]"].every(([open = "", close = ""]) => text.split(open).length === text.split(close).length);
}

type Corrected = Near & { corrected?: string };

/** The whole of a passage that was cut unfairly, with a negation next to it. */
function passageAround(flow: Flow, quotation: string, [start, end]: [number, number]): Corrected {
  const [before, after] = [flow.before(start, 40), flow.after(end, 40)];
  const lead = closingNegation(before) ?? "";
  const tail = startsWithNegation(after) ? (/^ ?\p{L}+/u.exec(after)?.[0] ?? "") : "";
  const indexes: number[] = [];
  for (let part = flow.partAt(start), at = start; at <= end && at >= part.from; at++) {
    if (at === part.to && part.next) [part, at] = [part.next, part.next.from];
    if (at <= end) indexes.push(at);
  }
  const text = lead + wordingOf(flow, indexes) + tail;
  return { text, ...differences(quotation, text), start, likeness: 1, isAltered: true, isWhole: true };
}

/** The passage for the first piece that stands nowhere. If all do, they are out of order or far apart. */
function nearestToPieces(flow: Flow, quotation: string, options: AnchorOptions): Corrected | null {
  const { pieces } = cutQuotation(quotation);
  const missing = pieces.find((piece) => matchesOf(flow, piece, options).next().done);
  // A few words are too little to tell their place by.
  if (!missing || (pieces.length > 1 && missing.text.trim().split(" ").length < 5)) return nearestIn(flow, quotation);
  const near = nearestIn(flow, missing.text);
  if (!near) return null;
  const { offsets, length } = missing.letters;
  const [from, to] = [
    missing.from + (offsets[0] ?? 0),
    missing.from + endOfLetter(missing.text, offsets[length - 1] ?? 0),
  ];
  const [lead, tail] = [quotation.slice(0, from), quotation.slice(to)];
  const overlap = (text: string, mark: string): number => (/[^\p{L}\d]/u.test(mark) && text === mark ? 1 : 0);
  const corrected =
    lead.slice(0, lead.length - overlap(near.text.charAt(0), lead.slice(-1))) +
    near.text +
    tail.slice(overlap(near.text.slice(-1), tail.charAt(0)));
  const quotationMarks = near.quotationMarks.map((mark) => ({
    from: mark.from + missing.from,
    to: mark.to + missing.from,
  }));
  return { ...near, quotationMarks, corrected };
}
