import { addTo, unique } from "../../text/collections";
import { looseName } from "../../wiki/vocabulary/vocabulary";

const SHORTEST = 4;
const LONG = 9;

/** Finds what a mistyped name meant. */
export class NearNames<Value> {
  /** By their first and by their last letters, since a slip seldom spoils both. */
  private readonly byEnd = new Map<string, { name: string; value: Value }[]>();

  constructor(entries: Iterable<readonly [name: string, value: Value]> = []) {
    for (const [written, value] of entries) this.add(written, value);
  }

  add(written: string, value: Value): void {
    const entry = { name: squeezed(written), value };
    for (const end of endsOf(entry.name)) addTo(this.byEnd, end, entry);
  }

  /** The values whose names are the fewest slips away: none for a very short name, and two for a long one. */
  nearest(written: string): Value[] {
    const name = squeezed(written);
    const allowed = name.length < SHORTEST ? 0 : name.length < LONG ? 1 : 2;
    const candidates = endsOf(name).flatMap((end) => this.byEnd.get(end) ?? []);
    for (let slips = 0; slips <= allowed; slips++) {
      const found = candidates.filter((candidate) => isWithin(name, candidate.name, slips));
      if (found.length > 0) return unique(found.map(({ value }) => value));
    }
    return [];
  }
}

function squeezed(name: string): string {
  return looseName(name).replaceAll(" ", "");
}

function endsOf(name: string): string[] {
  return [`<${name.slice(0, 2)}`, `>${name.slice(-2)}`];
}

/** A slip is a letter added, dropped, changed or swapped with the next. */
function isWithin(a: string, b: string, slips: number, atA = 0, atB = 0): boolean {
  if (Math.abs(a.length - atA - (b.length - atB)) > slips) return false;
  while (atA < a.length && a[atA] === b[atB]) [atA, atB] = [atA + 1, atB + 1];
  if (atA >= a.length && atB >= b.length) return true;
  if (slips === 0) return false;
  const isSwap = a[atA] === b[atB + 1] && a[atA + 1] === b[atB];
  return (
    isWithin(a, b, slips - 1, atA + 1, atB + 1) ||
    isWithin(a, b, slips - 1, atA + 1, atB) ||
    isWithin(a, b, slips - 1, atA, atB + 1) ||
    (isSwap && isWithin(a, b, slips - 1, atA + 2, atB + 2))
  );
}
