import { inertLine } from "../../../../markdown/inert";
import { isSafeName } from "../../../../markdown/names";
import { renderHeader } from "../../../../markdown/properties";
import { isInside, joinPath } from "../../../../text/paths";
import { isPagePath } from "../../../../wiki/loader";
import { RELATIONS } from "../../../../wiki/sources/properties";
import type { Wiki } from "../../../../wiki/wiki";
import type { Fix } from "../../rule";
import { type WrittenLink, nameMeant, placeMeant } from "./scan";

const ATTACHMENT = /\.(png|jpe?g|gif|webp|svg|avif|bmp|pdf|mp[34]|txt|csv|bib|canvas|base|docx|xlsx)$/i;

/** Makes the page that a link asks for. A paper or an attachment cannot be stood in for. */
export function stubFor(wiki: Wiki, link: WrittenLink): Fix[] {
  const { settings } = wiki;
  const path = `${placeFor(wiki, link).replace(/\.md$/i, "")}.md`;
  const wantsPaper = isInside(path, settings.paths.sources) || RELATIONS.some((name) => name === link.property);
  const canBeMade = isPagePath(path, settings) && path.split("/").every(isSafeName);
  if (wantsPaper || ATTACHMENT.test(link.target) || !canBeMade) return [];
  const apply: Fix["apply"] = ({ draft }) => {
    draft.create(path, `${renderHeader({ type: "note", created: draft.today })}\n# ${inertLine(nameMeant(link))}\n`);
    return path;
  };
  return [{ label: `Make a stub at ${path}`, needsChoice: true, apply }];
}

function placeFor({ folder, settings }: Wiki, link: WrittenLink): string {
  if (!link.target.includes("/")) return joinPath(settings.paths.synthesis, link.target);
  const fromVault = joinPath(link.target);
  return (
    placeMeant(link) ?? (folder !== "" && isInside(fromVault, folder) ? fromVault.slice(folder.length + 1) : fromVault)
  );
}
