import type { Task } from "../../task";
import { tidyReference } from "../../wiki/cited/fingerprint";
import { printedIds } from "../../wiki/cited/identifiers";
import { readReferences } from "../../wiki/sources/references";
import { type Source, byYear } from "../../wiki/sources/source";
import type { TextReader } from "../../wiki/vocabulary/read";
import type { Wiki } from "../../wiki/wiki";
import { filterSources } from "../sources/filter";
import { type Missing, findMissing } from "./groups";

/** A work that papers of the library cite, and that the library lacks. */
export interface WantedWork {
  /** The best written of the references to it. */
  reference: string;
  /** Such as "doi:10.5555/silt.4", "arxiv:2104.01230" or "pmid:123", when that reference has one. */
  identifier: string | null;
  /** Newest first. */
  citedBy: Source[];
}

/** Summaries hold no reference's text, so this many citers' pages are opened to choose one. */
const CANDIDATES = 8;

/** Most cited, not yet in the library. With a filter, only the papers that it selects count as citers. */
export async function mostCited(
  wiki: Wiki,
  read: TextReader,
  task: Task,
  { limit, filter = "" }: { limit: number; filter?: string },
): Promise<WantedWork[]> {
  const missing = await findMissing(wiki, filterSources(wiki, filter), task);
  return describeMissing(missing.slice(0, limit), read, task);
}

export async function describeMissing(
  missing: readonly Missing[],
  read: TextReader,
  task: Task,
): Promise<WantedWork[]> {
  const lists = new Map<Source, string[]>();
  const works: WantedWork[] = [];
  for (const [index, mentions] of missing.entries()) {
    await task.step("Reading references", index, missing.length);
    const candidates: Omit<WantedWork, "citedBy">[] = [];
    for (const { source, position } of mentions.slice(0, CANDIDATES)) {
      if (!lists.has(source)) lists.set(source, readReferences((await read(source.path)) ?? ""));
      const reference = tidyReference(lists.get(source)?.[position] ?? "");
      if (reference !== "") candidates.push({ reference, identifier: printedIds(reference).likely[0] ?? null });
    }
    const [best] = candidates.sort((a, b) => meritOf(b) - meritOf(a));
    if (best) works.push({ ...best, citedBy: mentions.map(({ source }) => source).sort(byYear) });
  }
  return works;
}

/** A reference that can be both found and checked is best: it has an identifier, words, and no marks of damage. */
function meritOf({ reference, identifier }: Omit<WantedWork, "citedBy">): number {
  const words = Math.min(reference.match(/(?:^| )\p{L}{4,}/gu)?.length ?? 0, 12);
  const damage = reference.match(/\p{Ll}- \p{Ll}|\ufffd|\p{Ll}{25}|^[-–—_]{2}/gu)?.length ?? 0;
  const isFindable = identifier !== null && words >= 3;
  return (isFindable ? 20 : identifier ? 5 : 0) + words - 2 * damage - reference.length / 400;
}
