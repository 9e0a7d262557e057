import { type Splice, applySplices } from "../../../markdown/splice";
import { groupBy } from "../../../text/collections";
import { withEndingsOf } from "../../../text/lines";
import { type Renumbering, renumbering, withBlockIds } from "./anchors";
import { type Piece, type Section, outlineOf, piecesOf } from "./outline";
import { type Twins, pairedSections, twinsOf } from "./twins";
import { type Unit, piecesIn, unitsOf } from "./units";

interface Plan {
  twins: Twins;
  areCopies: boolean;
}

/**
 * Adds to a page the units that only the other has, each in its section, and says which of their blocks have new ids.
 * No line of the page changes, or comes to stand under another head.
 */
export function withBodyOf(text: string, other: string, areCopies: boolean): { text: string; ids: Renumbering } {
  const [ours, theirs] = [outlineOf(text), outlineOf(other)];
  const pieces = piecesOf(theirs);
  for (;;) {
    const twins = twinsOf(ours, theirs, areCopies);
    const ids = renumbering(text, other, twins);
    // The same words say something else when they link to a block that is another one here.
    const falseTwins = [...twins.keys()].filter(({ wording }) =>
      [...wording.matchAll(/\[\[#\^([A-Za-z0-9-]+)/g)].some(({ 1: id = "" }) => ids.has(id)),
    );
    for (const piece of falseTwins) piece.wording += "\0";
    if (falseTwins.length > 0) continue;
    const renamed = outlineOf(withBlockIds(other, ids));
    for (const [index, piece] of piecesOf(renamed).entries()) {
      const twin = pieces[index] && twins.get(pieces[index]);
      if (twin) twins.set(piece, twin);
    }
    return { text: withInserts(text, ours, sectionSplices(ours, renamed, { twins, areCopies })), ids };
  }
}

/** Adds a section after the last one, and before the generated parts that end a page. */
export function withClosingSection(text: string, section: string): string {
  const page = outlineOf(text);
  return withInserts(text, page, inserted(endOfWriting(page), `\n\n${section}`));
}

/** Each insert starts with its line breaks and goes at the end of a line, or else at the very start of the body. */
function withInserts(text: string, page: Section, inserts: readonly Splice[]): string {
  const splices = [...groupBy(inserts, ({ from }) => from)].map(([at, here]) => {
    const added = here.map(({ insert }) => insert).join("");
    const isLineStart = at === page.start && /^$|[\n\ufeff]/.test(text.charAt(at - 1));
    const following = text.slice(at, at + 4).replace(/\r/g, "");
    // A new paragraph must not run into the line that follows it.
    const isCramped = added.includes("\n\n") && (isLineStart ? /^[^\n]/ : /^\n[^\n]/).test(following);
    const spaced = isLineStart ? `${added.slice(text[at - 1] === "\n" ? 1 : 2)}\n` : added;
    return { from: at, to: at, insert: withEndingsOf(text, isCramped ? `${spaced}\n` : spaced) };
  });
  return applySplices(text, splices);
}

function sectionSplices(ours: Section, theirs: Section, plan: Plan): Splice[] {
  const splices = unitSplices(unitsOf(ours.pieces), unitsOf(theirs.pieces), ours.start, plan);
  const pairs = pairedSections(ours, theirs);
  const added: Splice[] = [];
  const isAnyShared = pairs.some(([, twin]) => typeof twin?.heading === "string");
  let place = isAnyShared ? 0 : ours.children.findLastIndex(({ heading }) => heading !== null) + 1;
  for (const [child, twin] of pairs) {
    if (twin) {
      place = ours.children.indexOf(twin) + 1;
      splices.push(...sectionSplices(twin, child, plan));
      continue;
    }
    // A new heading must neither adopt our deeper ones nor fall under a higher one.
    const first = ours.children.filter(({ level }) => level > child.level).length;
    const last = ours.children.filter(({ level }) => level >= child.level).length;
    const before = ours.children.slice(0, Math.min(Math.max(place, first), last));
    added.push(...inserted(endOf({ ...ours, children: before }), written(child)));
  }
  return [...splices, ...added];
}

/** Another work's units follow ours. A copy's follow the unit that they followed there, and what only we added to it. */
function unitSplices(ours: readonly Unit[], theirs: readonly Unit[], start: number, plan: Plan): Splice[] {
  const places = new Map(ours.map(({ head }, index) => [head[0], index]));
  const twinPlace = ({ head }: Unit): number => places.get(plan.twins.get(head[0]) ?? head[0]) ?? -1;
  const shared = new Set(plan.areCopies ? theirs.map(twinPlace) : []);
  const splices: Splice[] = [];
  let place = 0;
  let previous: Unit | undefined;
  for (const unit of theirs) {
    const twin = ours[twinPlace(unit)];
    if (twin) {
      if (!plan.areCopies) continue;
      [place, previous] = [twinPlace(unit) + 1, twin];
      const end = (twin.head.at(-1) ?? twin.head[0]).to;
      splices.push(...inserted(end, joined(unit.head.slice(twin.head.length))));
      splices.push(...unitSplices(twin.children, unit.children, end, plan));
      continue;
    }
    for (let own = ours[place]; own && !shared.has(place); own = ours[place]) {
      // After an extract of ours it would read as a comment on it.
      if (own.kind === "lead" && unit.kind !== "lead") break;
      if (plan.areCopies && unit.kind === "item" && previous?.kind === "item" && own.kind !== "item") break;
      [place, previous] = [place + 1, own];
    }
    const before = ours[place - 1];
    const isListed = unit.kind === "item" || unit.kind === "row";
    const isTight = previous ? isListed && previous.kind === unit.kind : unit.head[0].isTight;
    const lines = joined(piecesIn(unit)).replace(/^\n+/, isTight ? "\n" : "\n\n");
    splices.push(...inserted((before && piecesIn(before).at(-1)?.to) ?? start, lines));
    previous = unit;
  }
  return splices;
}

function written({ heading, pieces, children }: Section): string {
  return [heading === null ? "" : `\n\n${heading}`, joined(pieces), ...children.map(written)].join("");
}

function joined(pieces: readonly Piece[]): string {
  return pieces.map(({ text, isTight }) => `${isTight ? "\n" : "\n\n"}${text}`).join("");
}

function inserted(at: number, insert: string): Splice[] {
  return insert === "" ? [] : [{ from: at, to: at, insert }];
}

function endOf({ children, pieces, start }: Section): number {
  const last = children.at(-1);
  return last ? endOf(last) : (pieces.at(-1)?.to ?? start);
}

function endOfWriting(section: Section): number {
  const last = section.children.findLastIndex(({ heading }) => heading !== null);
  return endOf({ ...section, children: section.children.slice(0, last + 1) });
}
