import { bracketFault } from "./brackets";
import type { Flow } from "./flow";
import { type Leniency, type Match, matchesOf, pieceOf } from "./match";
import { closingNegation, leadsIntoDenial, negationsIn, startsWithNegation } from "./negation";
import { type Omission, type Quotation, cutQuotation, farthestOf, omissionFault } from "./omissions";

export interface AnchorOptions extends Leniency {
  /** The PDF page to prefer, when the words stand on several. */
  page?: number | null;
  /** The writer's own words before the quotation, which may carry a negation that it starts after. */
  lead?: string;
}

/** A common phrase may stand in hundreds of places. */
const MOST_STARTS = 200;

export interface Miss {
  fault: string | null;
  /** With a fault: the first and last letter of the passage that shows it. */
  span?: [number, number];
}

/** Where each piece of a quotation stands, in order and near each other. */
export function locate(flow: Flow, text: string, options: AnchorOptions): { matches: Match[] } | Miss {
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
    fault ??= omissionFault(omission, next.omitted, { before: pieces[index]?.text ?? "", after: piece.text });
    matches.push(next.match);
  }
  const [start = 0, end = 0] = [first[0], matches.at(-1)?.at(-1)];
  fault ??= edgeFault(flow, { pieces, omissions }, [start, end], options);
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
  { pieces, omissions }: Quotation,
  [start, end]: [number, number],
  { lead = "" }: AnchorOptions,
): string | null {
  const [opening = "", closing = ""] = [omissions[0]?.inserted, omissions.at(-1)?.inserted];
  const [before, after] = [flow.before(start, 40), flow.after(end, 40)];
  if (closingNegation(before) !== null && negationsIn(opening) === 0 && !leadsIntoDenial(lead))
    return "It starts just after a negation, which it leaves out.";
  if (startsWithNegation(after) && negationsIn(closing) === 0)
    return "It ends just before a negation, which it leaves out.";
  if (negationsIn(opening) > negationsIn(before) || negationsIn(closing) > negationsIn(after))
    return "The brackets add a negation.";
  const [word = "", nextWord = ""] = [/\S+\s*$/.exec(before)?.[0], /^[^\p{L}\d]*[^\s]+/u.exec(after)?.[0]];
  return (
    bracketFault(opening, word, { before: "", after: pieces[0]?.text ?? "" }) ??
    bracketFault(closing, nextWord, { before: pieces.at(-1)?.text ?? "", after: "" })
  );
}
