import { termsIn } from "../../compile/tagging";
import { closenessOf } from "../../discovery/candidates/closeness";
import { indexTermsOf } from "../../discovery/search/pages/documents";
import { IdentityIndex } from "../../papers/sources/identity";
import { type Task, inSlices } from "../../task";
import { unique } from "../../text/collections";
import { capitalised, listed } from "../../text/wording";
import type { Work } from "../../wiki/sources/work";
import type { Wiki } from "../../wiki/wiki";
import type { Member } from "./members";
import { namesOf } from "./vault";

/** How well one paper suits one wiki. */
export interface Fit {
  member: Member;
  /** Closeness of wording from 0 to 100, with points for terms and for words of the scope. */
  score: number;
  reasons: string[];
  /** Its key, when the wiki has it already. */
  key: string | null;
}

const POINTS_A_CLUE = 4;
const CLUES_COUNTED = 3;
/** Papers on unrelated subjects come up to about this. */
const LEAST_SCORE = 5;
/** What a point of the score adds to a leaning, and how far ahead in that sum a wiki must be. */
const LEANING_A_POINT = 0.015;
const LEAST_LEAD = 0.1;

export async function fitsIn(
  member: Member,
  wiki: Wiki,
  papers: readonly { work: Work; sha256: string }[],
  task: Task,
): Promise<Fit[]> {
  const known = new IdentityIndex([]);
  await inSlices(task, "Reading the wiki", wiki.everySource, (source) => known.put(source));
  const works = papers.map(({ work }) => work);
  const close = await closenessOf(wiki, works, task);
  const scope = unique(member.scope?.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu) ?? []);
  return inSlices(task, "Matching terms", papers, ({ work, sha256 }, index) => {
    const text = [work.title, ...work.keywords, work.abstract].join("\n");
    const words = new Set(indexTermsOf(text));
    const terms = termsIn(wiki.vocabulary, text).map(({ canonical }) => canonical);
    const inScope = scope.filter((word) => indexTermsOf(word).some((stem) => words.has(stem)));
    const [named, scoped] = [terms.slice(0, CLUES_COUNTED), inScope.slice(0, CLUES_COUNTED)];
    const { closeness, closeBecause } = close[index] ?? {};
    const reasons = [
      named.length > 0 && `names ${listed(named)}`,
      scoped.length > 0 && `has ${listed(scoped.map((word) => `“${word}”`))} from the scope`,
      closeBecause,
    ];
    return {
      member,
      score: (closeness ?? 0) + POINTS_A_CLUE * (named.length + scoped.length),
      reasons: reasons.flatMap((reason) => (reason ? capitalised(reason).replace(/[^.…]$/, "$&.") : [])),
      key: (known.withFile(sha256) ?? known.sameWork(work))?.key ?? null,
    };
  });
}

/** A paper in the wrong wiki costs more than one left in the inbox, so a wiki needs a clear lead. */
export function likeliest(fits: readonly Fit[], leanings: readonly number[]): { to: Member | null; reason: string } {
  const holders = fits.filter(({ key }) => key !== null);
  const [holder] = holders;
  if (holder && holders.length === 1) return { to: holder.member, reason: `Already there as ${holder.key}.` };
  if (holder) return { to: null, reason: `Already in ${namesOf(holders.map(({ member }) => member))}.` };
  const [best, next] = fits
    .map((fit, index) => ({ ...fit, odds: (leanings[index] ?? 0) + LEANING_A_POINT * fit.score }))
    .sort((a, b) => b.odds - a.odds);
  if (!best || best.score < LEAST_SCORE) return { to: null, reason: "It is not much like any wiki." };
  if (next && best.odds - next.odds < LEAST_LEAD)
    return { to: null, reason: `It suits ${namesOf([best.member, next.member])} about equally.` };
  return { to: best.member, reason: best.reasons.join(" ") || "Its wording is nearest to the papers there." };
}
