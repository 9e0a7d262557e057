import type { Term } from "../../wiki/vocabulary/term";
import { createMatcher, type TermMatcher } from "../matcher";
import { isAcronym } from "../names";
import { withoutAcronymPlural } from "../tokens";
import { keyOfName } from "./words";

/** What the user has already approved or rejected. */
export class Decisions {
  private readonly names = new Map<string, string[]>();
  private readonly matcher: TermMatcher;

  constructor(known: readonly Term[], rejected: readonly string[]) {
    this.matcher = createMatcher(known);
    for (const name of [...known.flatMap((term) => [term.canonical, ...term.aliases]), ...rejected]) {
      const key = keyOfName(name);
      this.names.set(key, [...(this.names.get(key) ?? []), name.trim()]);
    }
  }

  /** Whether a name, in any of its spellings, has been decided. A decision on "SHAPE" is none on "shape". */
  covers(name: string): boolean {
    const isSameAcronym = (decided: string): boolean => withoutAcronymPlural(decided) === withoutAcronymPlural(name);
    const isBareAcronym = (decided: string): boolean => /^\p{L}+$/u.test(decided) && isAcronym(decided);
    return (
      this.names.get(keyOfName(name))?.some((decided) => !isBareAcronym(decided) || isSameAcronym(decided)) ?? false
    );
  }

  /** The known terms of which a name is a sort: "neural network" for "spiking neural network". */
  broaderThan(name: string): Term[] {
    // In "loss of memory" the last word is not the head.
    if (/ (?:of|for|in|from|with|to|on|and) /.test(name)) return [];
    const isHead = ({ from, to }: { from: number; to: number }): boolean =>
      to === name.length && name[from - 1] === " " && !/\b(?:non|anti|pseudo|quasi)\b/i.test(name.slice(0, from));
    return this.matcher
      .find(name)
      .filter(isHead)
      .map(({ term }) => term);
  }
}
