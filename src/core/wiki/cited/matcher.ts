import { addTo, memoised } from "../../text/collections";
import type { Page } from "../page";
import type { Source } from "../sources/source";
import { evidenceFor } from "./evidence";
import { type Fingerprint, unpackReferences } from "./fingerprint";
import { type Target, codesOf, targetOf } from "./target";

/** A reference that fits several works equally well. It links to none, and is not missing from the library either. */
export const AMBIGUOUS = Symbol("ambiguous");

/** The key of the work that a reference names, or null when the library lacks it. */
export type Match = string | typeof AMBIGUOUS | null;

/** Beyond this many changed codes, matching a page again is quicker than searching it for each. */
const MOST_CHANGES = 60;

const lastMatched = new WeakMap<Page, { matcher: ReferenceMatcher; matches: readonly Match[] }>();

/** Matches reference lists to the works of one library, through an index of their codes. */
export class ReferenceMatcher {
  private readonly targets = new Map<string, Target>();
  private readonly index = new Map<string, Target[]>();
  private readonly changesSince = memoised((earlier: ReferenceMatcher) => [
    ...codesOfChanged(this.targets, earlier.targets),
    ...codesOfChanged(earlier.targets, this.targets),
  ]);

  constructor(sources: readonly Source[]) {
    for (const target of sources.map(targetOf)) {
      this.targets.set(target.key, target);
      for (const code of codesOf(target)) addTo(this.index, code, target);
    }
  }

  /** One for each reference. A page is matched again only when a work that it may name has come, gone or changed. */
  matchesOf(page: Page): readonly Match[] {
    const last = lastMatched.get(page);
    if (last?.matcher === this) return last.matches;
    const changes = last && this.changesSince(last.matcher);
    const isUnaffected =
      changes && changes.length <= MOST_CHANGES && !changes.some((code) => page.cited.includes(code));
    const matches =
      last && isUnaffected ? last.matches : unpackReferences(page.cited).map((print) => this.match(print));
    lastMatched.set(page, { matcher: this, matches });
    return matches;
  }

  private match(reference: Fingerprint): Match {
    const { ids, possibleIds, titles, place } = reference;
    let [best, most]: [Match, number] = [null, 0];
    for (const code of [...ids, ...possibleIds, ...titles, place ?? ""]) {
      for (const target of this.index.get(code) ?? []) {
        const evidence = evidenceFor(reference, target);
        // Trashing one of two duplicates settles which is meant.
        const rank = evidence === 0 ? 0 : evidence + (target.isTrashed ? 0 : 0.5);
        if (rank > most) [best, most] = [target.key, rank];
        else if (rank > 0 && rank === most && best !== target.key) best = AMBIGUOUS;
      }
    }
    return best;
  }
}

function codesOfChanged(targets: ReadonlyMap<string, Target>, others: ReadonlyMap<string, Target>): string[] {
  return [...targets.values()].flatMap((target) => {
    const other = others.get(target.key);
    return other === target || (other && JSON.stringify(other) === JSON.stringify(target)) ? [] : codesOf(target);
  });
}
