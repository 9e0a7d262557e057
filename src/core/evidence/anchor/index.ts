import type { FullText } from "../../formats/full-text";
import type { Range } from "../../markdown/splice";
import { memoised } from "../../text/collections";
import { Flow } from "./flow";
import { UNKNOWN } from "./letters";
import { type Leniency, type Match, matchesOf, pieceOf } from "./match";
import { type Near, differences, nearestIn } from "./nearest";
import { endsInNegation, negationsIn, startsWithNegation } from "./negation";
import { type Omission, type Quotation, cutQuotation, farthestOf, omissionFault, replacementFault } from "./omissions";
import { likelyPassage, sectionOf } from "./shortcut";
import { wordingOf } from "./wording";

export interface AnchorOptions extends Leniency {
  /** The PDF page to prefer, when the words stand on several. */
  page?: number | null;
  /** The writer's own words before the quotation, which may carry a negation that it starts after. */
  lead?: string;
}

/** Where a quotation starts. */
export interface Place {
  /** The PDF's page. */
  page: number | null;
  /** The page number that is printed there. */
  label: string | null;
  /** The heading that it stands under. */
  section: string | null;
}

export interface Anchored extends Place {
  stands: true;
  /** Where it ends. */
  end: Pick<Place, "page" | "label">;
  /** The paper's own spelling of it. An omission is written as "[…]". */
  wording: string;
}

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

export interface Unanchored {
  stands: false;
  /** What is wrong, when the words stand and the way in which they are cut does not. */
  fault: string | null;
  nearest: Nearest | null;
}

/** Below this share of words in common, a passage may be another sentence on the same subject. */
const EVIDENT_LIKENESS = 0.7;
/** A common phrase may stand in hundreds of places. */
const MOST_STARTS = 200;

const flowOf = memoised((text: FullText) => new Flow(text));

/** Whether a quotation stands in a text. It is plain text, in which TeX mathematics, ellipses and brackets are understood. */
export function anchorIn(text: FullText, quotation: string, options: AnchorOptions = {}): Anchored | Unanchored {
  const likely = likelyPassage(text, quotation, options.page ?? null);
  if (likely) {
    const flow = new Flow(likely.passage, text);
    const found = locate(flow, quotation, options);
    const isWithin = (index: number): boolean => flow.partAt(index).paragraph === likely.paragraph;
    if ("matches" in found && found.matches.flat().every(isWithin)) return anchored(flow, found.matches);
  }
  const flow = flowOf(text);
  const found = locate(flow, quotation, options);
  if ("matches" in found) return anchored(flow, found.matches);
  return { stands: false, fault: found.fault, nearest: nearestTo(flow, quotation, found, options) };
}

function anchored(flow: Flow, matches: readonly Match[]): Anchored {
  const { page, label } = placeOf(flow, matches.at(-1)?.at(-1) ?? 0);
  const wording = matches.map((match) => wordingOf(flow, match)).join(" […] ");
  return { stands: true, ...placeOf(flow, matches[0]?.[0] ?? 0), end: { page, label }, wording };
}

interface Miss {
  fault: string | null;
  /** With a fault: the first and last letter of the passage that shows it. */
  span?: [number, number];
}

function locate(flow: Flow, text: string, options: AnchorOptions): { matches: Match[] } | Miss {
  const cut = cutQuotation(text);
  const plain = { hasEllipsis: false, inserted: "" };
  const whole = { pieces: [{ ...pieceOf(text), from: 0, to: text.length }], omissions: [plain, plain] };
  // The paper may have the brackets or the ellipsis itself.
  const readings = cut.pieces.length === 0 ? [] : cut.pieces[0]?.text === text ? [cut] : [whole, cut];
  let [miss, best]: [Miss, Match[]?] = [{ fault: null }];
  for (const quotation of readings) {
    let starts = 0;
    for (const first of matchesOf(flow, quotation.pieces[0] ?? pieceOf(""), options)) {
      const found = continued(flow, quotation, first, options);
      if ("matches" in found && (!options.page || flow.text[flow.partAt(first[0] ?? 0).unit]?.page === options.page))
        return found;
      if ("matches" in found) best ??= found.matches;
      else if (miss.fault === null) miss = found;
      if (++starts > MOST_STARTS) break;
    }
  }
  return best ? { matches: best } : miss;
}

