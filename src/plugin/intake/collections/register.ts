import { previewOf, summaryOf } from "../../../core/intake/collections/account";
import { tableAt } from "../../../core/intake/collections/adapters/rows";
import { columnsOf } from "../../../core/intake/collections/columns";
import { ingestCollection, storedRecipe } from "../../../core/intake/collections/ingest";
import { manifestAt } from "../../../core/intake/collections/manifest";
import { type Recipe, isRemote } from "../../../core/intake/collections/recipe";
import type { Shelf } from "../../../core/ports";
import { Refusal } from "../../../core/refusal";
import { isAbsolute, leavesWiki } from "../../../core/text/paths";
import type { Commands } from "../../commands/kit";
import type { LiveWiki } from "../../live-wiki";
import type { Workbench } from "../../workbench";
import { askForCollection, askForColumns } from "./dialogs";
import { pickedShelf, vaultShelf } from "./shelves";

export function registerCollections(commands: Commands): void {
  const shared = { tool: "collections", icon: "boxes" } as const;
  commands.addExtra({
    ...shared,
    id: "ingest-collection",
    name: "Ingest a collection…",
    run: (bench, live) => askAndIngest(bench, live, { adapter: "folder", location: "" }),
  });
  commands.addExtra({
    ...shared,
    id: "update-collection",
    name: "Update this collection",
    when: (wiki, path) => manifestAt(wiki, path) !== null,
    run: update,
  });
}

async function update(bench: Workbench, live: LiveWiki, path: string): Promise<void> {
  const manifest = manifestAt(await bench.read(live), path);
  if (!manifest) return;
  const { recipe, name } = manifest;
  const isOutOfReach = recipe.isPicked || (!isRemote(recipe.adapter) && leavesWiki(live.toVault(recipe.location)));
  if (isOutOfReach) await askAndIngest(bench, live, { ...recipe, location: "" }, name);
  else await bringIn(bench, live, recipe, vaultShelf(bench.app, live), name);
}

async function askAndIngest(bench: Workbench, live: LiveWiki, start: Recipe, known?: string): Promise<void> {
  const answer = await askForCollection(bench.app, known ? `Update ${known}` : "Ingest a collection", start, known);
  if (!answer) return;
  const { picked, name } = answer;
  const { adapter, location: typed } = answer.recipe;
  const isPicked = picked.length > 0;
  const isInVault = !isPicked && !isRemote(adapter);
  if (isInVault && isAbsolute(typed)) throw new Refusal("Use Browse… for what lies outside the vault.");
  const shelf = isPicked ? pickedShelf(picked) : vaultShelf(bench.app, live);
  let recipe: Recipe | null = {
    ...answer.recipe,
    isPicked,
    location: isInVault ? live.fromVault(typed.replace(/\/$/, "")) : typed,
  };
  if (adapter === "rows") {
    const stored = storedRecipe(await bench.read(live), recipe, name).recipe;
    const table = await bench.wikis.work((task) => tableAt(shelf, stored.location, task));
    const kept = Object.entries(stored.columns ?? {}).filter(
      ([, column]) => column === "" || table.columns.includes(column),
    );
    recipe = await askForColumns(bench.app, table, stored, columnsOf(table, Object.fromEntries(kept)));
  }
  if (recipe) await bringIn(bench, live, recipe, shelf, name);
}

async function bringIn(bench: Workbench, live: LiveWiki, recipe: Recipe, shelf: Shelf, name: string): Promise<void> {
  await bench.perform(live, ingestCollection(recipe, shelf, name), {
    preview: { title: "Ingest a collection", button: "Ingest", notes: previewOf },
    message: (account) =>
      account.items.length + account.unchanged > 0 ? summaryOf(account) : previewOf(account).slice(0, 4),
    actions: ({ manifest, items }) =>
      items.length > 0 ? [{ label: "Open", run: () => bench.openPage(live, manifest) }] : [],
  });
}
