import { linkTarget, targetOf } from "../../../../markdown/links";
import { nameKey } from "../../../../markdown/names";
import { asTexts } from "../../../../markdown/yaml/read";
import { atOnce, gradually, inSlices, mapping } from "../../../../task";
import { addTo, groupBy, memoised, unique } from "../../../../text/collections";
import { folderOf, joinPath, nameOf } from "../../../../text/paths";
import { graduallyApartFromNotes } from "../../../../wiki/apart-from-notes";
import { PROFILE_LINKS, profilePlace } from "../../../../wiki/links/profile-links";
import type { Page, PageLink } from "../../../../wiki/page";
import { isInternal } from "../../../../wiki/standing/evidence";
import { looseName, namesOf } from "../../../../wiki/vocabulary/vocabulary";
import type { Wiki } from "../../../../wiki/wiki";
import type { RuleContext } from "../../rule";
import { readablePages, scopeOf } from "../../scope";

/** A link that a person wrote. Generated ones are mended by regenerating. */
export interface WrittenLink extends PageLink {
  path: string;
  /** The property that holds it. */
  property: string | null;
  /** The files that it could mean. Obsidian opens the first. */
  candidates: readonly string[];
  /** It stands in a note that is no part of the wiki, where a link to nothing is the user's own affair. */
  isOutside: boolean;
  /** Where a profile link points, which may not be where it seems to. */
  meant?: string | null;
}

/** Names of people and journals are often written as links with no page behind them. Copies have their own rules. */
const UNJUDGED_PROPERTIES = ["author", "authors", "editors", "venue", "keywords", "copies"];

/** Every written link outside the saved reports, resolved once for all the rules. */
export const writtenLinks = memoised(async ({ wiki, draft, links }: RuleContext): Promise<WrittenLink[]> => {
  const byScope = groupBy(
    [...wiki.pages.values()].filter((page) => page.links.length > 0),
    (page) => scopeOf(page, wiki),
  );
  const outside = new Set(byScope.get("ordinary"));
  const linking = [...(byScope.get("own") ?? []), ...outside];
  const byPage = await inSlices(draft.task, "Following links", linking, (page) =>
    page.links.map(({ target, line, place, embed }): WrittenLink => {
      const property = place === "properties" ? propertyAt(page, line) : null;
      const { path } = page;
      const meant = property === PROFILE_LINKS ? profilePlace(wiki, path, target) : null;
      return {
        target,
        line,
        place,
        embed,
        path,
        property,
        meant,
        candidates: links.candidates(meant ? linkTarget(path, meant) : target, path),
        isOutside: outside.has(page),
      };
    }),
  );
  const all = byPage.flat();
  // The rules would otherwise gather these in one turn, to look up the first link that leads nowhere.
  if (all.some(({ candidates }) => candidates.length === 0))
    await gradually(draft.task, "Following links", otherNames(wiki));
  return all;
});

/** The links that the link rules answer for. A link that serves as a tag is judged as a tag. */
export const judgedLinks = memoised(async (context: RuleContext): Promise<WrittenLink[]> => {
  const { wiki } = context;
  const doubles = new Set(wiki.keyClashes.map(({ path }) => path));
  const isReadable = (path: string): boolean => !wiki.pages.get(path)?.problem && !doubles.has(path);
  const axes = wiki.settings.axes.map(({ name }) => name);
  return (await writtenLinks(context)).filter(({ path, property }) => {
    if (property === null) return isReadable(path);
    const isTag = axes.includes(property) && wiki.sourceAt(path) !== null;
    const source = property === "file" ? wiki.sourceAt(path) : null;
    // The file of an internal work has its own rule.
    if (source && isInternal(source)) return false;
    return isReadable(path) && !isTag && !UNJUDGED_PROPERTIES.includes(property);
  });
});

/** Links to the same thing, wherever they stand, under a name for that thing. */
export function byTarget(links: readonly WrittenLink[]): [string, [WrittenLink, ...WrittenLink[]]][] {
  const groups = groupBy(links, (link) => nameKey(placeMeant(link) ?? link.target).replace(/\.md$/, ""));
  return [...groups] as [string, [WrittenLink, ...WrittenLink[]]][];
}

/** Where a relative link points, from the wiki's folder. */
export function placeMeant({ target, path, meant }: WrittenLink): string | null {
  return meant ?? (/^\.\.?\//.test(target) ? joinPath(folderOf(path), target) : null);
}

export function nameMeant({ target }: WrittenLink): string {
  return nameOf(target).replace(/\.md$/i, "");
}

interface OtherName {
  path: string;
  kind: "a former key" | "the key" | "an alias";
}

/** The pages that go by a name which is not their file's. Obsidian follows none of these. */
export function pagesKnownAs(wiki: Wiki, name: string): OtherName[] {
  const known = atOnce(otherNames(wiki)).get(looseName(name)) ?? [];
  return unique(known.map(({ path }) => path)).flatMap((path) => known.find((other) => other.path === path) ?? []);
}

const otherNames = graduallyApartFromNotes(function* (wiki) {
  const names = new Map<string, OtherName[]>();
  const add = (written: readonly string[], path: string, kind: OtherName["kind"]): void => {
    for (const name of written) addTo(names, looseName(name), { path, kind });
  };
  yield* mapping(wiki.everySource, ({ key, path, record }) => {
    add([key, `@${key}`], path, "the key");
    add(record.formerKeys, path, "a former key");
  });
  for (const term of wiki.vocabulary.terms) add([term.slug, ...namesOf(term)], wiki.conceptPath(term), "an alias");
  for (const { path, properties } of readablePages(wiki))
    add(asTexts(properties.aliases).map(targetOf), path, "an alias");
  return names;
});

function propertyAt({ propertyLines }: Page, line: number): string | null {
  let [found, latest]: [string | null, number] = [null, 0];
  for (const name in propertyLines) {
    const start = propertyLines[name] ?? 0;
    if (start <= line && start > latest) [found, latest] = [name, start];
  }
  return found;
}
