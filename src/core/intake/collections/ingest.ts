import { freeName, slugify } from "../../markdown/names";
import type { Shelf } from "../../ports";
import { Refusal } from "../../refusal";
import { nameOf } from "../../text/paths";
import { counted } from "../../text/wording";
import type { Wiki } from "../../wiki/wiki";
import type { Operation } from "../../wiki/wiki-draft";
import { requireTool } from "../../workspace/setup/tools";
import { Batch } from "../ingest/batch";
import { type Account, totalsOf } from "./account";
import { fromFolder } from "./adapters/folder";
import { fromApi, fromDump } from "./adapters/mediawiki";
import { fromRows } from "./adapters/rows";
import { fromWayback } from "./adapters/wayback";
import { fileItem } from "./file-item";
import { Harvest, addSkipped } from "./harvest";
import { manifestsIn, newManifestPath, writeManifest } from "./manifest";
import { Members } from "./members";
import { ADAPTERS, type AdapterName, type Recipe, isRemote } from "./recipe";

const READERS: Record<AdapterName, (harvest: Harvest) => Promise<void>> = {
  folder: fromFolder,
  rows: fromRows,
  "mediawiki-dump": fromDump,
  "mediawiki-api": fromApi,
  wayback: fromWayback,
};

/**
 * Brings in what is new or changed in a collection. It is the one of this name, or else the one at this location, or
 * else a new one. What `given` leaves out is as its manifest says.
 */
export function ingestCollection(given: Recipe, shelf: Shelf, wantedName?: string): Operation<Account> {
  let [name, harvest]: [string, Harvest?] = [""];
  return {
    name: "collection",
    async prepare(draft) {
      const wiki = await draft.wiki();
      requireTool(wiki.settings, "collections");
      const meant = storedRecipe(wiki, given, wantedName);
      name = meant.name;
      harvest = new Harvest(draft, meant.recipe, shelf, new Members(wiki, name));
      try {
        await READERS[given.adapter](harvest);
      } catch (error) {
        if (!(error instanceof Refusal && harvest.hasItems)) throw error;
        harvest.cut = error.message;
      }
    },
    async run(draft) {
      if (!harvest) throw new Error("The collection has not been read");
      const { recipe, arrivals, provenance, unchanged, cut } = harvest;
      const batch = await Batch.begin(draft);
      const members = new Members(batch.wiki, name);
      const before = manifestsIn(batch.wiki).find((each) => each.name === name);
      const path = before?.path ?? newManifestPath(draft, batch.wiki, name);
      const manifest = { name, path, recipe, isUnfinished: cut !== null };
      const skipped = harvest.skipped.map((each) => ({ ...each, examples: [...each.examples] }));
      const stoppedAt = harvest.isFull ? harvest.limit : null;
      const account: Account = {
        collection: name,
        manifest: path,
        provenance,
        items: [],
        unchanged,
        skipped,
        stoppedAt,
        cut,
      };
      for (const [index, item] of arrivals.entries()) {
        await draft.task.step("Adding the collection", index, arrivals.length);
        try {
          if (members.has(item)) account.unchanged++;
          else account.items.push(await fileItem(batch, manifest, members, item));
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          addSkipped(skipped, item.label, error.message, true);
        }
      }
      const lines = [
        `${ADAPTERS[recipe.adapter]}: ${recipe.location}`,
        ...provenance,
        `${counted(members.count, "source")} in all.`,
        `Last brought in on ${draft.today}: ${totalsOf(account)}.`,
      ];
      if (before || members.count > 0)
        await writeManifest(draft, before, manifest, account.items.length > 0 || !before ? lines : null);
      const details = account.items.map(({ status, key, id }) => `${status}: ${key} from ${id}`);
      return { subject: `${name}: ${totalsOf(account)}`, details, result: account };
    },
  };
}

function nameFor(wiki: Wiki, { adapter, location }: Recipe): string {
  const manifests = manifestsIn(wiki);
  const same = manifests.find(({ recipe }) => recipe.adapter === adapter && recipe.location === location);
  const words = isRemote(adapter)
    ? location.replace(/^https?:\/\/(www\.)?|(\/w)?\/api\.php.*/g, "")
    : nameOf(location).replace(/(.)\.\w+(\.gz|\.bz2)?$/, "$1");
  return same?.name ?? freeName(slugify(words), (name) => manifests.some((each) => each.name === name));
}

/** Which collection is meant, and its recipe with what was given laid over it. */
export function storedRecipe(wiki: Wiki, given: Recipe, wantedName?: string): { name: string; recipe: Recipe } {
  const name = wantedName ? slugify(wantedName) : nameFor(wiki, given);
  const stored = manifestsIn(wiki).find((each) => each.name === name)?.recipe;
  // A dump and the site that it is from give their pages the same ids.
  if (stored && stored.adapter.split("-")[0] !== given.adapter.split("-")[0])
    throw new Refusal(`The collection ${name} is of another kind. Give this one a name of its own.`);
  const stated = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  const columns = { ...stored?.columns, ...given.columns };
  return { name, recipe: { ...given, ...stored, ...stated, columns } };
}
