import { addTo, groupBy, memoised } from "../../text/collections";
import { isInside, nameOf } from "../../text/paths";
import { capitalised, counted } from "../../text/wording";
import { roleOf } from "../../wiki/roles";
import type { Source } from "../../wiki/sources/source";
import { citedInOf, isInternal, setAsideOf } from "../../wiki/standing/evidence";
import type { Wiki } from "../../wiki/wiki";
import { type Grade, filingOf } from "./filing";

/** How much a work is called for. */
interface Demand {
  /** The manuscripts that cite it, then the wiki's prose pages that link to it. */
  drafts: { file: string; count: number }[];
  /** The sum of their counts. */
  inDrafts: number;
  /** The papers of the library that cite it. */
  papers: number;
}

const STILL_TO_READ: readonly Grade[] = ["unread", "ungraded", "skimmed"];

export function isQueued(source: Source): boolean {
  return STILL_TO_READ.includes(filingOf(source).grade) && !setAsideOf(source) && !isInternal(source);
}

/** How many papers of the library cite each work. */
export const timesCited = memoised((wiki: Wiki): ReadonlyMap<Source, number> => {
  const counts = new Map<Source, number>();
  for (const cited of wiki.sources.flatMap((source) => wiki.cites(source)))
    counts.set(cited, (counts.get(cited) ?? 0) + 1);
  return counts;
});

export function demandFor(wiki: Wiki, source: Source): Demand {
  const manuscripts = citedInOf(source);
  const pages = (proseLinks(wiki).get(source) ?? []).filter(({ file }) => !manuscripts.some((it) => it.file === file));
  const drafts = [...manuscripts, ...pages];
  return {
    drafts,
    inDrafts: drafts.reduce((sum, { count }) => sum + count, 0),
    papers: timesCited(wiki).get(source) ?? 0,
  };
}

/** What the drafts cite most, then what the library does, then what is starred. Ties keep their order. */
export function byDemand(wiki: Wiki, sources: readonly Source[]): Source[] {
  return sources
    .map((source) => ({ source, ...demandFor(wiki, source), star: Number(filingOf(source).isStarred) }))
    .sort((a, b) => b.inDrafts - a.inDrafts || b.papers - a.papers || b.star - a.star)
    .map(({ source }) => source);
}

/** "Cited 3 times in thesis.tex, and by 2 papers". */
export function queueReason(wiki: Wiki, source: Source): string {
  const { drafts, inDrafts, papers } = demandFor(wiki, source);
  const where = drafts.length > 1 ? `${drafts.length} drafts` : nameOf(drafts[0]?.file ?? "").replace(/\.md$/, "");
  const parts = [
    ...(inDrafts > 0 ? [`${["once", "twice"][inDrafts - 1] ?? `${inDrafts} times`} in ${where}`] : []),
    ...(papers > 0 ? [`by ${counted(papers, "paper")}`] : []),
  ];
  const uncited = `${filingOf(source).isStarred ? "starred, " : ""}not cited here`;
  return capitalised(parts.length > 0 ? `cited ${parts.join(", and ")}` : uncited);
}

/** Filed answers and outputs list whatever a search found, so their links ask for nothing. */
const proseLinks = memoised((wiki: Wiki): Map<Source, Demand["drafts"]> => {
  const { queries, outputs } = wiki.settings.paths;
  const found = new Map<Source, Demand["drafts"]>();
  for (const page of wiki.pages.values()) {
    const { path } = page;
    const links = page.links.filter(({ place }) => place === "body");
    if (links.length === 0 || isInside(path, queries) || isInside(path, outputs)) continue;
    if (!["note", "concept"].includes(roleOf(wiki, page))) continue;
    for (const [source, { length }] of groupBy(links, ({ target }) => wiki.sourceAt(wiki.links.resolve(target, path))))
      if (source) addTo(found, source, { file: path, count: length });
  }
  return found;
});
