import { isSafelyLinkable, targetOf } from "../../markdown/links";
import { asTexts } from "../../markdown/yaml/read";
import { memoised, unique } from "../../text/collections";
import { folderOf, joinPath, leavesWiki } from "../../text/paths";
import type { Source } from "../sources/source";
import type { Wiki } from "../wiki";

/** The property that links a work to the user's own work that answers it or builds on it. */
export const PROFILE_LINKS = "research_profile_links";

const topNames = memoised((wiki: Wiki) => new Set([...wiki.files.keys()].map((path) => path.split("/")[0])));

/**
 * Where a relative link points, from the wiki's folder. Null for any other. Other tools write "../profile/paper" for a
 * folder beside the wiki, wherever the page lies, so that is how it is read when the wiki has no such folder.
 */
export function profilePlace(wiki: Wiki, page: string, target: string): string | null {
  if (!/^\.\.?\//.test(target)) return null;
  const place = joinPath(folderOf(page), target);
  const isAsWritten = leavesWiki(place) || !place.includes("/") || topNames(wiki).has(place.split("/")[0]);
  return isAsWritten ? place : joinPath(target);
}

/** Those that Obsidian cannot follow as they are written, but that lie in the vault. */
export function misleadingProfileLinks(wiki: Wiki, { page, path }: Source): string[] {
  const places = asTexts(page.properties[PROFILE_LINKS]).flatMap((value) => {
    const target = targetOf(value);
    const place = profilePlace(wiki, path, target);
    const isMisleading = place !== null && place !== joinPath(folderOf(path), target);
    return isMisleading && !leavesWiki(joinPath(wiki.folder, place)) && isSafelyLinkable(place) ? place : [];
  });
  return unique(places);
}
