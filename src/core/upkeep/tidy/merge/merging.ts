import { type Page, summarise } from "../../../wiki/page";
import { type Source, sourceOf } from "../../../wiki/sources/source";
import type { Wiki } from "../../../wiki/wiki";
import type { Clash } from "./yaml";

/** One page being merged into another. Each step edits the two texts, and notes what found no place. */
export interface Merging {
  /** As it was before any merge. */
  wiki: Wiki;
  /** Every page of the group, the keeper first. */
  members: readonly Page[];
  keeperPath: string;
  /** They are two versions of one page, and not the pages of two works. */
  areCopies: boolean;
  /** The keeper's page so far. */
  text: string;
  /** The other page, with its links made to work from the keeper's. A step takes out what it has dealt with. */
  other: string;
  /** What the user wrote and the page has no room for. It is kept in words. */
  clashes: Clash[];
  /** The keeper's own values that gave way to the other page's. They are kept in words too, and apart. */
  overruled: Clash[];
  /** The same for details that came from a publisher or a bibliography. They are kept in the record. */
  variants: Clash[];
  overruledVariants: Clash[];
  /** Paragraphs that are kept with the clashes. */
  leftovers: string[];
  /** Details that now have the value which the user typed on the other page. */
  typed: string[];
  warnings: string[];
}

/** The keeper's work so far. An adopted page may be a source by its place alone, which its text does not show. */
export function keeperOf({ wiki, keeperPath, text }: Merging): Source | null {
  const before = wiki.pages.get(keeperPath);
  return sourceOf(summarise(keeperPath, text)) ?? (before ? sourceOf(before) : null);
}
