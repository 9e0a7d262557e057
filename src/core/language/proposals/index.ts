import { slugify } from "../../markdown/names";
import type { Task } from "../../task";
import { compareText } from "../../text/fold";
import type { Term } from "../../wiki/term";
import { createMatcher, taggedText } from "../matcher";
import type { PaperText, Proposal } from "./proposal";

export type { PaperText, Proposal } from "./proposal";

/** Terms that the papers use and the vocabulary lacks, best first. */
export async function proposeTerms(
  papers: readonly PaperText[],
  context: { axes: readonly string[]; known: readonly Term[]; rejected: readonly string[] },
  task: Task,
): Promise<Proposal[]> {
  const axis = context.axes[0];
  if (axis === undefined) return [];
  const settled = new Set(
    [...context.known.flatMap((term) => [term.canonical, ...term.aliases]), ...context.rejected].map(slugify),
  );
  const names = new Map(papers.flatMap((paper) => paper.keywords).map((name) => [slugify(name), name]));
  const terms = [...names]
    .filter(([slug]) => !settled.has(slug))
    .map(([slug, canonical]): Term => ({ axis, slug, canonical, aliases: [], parent: null, definition: null }));
  const proposals = new Map(
    terms.map((term): [Term, Proposal] => [
      term,
      {
        axis,
        slug: term.slug,
        canonical: term.canonical,
        aliases: [],
        parent: null,
        papers: [],
        examples: [],
        origins: ["keyword"],
      },
    ]),
  );
  const matcher = createMatcher([...context.known, ...terms]);
  for (const [index, paper] of papers.entries()) {
    await task.step("Looking for terms", index, papers.length);
    for (const term of new Set(matcher.find(taggedText(paper)).map((match) => match.term)))
      proposals.get(term)?.papers.push(paper.key);
  }
  return [...proposals.values()]
    .filter(({ papers }) => papers.length > 0)
    .sort((a, b) => b.papers.length - a.papers.length || compareText(a.slug, b.slug));
}
