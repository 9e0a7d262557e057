import { inertLine } from "../markdown/inert";
import { wikilink } from "../markdown/links";
import { slugify } from "../markdown/names";
import { renderHeader } from "../markdown/properties";
import { joinPath } from "../text/paths";
import { shortened } from "../text/wording";
import type { Settings } from "./settings/settings";
import type { Wiki } from "./wiki";
import type { WikiDraft } from "./wiki-draft";

export function pathForTitle(draft: WikiDraft, folder: string, title: string): string {
  return draft.freePath(joinPath(folder, slugify(shortened(title, 70))));
}

/** Marks that would end a link, or act from inside it. */
const UNLINKABLE = /[#^|[\]<`$\\]|%%/;

/** A link to a file of the wiki, and the bare label for any other. */
function linkIfAble(wiki: Wiki, from: string, to: string, label = to, subpath = ""): string {
  return wiki.files.has(to) && !UNLINKABLE.test(to) ? wikilink(from, to, label, subpath) : inertLine(label);
}

export function reportsFolder({ paths }: Settings): string {
  return joinPath(paths.outputs, "reports");
}

/** `linkIfAble`, from the page that is being written. */
export type Link = (to: string, label?: string, subpath?: string) => string;

/** Saves paragraphs as a dated report, which is housekeeping and never kept up to date. Gives its path. */
export function fileReport(draft: WikiDraft, wiki: Wiki, name: string, parts: (link: Link) => string[]): string {
  const path = pathForTitle(draft, reportsFolder(wiki.settings), `${draft.today}-${name}`);
  const body = parts((...link) => linkIfAble(wiki, path, ...link)).join("\n\n");
  draft.create(path, `${renderHeader({ type: "report", created: draft.today })}\n${body}\n`);
  return path;
}
