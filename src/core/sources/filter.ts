import { fold } from "../text/fold";
import type { Source } from "../wiki/source";
import { namesOf } from "../wiki/vocabulary/vocabulary";
import type { Wiki } from "../wiki/wiki";

/** The works whose key, details or terms hold every word of the filter. */
export function filterSources(wiki: Wiki, filter: string): Source[] {
  const words = fold(filter).split(/\s+/).filter(Boolean);
  return wiki.sources.filter((source) => {
    if (words.length === 0) return true;
    const { title, authors, year, venue, doi, arxiv, keywords } = source.work;
    const names = authors.map(({ given, family }) => `${given} ${family}`);
    const terms = wiki.termsOf(source).flatMap((term) => [term.slug, ...namesOf(term)]);
    const text = fold([source.key, title, ...names, year, venue, doi, arxiv, ...keywords, ...terms].join("\n"));
    return words.every((word) => text.includes(word));
  });
}
