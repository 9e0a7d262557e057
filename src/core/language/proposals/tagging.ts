import type { Task } from "../../task";
import { splitSentences } from "../../text/sentences";
import type { Term } from "../../wiki/vocabulary/term";
import { buildNameTree, createMatcher, findOverlapping, keepLongest, taggedText } from "../matcher";
import { splitLabel } from "../statements";
import { tokenize } from "../tokens";
import type { PaperText, Proposal } from "./proposal";

export interface Reach {
  /** The papers that the term would tag if it alone were approved. */
  papers: PaperText[];
  /** How many of them it would still tag, by words of their own, if every longer draft were approved too. */
  own: number;
}

const EXAMPLES = 3;
const EXAMPLE_PAPERS_TRIED = 8;
const LONGEST_EXAMPLE = 320;

/** Tries the drafts with the real matcher, so that what a proposal promises is what its approval does. */
export async function measureReach(
  drafts: readonly Term[],
  known: readonly Term[],
  papers: readonly [whole: PaperText, own: PaperText][],
  task: Task,
): Promise<Map<Term, Reach>> {
  const reach = new Map(drafts.map((term): [Term, Reach] => [term, { papers: [], own: 0 }]));
  const tree = buildNameTree([...known, ...drafts]);
  const matchesIn = (paper: PaperText): ReturnType<typeof findOverlapping> =>
    findOverlapping(tree, tokenize(taggedText(paper)));
  for (const [index, [paper, own]] of papers.entries()) {
    await task.step("Trying terms", index, papers.length);
    const matches = matchesIn(paper);
    const winners = new Set(keepLongest(own === paper ? matches : matchesIn(own)).map(({ term }) => term));
    const hasKnown = matches.some(({ term }) => !reach.has(term));
    for (const draft of new Set(matches.map(({ term }) => term))) {
      const tally = reach.get(draft);
      if (!tally) continue;
      const withKnown = (): boolean =>
        keepLongest(matches.filter(({ term }) => term === draft || !reach.has(term))).some(
          ({ term }) => term === draft,
        );
      if (hasKnown && !withKnown()) continue;
      tally.papers.push(paper);
      if (winners.has(draft)) tally.own++;
    }
  }
  return reach;
}

/** Sentences of abstracts are preferred to titles, and short ones to long. */
export function examplesOf(term: Term, papers: readonly PaperText[]): Proposal["examples"] {
  const matcher = createMatcher([term]);
  const withAbstract = papers.filter(({ abstract }) => abstract !== "").slice(0, EXAMPLE_PAPERS_TRIED);
  const examples = [...new Set([...withAbstract, ...papers.slice(0, EXAMPLE_PAPERS_TRIED)])].flatMap((paper) => {
    const sentences = splitSentences(paper.abstract).map((sentence) => splitLabel(sentence).rest);
    const choices = [
      sentences.filter(({ length }) => length <= LONGEST_EXAMPLE),
      [paper.title],
      sentences,
      [paper.keywords.join("; ")],
    ].map((texts) => texts.find((text) => matcher.find(text).length > 0));
    const rank = choices.findIndex((sentence) => sentence !== undefined);
    const sentence = choices[rank]?.replace(/\s+/g, " ").trim();
    return sentence ? [{ key: paper.key, sentence, rank }] : [];
  });
  return examples
    .sort((a, b) => a.rank - b.rank)
    .slice(0, EXAMPLES)
    .map(({ key, sentence }) => ({ key, sentence }));
}
