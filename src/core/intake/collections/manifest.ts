import { DATE_ORDERS } from "../../formats/table/dates";
import { inertLine } from "../../markdown/inert";
import { withBlock } from "../../markdown/named-block";
import { type PropertyChanges, renderHeader, setProperties } from "../../markdown/properties";
import { asText, asTexts } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { compareText } from "../../text/fold";
import { pathForTitle } from "../../wiki/new-pages";
import type { Page } from "../../wiki/page";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { ADAPTERS, type AdapterName, type Recipe, columnsFrom, limitOf } from "./recipe";

export interface Manifest {
  /** What its sources know it by, wherever the page is moved. */
  name: string;
  path: string;
  recipe: Recipe;
  /** The last run was cut off. */
  isUnfinished: boolean;
}

export function manifestAt(wiki: Wiki, path: string): Manifest | null {
  const page = wiki.pages.get(path);
  return page ? manifestOf(page) : null;
}

export function manifestsIn(wiki: Wiki): Manifest[] {
  return wiki.otherPages.flatMap((page) => manifestOf(page) ?? []).sort((a, b) => compareText(a.name, b.name));
}

function manifestOf({ path, properties }: Page): Manifest | null {
  const text = (name: string): string | undefined => asText(properties[name]) ?? undefined;
  const [name, adapter = "", location] = [text("collection"), text("adapter"), text("location")];
  if (text("type") !== "collection" || !name || !location || !Object.hasOwn(ADAPTERS, adapter)) return null;
  const recipe: Recipe = {
    adapter: adapter as AdapterName,
    location,
    isPicked: text("picked") === "true",
    include: asTexts(properties.include),
    exclude: asTexts(properties.exclude),
    limit: Number(text("limit")) >= 1 ? Number(text("limit")) : undefined,
    namespaces: asTexts(properties.namespaces),
    redirects: text("redirects") === "true",
    columns: columnsFrom(asTexts(properties.columns)),
    dates: DATE_ORDERS.find((order) => order === text("dates")),
    from: text("from"),
    to: text("to"),
  };
  return { name, path, recipe, isUnfinished: text("unfinished") === "true" };
}

function propertiesOf({ recipe, isUnfinished }: Omit<Manifest, "path">): PropertyChanges {
  return {
    adapter: recipe.adapter,
    location: recipe.location,
    picked: recipe.isPicked || null,
    include: recipe.include ?? [],
    exclude: recipe.exclude ?? [],
    limit: limitOf(recipe),
    namespaces: recipe.namespaces ?? [],
    redirects: recipe.redirects || null,
    columns: Object.entries(recipe.columns ?? {}).map((pair) => pair.join("=")),
    dates: recipe.dates ?? null,
    from: recipe.from ?? null,
    to: recipe.to ?? null,
    unfinished: isUnfinished || null,
  };
}

export function newManifestPath(draft: WikiDraft, wiki: Wiki, name: string): string {
  return pathForTitle(draft, wiki.settings.paths.collections, name);
}

/** `account` is given when sources have come or changed. Without it, only the properties that differ are set. */
export async function writeManifest(
  draft: WikiDraft,
  before: Manifest | undefined,
  manifest: Manifest,
  account: string[] | null,
): Promise<void> {
  const { name, path } = manifest;
  if (!before) {
    const header = renderHeader({
      type: "collection",
      collection: name,
      ...propertiesOf(manifest),
      created: draft.today,
    });
    const advice = "Its sources link here. To bring in what has changed, run **Update this collection**.";
    draft.create(path, `${header}\n${advice} The properties say how it is read, and can be edited.\n\n## Notes\n`);
  }
  const stored = propertiesOf(before ?? manifest);
  const changes = Object.entries(propertiesOf(manifest)).filter(
    ([property, value]) => JSON.stringify(value) !== JSON.stringify(stored[property]),
  );
  await draft.edit(path, (text) => setProperties(text, Object.fromEntries(changes)));
  if (!account) return;
  try {
    const rows = account.map((line) => `- ${inertLine(line)}`);
    await draft.edit(path, (text) => withBlock(text, "provenance", rows));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    draft.warnings.push(error.message);
  }
}
