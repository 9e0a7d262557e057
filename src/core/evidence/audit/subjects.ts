import { isNamePage } from "../../compile/name-pages";
import { BANNER_BLOCK } from "../../markdown/auto-blocks";
import { Refusal } from "../../refusal";
import { compareText } from "../../text/fold";
import type { RuleContext } from "../../upkeep/lint/rule";
import { onlyDefined } from "../../upkeep/lint/rules/pages/staleness";
import { ownPages } from "../../upkeep/lint/scope";
import { type Page, titleOf } from "../../wiki/page";
import { isHousekeeping, roleOf } from "../../wiki/roles";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import type { Dependence } from "../dependencies/dependence";

/** The pages that say something of their own. A work's bare page, or a concept's list of papers, does not. */
export async function writtenPages(context: RuleContext): Promise<Page[]> {
  const { wiki } = context;
  const defined = await onlyDefined(
    context,
    wiki.concepts.map(({ page }) => page),
  );
  const isWritten = (page: Page): boolean => {
    const [role, source] = [roleOf(wiki, page), wiki.sourceAt(page.path)];
    // A collection's manifest is a recipe, until someone's notes on it link to something.
    if (page.properties.type === "collection" && !page.links.some(({ place }) => place === "body")) return false;
    if (role === "note") return !isNamePage(wiki, page);
    if (role === "housekeeping" || source?.isTrashed) return false;
    if (hasWrittenBlock(page) || page.extracts.length > 0) return true;
    if (!page.hasNotes || page.hasOnlyDatedNotes || defined.has(page.path)) return false;
    // What a bibliography calls a note is most often a catalogue's bookkeeping.
    return !source?.record.imports.some(({ base }) => base.notes) || page.links.some(({ place }) => place === "body");
  };
  return ownPages(wiki)
    .filter(isWritten)
    .sort((a, b) => compareText(a.path, b.path));
}

export function hasWrittenBlock({ blocks }: Page): boolean {
  return blocks.some(isWrittenBlock);
}

/** The unnamed block only lists things, and the banner of a retracted work says nothing of the page's own. */
export function isWrittenBlock({ name }: { name: string }): boolean {
  return name !== "" && name !== BANNER_BLOCK;
}

/** By its path, or by a work's key or identifier. Null when it is no page of the wiki. */
export function pageNamed(wiki: Wiki, name: string): Page | null {
  const page = wiki.pages.get(name) ?? wiki.pages.get(`${name}.md`) ?? workNamed(wiki, name)?.page;
  if (page && isHousekeeping(wiki, page))
    throw new Refusal(`${page.path} only keeps track of things, and rests on no evidence. Choose another page.`);
  return page ?? null;
}

/** Null for a name that fits no one work, which may yet be a manuscript's. */
export function workNamed(wiki: Wiki, name: string): Source | null {
  try {
    return wiki.requireSource(name);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

export function labelAt(wiki: Wiki, path: string): string {
  const page = wiki.pages.get(path);
  return wiki.sourceAt(path)?.label ?? (page ? titleOf(page) : path);
}

/** That one work extends or contradicts another does not make its page rest on that one. */
export function withoutRelations(wiki: Wiki, dependences: readonly Dependence[]): Dependence[] {
  return dependences.filter(({ via, from }) => via !== "property" || !wiki.sourceAt(from));
}
