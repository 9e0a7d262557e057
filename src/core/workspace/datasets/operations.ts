import { inertLine } from "../../markdown/inert";
import { wikilink } from "../../markdown/links";
import { type PropertyChanges, renderHeader, setProperties } from "../../markdown/properties";
import { asTexts } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { unique } from "../../text/collections";
import { oneLine } from "../../text/lines";
import { pathForTitle } from "../../wiki/new-pages";
import type { Page } from "../../wiki/page";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, Outcome, WikiDraft } from "../../wiki/wiki-draft";
import { requireTool } from "../setup/tools";
import { datasetsOf, formatAt, locationFault, propertyOn, requireDataset, statusFault } from "./manifest";

export const DATASET_FIELDS = ["title", "location", "format", "licence", "status", "summary"] as const;

/** A value that is left out stays as it is, and an empty one is removed. A list replaces the one that it has. */
export interface DatasetDetails extends Partial<Record<(typeof DATASET_FIELDS)[number], string>> {
  aliases?: readonly string[];
  /** Keys or identifiers. */
  papers?: readonly string[];
}

/** Gives the manifest's path. The data is not looked at. */
export function addDataset(details: DatasetDetails): Operation<string> {
  return inDatasets((draft, wiki) => {
    const title = oneLine(details.title ?? "");
    if (title === "" || !details.location?.trim()) throw new Refusal("Give the dataset a title and a location.");
    const same = datasetsOf(wiki).find((other) => other.title.toLowerCase() === title.toLowerCase());
    if (same)
      throw new Refusal(`${same.path} is already the manifest of ${same.title}. Edit it, or give another title.`);
    const path = pathForTitle(draft, wiki.settings.paths.manifests, title);
    const given = {
      ...details,
      format: details.format || formatAt(details.location.trim()),
      status: details.status || "active",
    };
    const header = renderHeader({ type: "dataset", ...propertiesOf(wiki, path, given, []), created: draft.today });
    draft.create(path, `${header}\n# ${inertLine(title)}\n\n## Notes\n`);
    return { subject: `added ${title}`, result: path };
  });
}

export function editDataset(reference: string, details: DatasetDetails): Operation<string> {
  return inDatasets(async (draft, wiki) => {
    const { path, title, papers } = requireDataset(wiki, reference);
    const page = wiki.pages.get(path) as Page;
    if ([details.title, details.location].some((value) => value?.trim() === ""))
      throw new Refusal("A dataset needs a title and a location.");
    const changes = propertiesOf(wiki, path, details, papers);
    // Only the first of several locations is read, and only it is changed.
    const others = asTexts(page.properties[propertyOn(page, "location")]).slice(1);
    if (typeof changes.location === "string" && others.length > 0) changes.location = [changes.location, ...others];
    const named = Object.entries(changes).map(([name, value]) => [propertyOn(page, name), value] as const);
    await draft.edit(path, (text) => setProperties(text, Object.fromEntries(named)));
    return { subject: `edited ${title}`, result: path };
  });
}

function inDatasets(
  change: (draft: WikiDraft, wiki: Wiki) => Outcome<string> | Promise<Outcome<string>>,
): Operation<string> {
  return {
    name: "dataset",
    async run(draft) {
      const wiki = await draft.wiki();
      requireTool(wiki.settings, "datasets");
      return change(draft, wiki);
    },
  };
}

/** `had` are the papers that it lists already, which stay even if they lead nowhere. */
function propertiesOf(wiki: Wiki, path: string, details: DatasetDetails, had: readonly string[]): PropertyChanges {
  const changes: PropertyChanges = {};
  for (const name of DATASET_FIELDS) {
    const value = details[name];
    if (value !== undefined)
      changes[name] = name === "location" ? value.trim() : oneLine(name === "status" ? value.toLowerCase() : value);
  }
  const fault =
    (changes.status && statusFault(String(changes.status))) || locationFault(details.location?.trim() ?? "");
  if (fault) throw new Refusal(fault);
  const linkTo = (paper: string): string => {
    const source = had.includes(paper) ? wiki.sourceNamed(paper, path) : wiki.requireSource(paper);
    return source ? wikilink(path, source.path) : `[[${paper}]]`;
  };
  if (details.aliases) changes.aliases = unique(details.aliases.map(oneLine).filter(Boolean));
  if (details.papers) changes.papers = unique(details.papers.filter(Boolean).map(linkTo));
  return changes;
}
