import { Refusal } from "../../refusal";
import { type Task, inSlices } from "../../task";
import { addTo, memoised, unique } from "../../text/collections";
import { compareText, fold } from "../../text/fold";
import { listed } from "../../text/wording";
import type { Source } from "../../wiki/sources/source";
import type { Term } from "../../wiki/vocabulary/term";
import type { Wiki } from "../../wiki/wiki";
import { filterTerm } from "../library/grammar";

/** A term with its papers, those of narrower terms included. */
export interface Tally {
  term: Term;
  sources: Source[];
  /** How many broader terms it has. */
  depth: number;
  /** Selects its papers. */
  filter: string;
}

/** A paper's terms, and every broader one. */
export const rolledUp = memoised((wiki: Wiki) =>
  memoised((source: Source) => unique(wiki.termsOf(source).flatMap((term) => wiki.vocabulary.lineage(term)))),
);

/** The terms in use, the most used first. */
export async function tallyTerms(wiki: Wiki, sources: readonly Source[], task: Task): Promise<Tally[]> {
  const found = new Map<Term, Source[]>();
  await inSlices(task, "Counting terms", sources, (source) => {
    for (const term of rolledUp(wiki)(source)) addTo(found, term, source);
  });
  const tallies = [...found].map(([term, sources]) => {
    return { term, sources, depth: wiki.vocabulary.lineage(term).length - 1, filter: filterTerm(term.axis, term.slug) };
  });
  return tallies.sort(
    (a, b) => b.sources.length - a.sources.length || a.depth - b.depth || compareText(a.filter, b.filter),
  );
}

/** The first so many of an axis, each narrower term under its parent. */
export function leadingTerms(
  { vocabulary }: Wiki,
  tallies: readonly Tally[],
  axis: string,
  limit: number,
): { shown: Tally[]; leftOut: number } {
  const onAxis = tallies.filter(({ term }) => term.axis === axis);
  const first = onAxis.slice(0, limit);
  const withNarrower = (tally: Tally): Tally[] => [
    tally,
    ...first
      .filter(({ term, depth }) => depth > tally.depth && vocabulary.parent(term) === tally.term)
      .flatMap(withNarrower),
  ];
  // The terms in a loop of parents have no top, and come last.
  const shown = unique([...first.filter(({ depth }) => depth === 0).flatMap(withNarrower), ...first]);
  return { shown, leftOut: onAxis.length - shown.length };
}

/** The axis that was asked for. Else the first with a term in use, other than `besides` where there is a choice. */
export function axisFor({ settings }: Wiki, tallies: readonly Tally[], asked?: string, besides?: string): string {
  const names = settings.axes.map(({ name }) => name);
  const used = names.filter((name) => tallies.some(({ term }) => term.axis === name));
  if (asked === undefined) return used.find((name) => name !== besides) ?? used[0] ?? names[0] ?? "";
  const axis = names.find((name) => fold(name) === fold(asked));
  if (axis === undefined) throw new Refusal(`"${asked}" is not an axis. The axes are ${listed(names)}.`);
  return axis;
}

export function untagged(axis: string): string {
  return `None of these papers has a term of ${axis}. Choose another axis, or approve terms in Review.`;
}
