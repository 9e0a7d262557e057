import { type Task, inSlices } from "../../task";
import { addTo, unique } from "../../text/collections";
import { listed } from "../../text/wording";
import type { Source } from "../../wiki/sources/source";
import type { Work } from "../../wiki/sources/work";
import { setAsideOf } from "../../wiki/standing/evidence";
import type { Wiki } from "../../wiki/wiki";
import { indexTermsOf } from "../search/pages/documents";
import type { StoredCandidate } from "./candidate";

type Closeness = Pick<StoredCandidate, "closeness" | "closeBecause">;

/** Several papers count, so that a theme of the library outranks a stray one. */
const NEIGHBOURS = 3;
const NEIGHBOURS_NAMED = 2;
/** Below this, two abstracts share only everyday words. */
const WORTH_NAMING = 0.08;
const LABEL = "Comparing with your papers";

/** The mean cosine between each work's wording and that of its nearest papers, with rare words counting most. */
export async function closenessOf(wiki: Wiki, works: readonly Work[], task: Task): Promise<Closeness[]> {
  if (works.length === 0) return [];
  const papers = wiki.sources.filter((source) => !setAsideOf(source));
  const [wordings, frequencies] = [new Map<Source, string[]>(), new Map<string, number>()];
  const counting = (terms: string[]): string[] => {
    for (const term of terms) frequencies.set(term, (frequencies.get(term) ?? 0) + 1);
    return terms;
  };
  await inSlices(
    task,
    LABEL,
    papers,
    (paper) => void wordings.set(paper, counting(wordingOf(paper.work, paper.page.gist))),
  );
  const found = works.map((work) => counting(wordingOf(work)));
  const weightOf = (term: string): number =>
    Math.log(1 + (papers.length + works.length) / (frequencies.get(term) ?? 1)) ** 2;
  const lengthOf = (terms: string[]): number => Math.sqrt(terms.reduce((sum, term) => sum + weightOf(term), 0)) || 1;

  const [holders, lengths] = [new Map<string, number[]>(), found.map(lengthOf)];
  found.forEach((terms, index) => terms.forEach((term) => addTo(holders, term, index)));
  const nearest = works.map((): { paper: Source; cosine: number }[] => []);
  await inSlices(task, LABEL, papers, (paper) => {
    const [terms, sums] = [wordings.get(paper) ?? [], new Float64Array(works.length)];
    for (const term of terms) {
      const weight = weightOf(term);
      for (const index of holders.get(term) ?? []) (sums[index] as number) += weight;
    }
    const length = lengthOf(terms);
    nearest.forEach((best, index) => {
      const cosine = (sums[index] ?? 0) / length / (lengths[index] ?? 1);
      if (cosine <= (best[NEIGHBOURS - 1]?.cosine ?? 0)) return;
      best.push({ paper, cosine });
      best.sort((a, b) => b.cosine - a.cosine).splice(NEIGHBOURS);
    });
  });
  return nearest.map((best) => {
    const mean = best.reduce((sum, { cosine }) => sum + cosine, 0) / (Math.min(NEIGHBOURS, papers.length) || 1);
    const named = best.filter(({ cosine }) => cosine >= WORTH_NAMING).slice(0, NEIGHBOURS_NAMED);
    const closeBecause = named.length === 0 ? null : `Worded like ${listed(named.map(({ paper }) => paper.label))}`;
    return { closeness: Math.round(100 * mean), closeBecause };
  });
}

export function wordingOf({ title, keywords, abstract }: Work, gist = ""): string[] {
  // A figure that two abstracts share says nothing of their subject.
  return unique(indexTermsOf([title, ...keywords, abstract ?? gist].join("\n"))).filter((term) => /\p{L}/u.test(term));
}
