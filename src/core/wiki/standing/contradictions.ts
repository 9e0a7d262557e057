import { memoised } from "../../text/collections";
import { pagesWhere } from "../apart-from-notes";
import { type Page, targetsOf } from "../page";
import { isDebate } from "../roles";
import type { Source } from "../sources/source";
import type { Wiki } from "../wiki";

/** A page's statement that it, or something in it, disagrees with a work. */
export interface Contradiction {
  page: Page;
  line: number;
  /** Null when it names no work of this wiki. */
  other: Source | null;
  /** A debate page that links to both sides. */
  debate: Page | null;
}

const statingPages = pagesWhere(
  ({ contradictions, properties }) => contradictions.length > 0 || properties.contradicts,
);
const debatePages = pagesWhere((page, wiki) => isDebate(wiki, page));

/** From `contradicts` properties, "Contradiction with" callouts and [CONTRADICTS …] flags. Each pair comes once. */
export const contradictionsIn = memoised((wiki: Wiki): Contradiction[] => {
  const stating = statingPages(wiki);
  if (stating.length === 0) return [];
  const debates = debatePages(wiki).map((page) => {
    return { page, linked: new Set(targetsOf(page).map((target) => wiki.links.resolve(target, page.path))) };
  });
  const found = new Map<string, Contradiction>();
  for (const page of stating) {
    const source = wiki.sourceAt(page.path);
    const related = source ? wiki.related(source, "contradicts") : [];
    const stated = [
      ...related.map((other) => ({ other, line: page.propertyLines.contradicts ?? 1 })),
      ...page.contradictions.map(({ target, line }) => ({
        line,
        other: target ? wiki.sourceNamed(target, page.path) : null,
      })),
    ];
    for (const { other, line } of isDebate(wiki, page) ? [] : stated) {
      const pair = [page.path, other?.path ?? `line ${line}`].sort().join("\n");
      const debate = debates.find(({ linked }) => linked.has(page.path) && (!other || linked.has(other.path)));
      if (!found.has(pair)) found.set(pair, { page, line, other, debate: debate?.page ?? null });
    }
  }
  return [...found.values()];
});
