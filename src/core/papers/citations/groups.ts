import type { Task } from "../../task";
import { compareText } from "../../text/fold";
import { type Fingerprint, unpackReferences } from "../../wiki/cited/fingerprint";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";

/** One paper's reference to a work. `position` is its place in the paper's list, from 0. */
interface Mention {
  source: Source;
  position: number;
}

/** A work that the library lacks, as the references to it: one for each citing paper, in order of key. */
export type Missing = readonly Mention[];

interface Group {
  /** The group that it was joined to. */
  parent: Group | null;
  names: string[];
  isInLibrary: boolean;
  mentions: Mention[] | null;
}

/** The works that these papers cite and the wiki lacks, most cited first. A work in the trash is not lacking. */
export async function findMissing(wiki: Wiki, papers: readonly Source[], task: Task): Promise<Missing[]> {
  const citers = papers.filter(({ page }) => page.cited !== "").sort((a, b) => compareText(a.key, b.key));
  const byKey = new Map<string, Group>();
  const lists: (Group | null)[][] = [];
  for (const [index, source] of citers.entries()) {
    await task.step("Comparing references", index, citers.length * 2);
    const matches = wiki.referenceMatches(source);
    lists.push(unpackReferences(source.page.cited).map((print, at) => enter(byKey, print, matches[at] !== null)));
  }
  const missing: Missing[] = [];
  for (const [index, source] of citers.entries()) {
    await task.step("Comparing references", citers.length + index, citers.length * 2);
    for (const [position, member] of (lists[index] ?? []).entries()) {
      const group = member && rootOf(member);
      if (!group || group.isInLibrary) continue;
      if (!group.mentions) missing.push((group.mentions = [{ source, position }]));
      else if (group.mentions.at(-1)?.source !== source) group.mentions.push({ source, position });
    }
  }
  // The sort is stable, so ties stay in the order of their first citers.
  return missing.sort((a, b) => b.length - a.length);
}

/** Null for a reference that says too little to name a work, such as "private communication". */
function enter(byKey: Map<string, Group>, print: Fingerprint, isInLibrary: boolean): Group | null {
  const { ids, names } = print;
  const keys = [...ids, ...descriptiveKeys(print)];
  if (keys.length === 0) return null;
  let group: Group | null = null;
  for (const [at, key] of keys.entries()) {
    const known = byKey.get(key);
    const other = known && rootOf(known);
    if (!other || other === group || (at < ids.length && areOthers(names, other.names))) continue;
    if (group) [other.parent, group.isInLibrary] = [group, group.isInLibrary || other.isInLibrary];
    else group = other;
  }
  group ??= { parent: null, names, isInLibrary, mentions: null };
  group.isInLibrary ||= isInLibrary;
  for (const key of keys) if (!byKey.has(key)) byKey.set(key, group);
  return group;
}

/** A DOI that was cut short is shared by a whole journal, so it does not join the papers of different authors. */
function areOthers(names: readonly string[], others: readonly string[]): boolean {
  return names.length > 0 && others.length > 0 && !names.some((name) => others.includes(name));
}

function descriptiveKeys({
  names,
  years: [year],
  titles,
  place,
  isTitled,
  isPreprint,
  isNotice,
}: Fingerprint): string[] {
  const keys: string[] = [];
  if (year === undefined) return keys;
  for (const name of names) {
    if (place !== null) keys.push(`${name} ${year} ${place}`);
    if (!isTitled) continue;
    // A preprint is also filed under the next two years, in which it is likely to be published.
    for (let later = 0; later <= (isPreprint ? 2 : 0); later++)
      keys.push(`${name}${isNotice ? "!" : " "}${year + later} ${titles[0]}`);
  }
  return keys;
}

function rootOf(group: Group): Group {
  let root = group;
  while (root.parent) root = root.parent;
  if (group !== root) group.parent = root;
  return root;
}
