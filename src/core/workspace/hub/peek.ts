import type { Depth } from "../../discovery/search/indexes";
import { indexTermsOf } from "../../discovery/search/pages/documents";
import type { Hit, WikiSearch } from "../../discovery/search/search";
import { unique } from "../../text/collections";
import { type Member, activeOf } from "./members";

/** A hit of another wiki. It is kept out of `Answer`, so that it cannot be ranked, filed or given to a model. */
export interface Glimpse {
  wiki: Member;
  hit: Hit;
}

const HITS_ASKED = 5;
const MOST_A_WIKI = 2;
const MOST = 4;
/** Any wiki has a page with one word of a query. A glimpse must show this share of them. */
const LEAST_SHARE = 0.6;

interface Reach {
  /** The folder of the wiki that was asked. */
  from: string;
  depth: Depth;
  includesArchived?: boolean;
}

/** Null for a wiki that cannot be read. */
type SearchOf = (wiki: Member) => Promise<WikiSearch | null>;

/** Only a deep query looks at archived wikis, and only at their titles and gists, unless they are included. */
export async function peek(
  members: readonly Member[],
  query: string,
  { from, depth, includesArchived }: Reach,
  searchOf: SearchOf,
): Promise<{ heading: string; glimpses: Glimpse[] }[]> {
  const others = members.filter(({ folder }) => folder !== from);
  const archived = others.filter(({ settings }) => settings.archived && (includesArchived || depth === "deep"));
  return [
    { heading: "In other wikis", glimpses: await glimpsesOf(activeOf(others), query, "standard", searchOf) },
    {
      heading: "In archived wikis",
      glimpses: await glimpsesOf(archived, query, includesArchived ? depth : "quick", searchOf),
    },
  ].filter(({ glimpses }) => glimpses.length > 0);
}

async function glimpsesOf(wikis: Member[], query: string, depth: Depth, searchOf: SearchOf): Promise<Glimpse[]> {
  const words = unique(indexTermsOf(query.replace(/(^|\s)(-|[\w-]+:)("[^"]*"?|\S+)/g, " ")));
  // A key means something only in its own wiki.
  if (words.length === 0 || /(^|\s)like:/i.test(query)) return [];
  const fits = ({ title, passage }: Hit): boolean => {
    const shown = new Set(indexTermsOf(`${title.text}\n${passage.text}`));
    return words.filter((word) => shown.has(word)).length >= LEAST_SHARE * words.length;
  };
  const found: (Glimpse & { rank: number })[] = [];
  for (const wiki of wikis) {
    const hits = (await (await searchOf(wiki))?.ask(query, HITS_ASKED, undefined, depth))?.hits ?? [];
    for (const [rank, hit] of hits.filter(fits).slice(0, MOST_A_WIKI).entries()) found.push({ wiki, hit, rank });
  }
  // Scores of different wikis cannot be compared, so each one's best comes first.
  return found.sort((a, b) => a.rank - b.rank).slice(0, MOST);
}
