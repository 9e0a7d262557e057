import { type Link, findLinks, linkTarget } from "../markdown/links";
import { applySplices } from "../markdown/splice";
import { unique } from "../text/collections";
import { nameOf } from "../text/paths";
import { linksFromOutside } from "./outside-links";
import { LinkResolver } from "./resolver";
import type { Wiki } from "./wiki";
import type { WikiDraft } from "./wiki-draft";

/**
 * Rewrites the links that some moves have broken, and no others.
 * `moves` maps old paths to new ones; a page merged into another counts as moved there.
 */
export async function relink(draft: WikiDraft, before: Wiki, moves: ReadonlyMap<string, string>): Promise<void> {
  const after = await draft.wiki();
  const otherFiles = await draft.host.vault.otherFiles();
  const oldLinks = new LinkResolver(before.files.keys(), before.folder, otherFiles);
  const newLinks = new LinkResolver(after.files.keys(), after.folder, otherFiles);
  const origins = new Map([...moves].filter(([, to]) => !before.pages.has(to)).map(([from, to]) => [to, from]));
  for (const [index, page] of [...after.pages.values()].entries()) {
    await draft.task.step("Updating links", index, after.pages.size);
    const lostTarget = (target: string): string | null => {
      const was = oldLinks.resolve(target, origins.get(page.path) ?? page.path);
      const now = was === null ? null : (moves.get(was) ?? was);
      return now === newLinks.resolve(target, page.path) ? null : now;
    };
    if (page.problem?.part === "file" || !page.links.some(({ target }) => lostTarget(target) !== null)) continue;
    await draft.edit(page.path, (text) => retargeted(text, page.path, newLinks, lostTarget));
  }
  const outside = moves.size > 0 ? await linksFromOutside(draft) : null;
  const broken = [...moves].flatMap(([from, to]) => {
    return (outside?.get(from) ?? []).filter(({ target, path }) => newLinks.resolve(target, path) !== to);
  });
  const notes = unique(broken.map(({ note }) => note));
  if (notes.length > 0)
    draft.warnings.push(`This breaks links in notes outside the wiki, which are not changed: ${notes.join(", ")}.`);
}

/** Whether a page must keep its file name for the sake of links from outside. It tells the user when it must. */
export async function keepsName(draft: WikiDraft, path: string): Promise<boolean> {
  const [link] = (await linksFromOutside(draft)).get(path) ?? [];
  if (link) draft.warnings.push(`${path} keeps its file name, because ${link.note} links to it from outside the wiki.`);
  return link !== undefined;
}

/** Points each link for which `destinationOf` gives a file at that file. A bare name stays bare where it can. */
export function retargeted(
  text: string,
  pagePath: string,
  resolver: LinkResolver,
  destinationOf: (target: string) => string | null,
): string {
  const splices = findLinks(text).flatMap((link) => {
    const destination = link.target === "" ? null : destinationOf(link.target);
    return destination === null
      ? []
      : [{ ...link.targetRange, insert: targetFor(link, pagePath, destination, resolver) }];
  });
  return applySplices(text, splices);
}

function targetFor(link: Link, pagePath: string, destination: string, resolver: LinkResolver): string {
  const relative = linkTarget(pagePath, destination);
  if (link.syntax === "markdown") {
    const path = destination.endsWith(".md") ? `${relative}.md` : relative;
    return path.replace(/[ ()%]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  }
  const [only, another] = resolver.candidates(nameOf(relative), pagePath);
  return !link.target.includes("/") && only === destination && another === undefined ? nameOf(relative) : relative;
}
