import { groupBy } from "../../../text/collections";
import type { Piece, Section } from "./outline";
import { type Unit, piecesIn, unitsOf } from "./units";

/** For each piece of the other page that need not be carried, the piece of ours that says it in the same context. */
export type Twins = Map<Piece, Piece>;

/**
 * Between works only whole units of one section are twins. Between copies of a page, so are the heads of two units
 * that differ further down, and their children are then compared in the same way.
 */
export function twinsOf(ours: Section, theirs: Section, areCopies: boolean, twins: Twins = new Map()): Twins {
  pairUnits(unitsOf(ours.pieces), unitsOf(theirs.pieces), areCopies, twins);
  for (const [child, twin] of pairedSections(ours, theirs)) if (twin) twinsOf(twin, child, areCopies, twins);
  return twins;
}

/** Each of their subsections, with ours of that name. */
export function pairedSections(ours: Section, theirs: Section): [Section, Section | undefined][] {
  const unpaired = groupBy(ours.children, ({ name }) => name);
  return theirs.children.map((child) => [child, unpaired.get(child.name)?.shift()]);
}

function pairUnits(ours: readonly Unit[], theirs: readonly Unit[], areCopies: boolean, twins: Twins): void {
  const free = new Set(ours);
  const pair = (own: readonly Piece[], other: readonly Piece[]): void => {
    for (const [index, piece] of other.entries()) if (own[index]) twins.set(piece, own[index]);
  };
  const pairBy = (identity: (unit: Unit) => string, fits: (own: Unit, unit: Unit) => boolean): [Unit, Unit][] => {
    const candidates = groupBy([...free], identity);
    return theirs.flatMap((unit): [Unit, Unit][] => {
      const alike = twins.has(unit.head[0]) ? [] : (candidates.get(identity(unit)) ?? []);
      const own = alike.find((each) => free.has(each) && fits(each, unit));
      return own && free.delete(own) ? [[own, unit]] : [];
    });
  };
  const whole = (unit: Unit): string => JSON.stringify(piecesIn(unit).map(({ wording }) => wording));
  for (const [own, unit] of pairBy(whole, () => true)) pair(piecesIn(own), piecesIn(unit));
  if (!areCopies) return;
  for (const [own, unit] of pairBy(({ head }) => head[0].wording, haveOneHead)) {
    pair(own.head, unit.head);
    pairUnits(own.children, unit.children, areCopies, twins);
  }
}

/** A paragraph may have grown at its end. One that changed in any other way is kept in both wordings. */
function haveOneHead(a: Unit, b: Unit): boolean {
  const [short, long] = a.head.length <= b.head.length ? [a, b] : [b, a];
  const canDiffer = a.children.length + b.children.length === 0;
  return (
    (canDiffer || a.head.length === b.head.length) &&
    short.head.every(({ wording }, index) => wording === long.head[index]?.wording)
  );
}
