import type { Task } from "../../task";
import { addTo, memoised } from "../../text/collections";
import { compareText } from "../../text/fold";
import type { Source } from "../../wiki/sources/source";
import { type Work, namedPeople } from "../../wiki/sources/work";
import type { Wiki } from "../../wiki/wiki";
import { type Opened, filingOf, openedAt } from "./filing";
import { type Filter, asks } from "./grammar";
import { conditionTest } from "./conditions";
import { wordScorer } from "./matching";
import { byDemand, timesCited } from "./queue";
import type { WordIndex } from "./word-index";

export const SORTS = ["relevance", "added", "year", "title", "cited", "queue", "opened"] as const;
export type Sort = (typeof SORTS)[number];

export interface ListOptions {
  /** Without one, the filter decides. */
  sort?: Sort | null;
  opened?: Opened;
  /** It changes no answer, and is worth filling only when many filters follow. */
  words?: WordIndex;
}

export const NONE_OPENED: Opened = new Map();

/** English has no rules of its own, so this is Unicode's root order whatever the device's language. */
const collator = new Intl.Collator("en");

// Each order is worked out once for a wiki, so that typing only has to filter. Ties stay in order of key.
const ordered = (compare: (a: Source, b: Source) => number): ((wiki: Wiki) => readonly Source[]) =>
  memoised((wiki: Wiki) => wiki.everySource.toSorted(compare));
const newestFirst = ordered((a, b) => compareText(filingOf(b).added, filingOf(a).added));
const ORDERS: Record<Sort, (wiki: Wiki) => readonly Source[]> = {
  relevance: newestFirst,
  added: newestFirst,
  year: ordered((a, b) => (b.work.year ?? 0) - (a.work.year ?? 0)),
  title: ordered((a, b) => collator.compare(a.work.title ?? "", b.work.title ?? "")),
  cited: memoised((wiki: Wiki) => {
    const counts = timesCited(wiki);
    return wiki.everySource.toSorted((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0));
  }),
  queue: memoised((wiki: Wiki) => byDemand(wiki, newestFirst(wiki))),
  opened: (wiki) => wiki.everySource,
};

export function defaultSort(filter: Filter): Sort {
  if (asks(filter, "queued")) return "queue";
  if (filter.words.length > 0) return "relevance";
  return asks(filter, "recent") ? "opened" : "added";
}

/** The works that meet every condition and hold every word. */
export function listWorks(wiki: Wiki, filter: Filter, options: ListOptions = {}): Source[] {
  const { opened = NONE_OPENED } = options;
  const sort = options.sort ?? defaultSort(filter);
  const meets = conditionTest(wiki, filter, opened, options.words);
  const scoreOf = wordScorer(wiki, filter.words, options.words);
  const byRank = new Map<number, Source[]>();
  for (const source of ORDERS[sort](wiki)) {
    const score = meets(source) ? scoreOf(source) : null;
    if (score === null) continue;
    addTo(byRank, sort === "relevance" ? score : sort === "opened" ? (openedAt(opened, source) ?? 0) : 0, source);
  }
  const ranks = [...byRank.keys()].sort((a, b) => b - a);
  return ([] as Source[]).concat(...ranks.map((rank) => byRank.get(rank) ?? []));
}

/** Does in pieces the work that the first list of a wiki in this order would otherwise do at once. */
export async function prepareListing(wiki: Wiki, sort: Sort, task: Task): Promise<void> {
  for (const [index, source] of wiki.everySource.entries()) {
    await task.step("Reading the library", index, wiki.everySource.length);
    filingOf(source);
    if (sort === "cited" || sort === "queue") wiki.referenceMatches(source);
  }
  ORDERS[sort](wiki);
  await task.step("Sorting the library", 0, 1);
}

/** Null where the label is made of the title, for want of an author. */
export function titleBesideLabel(work: Work): string | null {
  return namedPeople(work).length > 0 ? work.title : null;
}