/** Each further piece is taken where it first stands, so that none is fetched from beyond what contradicts it. */
function continued(
  flow: Flow,
  { pieces, omissions }: Quotation,
  first: Match,
  options: AnchorOptions,
): { matches: Match[] } | Miss {
  const matches = [first];
  let fault: string | null = null;
  for (const [index, piece] of pieces.slice(1).entries()) {
    const [omission, last] = [omissions[index + 1] as Omission, matches.at(-1)?.at(-1) ?? 0];
    const next = nextWithin(flow, matchesOf(flow, piece, options, last + 1, last + 20_000), last, farthestOf(omission));
    if (!next) return { fault: null };
    fault ??= omissionFault(omission, next.omitted);
    matches.push(next.match);
  }
  const [start = 0, end = 0] = [first[0], matches.at(-1)?.at(-1)];
  fault ??= edgeFault(flow, omissions, [start, end], options);
  return fault === null ? { matches } : { fault, span: [start, end] };
}

function nextWithin(
  flow: Flow,
  matches: Iterable<Match>,
  last: number,
  most: number,
): { match: Match; omitted: string } | null {
  for (const match of matches) {
    const omitted = flow.between(last, match[0] ?? 0, most);
    if (omitted !== null) return { match, omitted };
  }
  return null;
}

function edgeFault(
  flow: Flow,
  omissions: readonly Omission[],
  [start, end]: [number, number],
  { lead = "" }: AnchorOptions,
): string | null {
  const [opening = "", closing = ""] = [omissions[0]?.inserted, omissions.at(-1)?.inserted];
  const [before, after] = [flow.before(start, 40), flow.after(end, 40)];
  const leadDenies = negationsIn(lead.split(/\s+/).slice(-8).join(" ")) > 0;
  if (endsInNegation(before) && negationsIn(opening) === 0 && !leadDenies)
    return "It starts just after a negation, which it leaves out.";
  if (startsWithNegation(after) && negationsIn(closing) === 0)
    return "It ends just before a negation, which it leaves out.";
  if (negationsIn(opening) > negationsIn(before) || negationsIn(closing) > negationsIn(after))
    return "The brackets add a negation.";
  const [word = "", nextWord = ""] = [/\S+(?=\s*$)/.exec(before)?.[0], /^[^\p{L}\d]*[^\s]+/u.exec(after)?.[0]];
  return replacementFault(opening, word) ?? replacementFault(closing, nextWord);
}

function nearestTo(flow: Flow, quotation: string, { span }: Miss, options: AnchorOptions): Nearest | null {
  const described = (near: Corrected | null): Nearest | null => near && describe(flow, near, options);
  const first = described(span ? passageAround(flow, quotation, span) : nearestToPieces(flow, quotation, options));
  // The brackets may be the paper's own, so that the quotation is better taken whole.
  const whole = first && first.corrected === null ? described(nearestIn(flow, quotation)) : null;
  return whole?.corrected && whole.showsChange ? whole : first;
}

function describe(flow: Flow, near: Corrected, options: AnchorOptions): Nearest {
  const { text, marks, quotationMarks, start, likeness, isAltered, corrected = text } = near;
  return {
    ...placeOf(flow, start),
    ...{ text, marks, quotationMarks },
    showsChange: likeness >= EVIDENT_LIKENESS && isAltered,
    isIllegible:
      marks.length > 0 &&
      marks.every(({ from, to }) => text.slice(from, to).includes(UNKNOWN)) &&
      quotationMarks.length <= marks.length,
    corrected: "matches" in locate(flow, corrected, options) ? corrected : null,
  };
}

type Corrected = Near & { corrected?: string };

/** The whole of a passage that was cut unfairly, with a negation next to it. */
function passageAround(flow: Flow, quotation: string, [start, end]: [number, number]): Corrected {
  const [before, after] = [flow.before(start, 40), flow.after(end, 40)];
  const lead = endsInNegation(before) ? (/\S+\s*$/.exec(before)?.[0] ?? "") : "";
  const tail = startsWithNegation(after) ? (/^ ?\p{L}+/u.exec(after)?.[0] ?? "") : "";
  const indexes: number[] = [];
  for (let part = flow.partAt(start), at = start; at <= end && at >= part.from; at++) {
    if (at === part.to && part.next) [part, at] = [part.next, part.next.from];
    if (at <= end) indexes.push(at);
  }
  const text = lead + wordingOf(flow, indexes) + tail;
  return { text, ...differences(quotation, text), start, likeness: 1, isAltered: true };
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
  const [from, to] = [missing.from + (offsets[0] ?? 0), missing.from + (offsets[length - 1] ?? 0) + 1];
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

function placeOf(flow: Flow, index: number): Place {
  const { unit, paragraph } = flow.partAt(index);
  const { page = null, label = null } = flow.text[unit] ?? {};
  return { page, label: page === null ? null : label, section: sectionOf(flow.whole, paragraph) };
}
