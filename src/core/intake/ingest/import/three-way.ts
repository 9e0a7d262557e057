import { fold } from "../../../text/fold";
import { ADDITIONS, type Base, SETS, type Values, valueHash } from "./base";

interface Merged {
  /** The single values to take from the arrival, by name. */
  taken: string[];
  /** The sets that change, each as it should now be. */
  sets: Values;
  /** Values that changed on both sides, where ours stands. */
  overruled: string[];
}

/** How far to believe that what the arrival lacks was removed on purpose. */
export type Removals = "all" | "members" | "none";

/**
 * Takes what changed in the arrival since `base`, unless it also changed here or was typed here.
 * On a first arrival the base is empty, and the same rule fills gaps and overwrites nothing.
 */
export function mergeThreeWays(
  ours: Values,
  theirs: Values,
  base: Base | null,
  typed: readonly string[],
  removals: Removals,
): Merged {
  const merged: Merged = { taken: [], sets: {}, overruled: [] };
  for (const name of new Set([...Object.keys(theirs), ...Object.keys(base ?? {})])) {
    if (ADDITIONS.includes(name)) continue;
    const [mine = [], other = [], was = []] = [ours[name], theirs[name], base?.[name]];
    if (other.length === 0 && removals !== "all") continue;
    if (SETS.includes(name)) {
      const set = mergeSet(mine, other, was, removals !== "none");
      if (set.join("\n") !== mine.join("\n")) merged.sets[name] = set;
      continue;
    }
    const [here, there, before] = [mine.map(valueHash).join(), other.map(valueHash).join(), was.join()];
    if (there === before || there === here) continue;
    if (here === before && !typed.includes(name)) merged.taken.push(name);
    else if (base) merged.overruled.push(name);
  }
  return merged;
}

/** Additions from either side are kept, and removals from either side stick. */
function mergeSet(
  ours: readonly string[],
  theirs: readonly string[],
  base: readonly string[],
  removes: boolean,
): string[] {
  const stillThere = new Set(theirs.map(valueHash));
  const kept = ours.filter(
    (member) => !removes || stillThere.has(valueHash(member)) || !base.includes(valueHash(member)),
  );
  const present = new Set(kept.map(fold));
  return [...kept, ...theirs.filter((member) => !base.includes(valueHash(member)) && !present.has(fold(member)))];
}
