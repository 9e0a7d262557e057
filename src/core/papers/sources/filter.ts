import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import { parseFilter } from "../library/grammar";
import { type ListOptions, listWorks } from "../library/listing";

/** The works that a filter selects, in the library's order. docs/library.md gives the grammar. */
export function filterSources(wiki: Wiki, filter: string, options?: ListOptions): Source[] {
  return listWorks(wiki, parseFilter(filter, wiki.settings), options);
}
