import { Refusal } from "../../refusal";
import { unique } from "../../text/collections";
import type { Page } from "../../wiki/page";
import { sourceOf } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";

/** Two or more pages, each by its path or by the key or an identifier of its work. */
export function requirePages(wiki: Wiki, references: readonly string[]): [Page, ...Page[]] {
  const pages = references.map((reference) => {
    const page = wiki.pages.get(reference);
    if (!page && reference.endsWith(".md") && !wiki.source(reference))
      throw new Refusal(`${reference} is not a page of the wiki. It may have been moved or merged.`);
    return page ?? wiki.requireSource(reference).page;
  });
  const [first, ...others] = unique(pages);
  if (!first || others.length === 0)
    throw new Refusal(
      `Name at least two different works or pages. ${first ? `These all lead to ${first.path}.` : ""}`.trim(),
    );
  return [first, ...others];
}

/** The key of a work, or else the path. */
export function nameOfPage(wiki: Wiki, { path }: Page): string {
  return wiki.sourceAt(path)?.key ?? path;
}

/** The work or term that a page stands for. Only one page can. */
export function identityOf(wiki: Wiki, page: Page): string | null {
  const [source, concept] = [sourceOf(page), wiki.conceptAt(page.path)];
  return source ? `work ${source.key}` : concept && `term ${concept.axis}/${concept.slug}`;
}

export function haveOneIdentity(wiki: Wiki, a: Page, b: Page): boolean {
  return identityOf(wiki, a) !== null && identityOf(wiki, a) === identityOf(wiki, b);
}
