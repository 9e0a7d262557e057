import { type Task, gradually, mapping } from "../../task";
import { addTo, unique } from "../../text/collections";
import { compareText } from "../../text/fold";
import { graduallyApartFromNotes, sourcesWhere } from "../../wiki/apart-from-notes";
import type { Source } from "../../wiki/sources/source";
import { isOwnNote } from "../../wiki/standing/evidence";
import type { Wiki } from "../../wiki/wiki";
import { EVIDENCE, type Evidence, cluesOf, doubtsAbout, lettersOf } from "./clues";
import { areDistinct } from "./distinct";
import { byClaimToStay } from "./keeper";
import { haveNearTitles, nearTitlePairs } from "./near-titles";

/** Works that may be one. */
export interface Duplicates {
  /** The suggested keeper comes first. */
  sources: Source[];
  /** What joined them, strongest first. */
  evidence: Evidence[];
  /** The details in which they disagree, such as "years". */
  doubts: string[];
}

type Chain = Pick<Duplicates, "sources" | "evidence">;

const KINDS = Object.keys(EVIDENCE) as Evidence[];

/**
 * Matches chain, but never so that a group holds two works marked as distinct. The surest groups come first.
 * `weak` evidence is a short or a near title.
 */
export async function findDuplicates(wiki: Wiki, task: Task, { weak = true } = {}): Promise<Duplicates[]> {
  const shared = (await gradually(task, "Looking for duplicates", sharedClues(wiki))).map(
    ([clue, keys]) => [clue, keys.flatMap((key) => wiki.source(key) ?? [])] as const,
  );
  const chains = new Map<Source, Chain>();
  for (const kind of KINDS.filter((each) => weak || each !== "short-title")) {
    for (const [clue, holders] of shared) if (clue.startsWith(`${kind}:`)) join(chains, holders, kind);
  }
  if (weak) for (const pair of await nearTitlePairs(comparable(wiki), task)) join(chains, pair, "near-title");

  const groups = unique(chains.values())
    .filter((chain) => chain.sources.length > 1)
    .map((chain): Duplicates => {
      const evidence = KINDS.filter((kind) => chain.evidence.includes(kind));
      return { sources: chain.sources.sort(byClaimToStay), evidence, doubts: doubtsAbout(chain.sources, evidence) };
    });
  const weakest = ({ evidence }: Duplicates): number => KINDS.findLastIndex((kind) => evidence.includes(kind));
  return groups.sort(
    (a, b) =>
      a.doubts.length - b.doubts.length ||
      weakest(a) - weakest(b) ||
      compareText(a.sources[0]?.key ?? "", b.sources[0]?.key ?? ""),
  );
}

const comparable = sourcesWhere((source) => !source.isTrashed && !source.page.problem && !isOwnNote(source));

/** Each clue that several works have, with their keys. */
const sharedClues = graduallyApartFromNotes(function* (wiki) {
  const sharing = new Map<string, string[]>();
  yield* mapping(comparable(wiki), (source) => {
    for (const clue of cluesOf(source)) addTo(sharing, clue, source.key);
  });
  return [...sharing].filter(([, keys]) => keys.length > 1);
});

/** Their titles agree and nothing speaks against them. A chain can hold works of which neither is true. */
export function areAlike(a: Source, b: Source): boolean {
  const title = lettersOf(a.work.title);
  const titlesAgree = (title !== "" && title === lettersOf(b.work.title)) || haveNearTitles(a, b);
  return titlesAgree && doubtsAbout([a, b], ["near-title"]).length === 0;
}

function join(chains: Map<Source, Chain>, holders: readonly Source[], kind: Evidence): void {
  const apart: Chain[] = [];
  for (const source of holders) {
    const own = chains.get(source) ?? { sources: [source], evidence: [] };
    chains.set(source, own);
    if (apart.includes(own)) continue;
    const host = apart.find((chain) => canJoin(chain, own));
    if (!host) {
      apart.push(own);
      continue;
    }
    host.evidence = unique([...host.evidence, ...own.evidence, kind]);
    for (const member of own.sources) {
      host.sources.push(member);
      chains.set(member, host);
    }
  }
}

function canJoin(a: Chain, b: Chain): boolean {
  return !a.sources.some((one) => b.sources.some((other) => areDistinct(one, other)));
}
