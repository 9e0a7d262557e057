import { wordingOf } from "../../discovery/candidates/closeness";
import { type Task, inSlices } from "../../task";
import type { Work } from "../../wiki/sources/work";
import type { Wiki } from "../../wiki/wiki";

/** A wiki with fewer words than this says little about which words it lacks. */
const SMOOTHING = 500;

/**
 * Naive Bayes. For a work, it gives how much likelier its words are in each wiki than in all of them, as the mean
 * logarithm of that ratio. Unlike closeness, it does not favour the wiki with the most papers.
 */
export async function leaningAmong(wikis: readonly Wiki[], task: Task): Promise<(work: Work) => number[]> {
  const usages = wikis.map((wiki) => ({ wiki, total: 0, counts: new Map<string, number>() }));
  for (const usage of usages) {
    await inSlices(task, "Comparing the wikis", usage.wiki.sources, ({ work, page }) => {
      const words = wordingOf(work, page.gist);
      usage.total += words.length;
      for (const word of words) usage.counts.set(word, (usage.counts.get(word) ?? 0) + 1);
    });
  }
  const stocked = usages.filter(({ total }) => total > 0);
  const rateOf = (word: string): number =>
    stocked.reduce((sum, { counts, total }) => sum + (counts.get(word) ?? 0) / total / stocked.length, 0);
  return (work) => {
    const words = wordingOf(work);
    const known = words.map((word) => ({ word, rate: rateOf(word) })).filter(({ rate }) => rate > 0);
    return usages.map(({ counts, total }) =>
      known.reduce((sum, { word, rate }) => {
        const ratio = ((counts.get(word) ?? 0) / rate + SMOOTHING) / (total + SMOOTHING);
        return sum + Math.log(ratio) / words.length;
      }, 0),
    );
  };
}
