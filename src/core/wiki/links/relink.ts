import { type Link, findLinks, linkTarget } from "../../markdown/links";
import { applySplices } from "../../markdown/splice";
import { encodedPath } from "../../markdown/twins";
import { unique } from "../../text/collections";
import { extensionOf, joinPath, nameOf, relativePath } from "../../text/paths";
import { textReader } from "../loader";
import { targetsOf } from "../page";
import type { Wiki } from "../wiki";
import type { WikiDraft } from "../wiki-draft";
import { linksFromOutside } from "./outside-links";
import { LinkResolver } from "./resolver";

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
    if (page.problem?.part === "file" || !targetsOf(page).some((target) => lostTarget(target) !== null)) continue;
    await draft.edit(page.path, (text) => retargeted(text, page.path, newLinks, lostTarget));
  }
  const outside = moves.size > 0 ? await linksFromOutside(draft) : null;
  const broken = [...moves].flatMap(([from, to]) => {
    return (outside?.get(from) ?? []).filter(({ target, path }) => newLinks.resolve(target, path) !== to);
  });
  const notes = unique(broken.map(({ note }) => note));
  if (notes.length > 0)
    draft.warnings.push(`This breaks links in notes outside the wiki, which are not changed: ${notes.join(", ")}.`);
  const canvases = moves.size > 0 ? await canvasesShowing(draft, after, otherFiles, [...moves.keys()]) : [];
  if (canvases.length > 0)
    draft.warnings.push(`These canvases refer to a file that moves, and are not changed: ${canvases.join(", ")}.`);
}

/** A card names its file from the vault's root. A canvas outside the wiki is given from there too. */
async function canvasesShowing(
  draft: WikiDraft,
  { files, folder }: Wiki,
  otherFiles: readonly string[],
  paths: readonly string[],
): Promise<string[]> {
  const isCanvas = (path: string): boolean => extensionOf(path) === "canvas";
  const wanted = new Set(paths.map((path) => JSON.stringify(joinPath(folder, path))));
  const showing: string[] = [];
  const look = async (name: string, reading: Promise<string | null>): Promise<void> => {
    const cards = ((await reading.catch(() => null)) ?? "").matchAll(/"file"\s*:\s*("(?:[^"\\]|\\.)*")/g);
    if ([...cards].some(({ 1: file = "" }) => wanted.has(file))) showing.push(name);
  };
  const [inside, outside] = [textReader({ read: (path) => draft.bytes(path) }), textReader(draft.host.files)];
  for (const path of [...files.keys()].filter(isCanvas)) await look(path, inside(path));
  for (const path of otherFiles.filter(isCanvas)) await look(path, outside(relativePath(folder, path)));
  return showing;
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
    if (destination === null) return [];
    const twin = link.twin ? [{ ...link.twin, insert: markdownTarget(pagePath, destination) }] : [];
    // Without a label, a link shows its file's name, and so does its twin.
    if (link.twin && !link.label)
      twin.push({
        ...link.twin,
        from: link.twin.start + 3,
        to: link.twin.from - 2,
        insert: nameOf(linkTarget(pagePath, destination)),
      });
    return [{ ...link.targetRange, insert: targetFor(link, pagePath, destination, resolver) }, ...twin];
  });
  return applySplices(text, splices);
}

function targetFor(link: Link, pagePath: string, destination: string, resolver: LinkResolver): string {
  const relative = linkTarget(pagePath, destination);
  if (link.syntax === "markdown") return markdownTarget(pagePath, destination);
  const [only, another] = resolver.candidates(nameOf(relative), pagePath);
  return !link.target.includes("/") && only === destination && another === undefined ? nameOf(relative) : relative;
}

function markdownTarget(pagePath: string, destination: string): string {
  return encodedPath(linkTarget(pagePath, destination) + (destination.endsWith(".md") ? ".md" : ""));
}
