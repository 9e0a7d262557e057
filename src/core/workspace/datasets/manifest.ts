import { targetOf } from "../../markdown/links";
import { slugify } from "../../markdown/names";
import { asTexts } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { addTo, memoised, unique } from "../../text/collections";
import { compareText } from "../../text/fold";
import { oneLine } from "../../text/lines";
import { extensionOf, folderOf, isInside, isWebAddress, nameOf, stemOf } from "../../text/paths";
import { listed } from "../../text/wording";
import { type Page, titleOf } from "../../wiki/page";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import { nameOn, textOn } from "../inventory/record";

export const STATUSES = ["proposed", "active", "external", "archived", "unavailable"] as const;

/** What a manifest page says of a dataset. */
export interface Dataset {
  path: string;
  title: string;
  aliases: string[];
  /** An address, an absolute path, or a path from the wiki's folder. */
  location: string | null;
  format: string | null;
  licence: string | null;
  /** As it is written, even when it is not a known one. */
  status: string;
  summary: string | null;
  /** The targets of its links to the papers that use it. */
  papers: string[];
}

/** Other tools' manifests have these names for the same properties. */
const OTHER_NAMES: Record<string, string> = { location: "locations", format: "formats", licence: "license" };

export function propertyOn(page: Page, name: string): string {
  const other = nameOn(page, OTHER_NAMES[name] ?? name);
  return other in page.properties && !(nameOn(page, name) in page.properties) ? other : nameOn(page, name);
}

/** A page must say that it is one, since the folder may hold the user's own files. A term's page never is. */
export function isManifest(wiki: Wiki, { path, properties }: Page): boolean {
  const isHome = isInside(path, wiki.settings.paths.manifests);
  const says =
    properties.type === "dataset" ? isHome || "location" in properties : isHome && "dataset_id" in properties;
  return says && !wiki.conceptAt(path);
}

export const datasetsOf = memoised((wiki: Wiki): Dataset[] => {
  const all = wiki.otherPages.filter((page) => isManifest(wiki, page)).map(datasetOf);
  return all.sort((a, b) => compareText(a.title.toLowerCase(), b.title.toLowerCase()) || compareText(a.path, b.path));
});

function datasetOf(page: Page): Dataset {
  const all = (name: string): string[] => asTexts(page.properties[propertyOn(page, name)]);
  const text = (name: string): string | null => textOn(page, propertyOn(page, name));
  return {
    path: page.path,
    title: oneLine(titleOf(page)),
    aliases: all("aliases"),
    location: all("location")[0]?.trim() || null,
    format: text("format"),
    licence: text("licence"),
    status: text("status")?.toLowerCase() ?? "active",
    summary: text("summary"),
    papers: all("papers").map(targetOf),
  };
}

/** By its path, its title, an alias or its file's name. */
export function requireDataset(wiki: Wiki, reference: string): Dataset {
  const [all, wanted] = [datasetsOf(wiki), reference.trim().toLowerCase()];
  const names = ({ path, title, aliases }: Dataset): string[] => [
    title,
    ...aliases,
    /^manifest$/i.test(stemOf(path)) ? nameOf(folderOf(path)) : stemOf(path),
  ];
  const exact = all.filter(({ path }) => path === reference);
  const [found, other] = exact[0]
    ? exact
    : all.filter((each) => names(each).some((name) => name.toLowerCase() === wanted || name === slugify(wanted)));
  if (!found) throw new Refusal(`No dataset is named "${reference}". Give the title or the path of its manifest.`);
  if (other) throw new Refusal(`"${reference}" fits both ${found.path} and ${other.path}. Give the path.`);
  return found;
}

export function papersOf(wiki: Wiki, { path, papers }: Pick<Dataset, "path" | "papers">): Source[] {
  return unique(papers.flatMap((target) => wiki.sourceNamed(target.replace(/^@/, ""), path) ?? []));
}

/** The datasets that each paper uses, while the tool is on. */
export const datasetsByPaper = memoised((wiki: Wiki) => {
  const used = new Map<Source, Dataset[]>();
  for (const dataset of wiki.settings.tools.includes("datasets") ? datasetsOf(wiki) : [])
    for (const source of papersOf(wiki, dataset)) addTo(used, source, dataset);
  return used;
});

export function statusFault(status: string): string | null {
  return STATUSES.some((each) => each === status)
    ? null
    : `"${status}" is not a status of a dataset. Use ${listed(STATUSES, "or")}.`;
}

export function locationFault(location: string): string | null {
  const hasSecret =
    /^[\w+.:-]+:\/\/[^/\s:]*:[^/\s]+@|[?&;](?:password|pwd|(?:access_)?token|api_?key|x-amz-signature|sig)=/i.test(
      location,
    );
  return hasSecret
    ? "The location holds a password or a key, which would be shared with the wiki. Leave that part out."
    : null;
}

/** "elsewhere" is a database, a bucket or a DOI, which is recorded and never opened. */
export function placeKind(location: string): "web" | "file" | "elsewhere" {
  return isWebAddress(location) ? "web" : /^(?:[a-z][\w+.-]+:|10\.\d{4,}\/)/i.test(location) ? "elsewhere" : "file";
}

/** Such as "csv" or "jsonl.gz". Empty when the name does not tell. */
export function formatAt(location: string): string {
  const name = placeKind(location) === "web" ? location.replace(/[?#].*/, "").replace(/^\w+:\/\/[^/]*/, "") : location;
  const [last, inner] = [extensionOf(name), extensionOf(stemOf(name))];
  return /^[a-z][a-z\d]{0,7}$/.test(last)
    ? /^(?:gz|bz2|xz|zst)$/.test(last) && inner
      ? `${inner}.${last}`
      : last
    : "";
}
