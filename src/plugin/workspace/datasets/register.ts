import { isAbsolute, joinPath, leavesWiki, nameOf } from "../../../core/text/paths";
import type { Wiki } from "../../../core/wiki/wiki";
import type { Access } from "../../../core/workspace/datasets/head";
import { type Dataset, datasetsOf, placeKind, requireDataset } from "../../../core/workspace/datasets/manifest";
import { profileDataset, sampleDataset } from "../../../core/workspace/datasets/profile";
import type { Commands } from "../../commands/kit";
import { pickedShelf, vaultShelf } from "../../intake/collections/shelves";
import type { LiveWiki } from "../../live-wiki";
import { FormDialog, unless } from "../../ui/form";
import { pick } from "../../ui/pick";
import type { Workbench } from "../../workbench";
import { registerMigration } from "../migrate/actions";
import { editManifest } from "./form";

/** Obsidian reads a file of the vault only whole. A larger one is picked, which lets its start be read alone. */
const LARGEST_WHOLE = 20_000_000;

export function registerDatasets(commands: Commands): void {
  const shared = { icon: "database", tool: "datasets" as const };
  const when = (wiki: Wiki, path: string): boolean => datasetsOf(wiki).some((dataset) => dataset.path === path);
  const onManifest = (
    id: string,
    name: string,
    act: (bench: Workbench, live: LiveWiki, dataset: Dataset) => unknown,
  ): void =>
    commands.addExtra({
      ...shared,
      id,
      name,
      when,
      run: async (bench, live, path) => act(bench, live, requireDataset(await bench.read(live), path)),
    });
  commands.addExtra({
    ...shared,
    id: "dataset-add",
    name: "Add a dataset…",
    run: (bench, live) => editManifest(bench, live),
  });
  commands.addExtra({
    ...shared,
    id: "datasets",
    name: "Open a dataset…",
    when: (wiki) => datasetsOf(wiki).length > 0,
    run: openDataset,
  });
  registerMigration(commands, shared);
  onManifest("dataset-edit", "Edit this dataset…", editManifest);
  for (const [verb, operation] of [
    ["Profile", profileDataset],
    ["Sample", sampleDataset],
  ] as const)
    onManifest(`dataset-${verb.toLowerCase()}`, `${verb} this dataset`, async (bench, live, dataset) => {
      const access = await accessTo(bench, live, dataset.location ?? "");
      const preview = { title: `${verb} of ${dataset.title}`, button: "Add to the manifest" };
      if (access) await bench.perform<unknown>(live, operation(dataset.path, access), { preview });
    });
}

async function openDataset(bench: Workbench, live: LiveWiki): Promise<void> {
  const chosen = await pick(bench.app, {
    placeholder: "Open a dataset…",
    items: datasetsOf(await bench.read(live)),
    text: ({ title }) => title,
    flair: ({ status, format, licence }) => [status, format, licence].filter(Boolean).join(" · "),
  });
  if (chosen) await bench.openPage(live, chosen.path);
}

/** Null when the user declines. */
async function accessTo(bench: Workbench, live: LiveWiki, location: string): Promise<Access | null> {
  const [shelf, place, path] = [vaultShelf(bench.app, live), placeKind(location), joinPath(location)];
  const isInVault = !isAbsolute(location) && !location.startsWith("~/") && !leavesWiki(live.toVault(path));
  if (place === "elsewhere" || (place === "file" && isInVault && ((await shelf.sizeOf?.(path)) ?? 0) <= LARGEST_WHOLE))
    return { shelf, path };
  const dialog = new FormDialog<Access>(
    bench.app,
    place === "web" ? "Fetch the start of the data?" : "Choose the data file",
  );
  if (place === "web") {
    dialog.contentEl.createEl("p", { text: `This asks ${location} for its first 2 MB. The data is not kept.` });
    return dialog.ask({ label: "Fetch", answer: () => ({ value: { shelf, mayDownload: true } }) });
  }
  dialog.contentEl.createEl("p", {
    text: `${location} is large or outside the vault. Choose it here, and only its start is read.`,
  });
  const picker = dialog.contentEl.createEl("input", { type: "file", attr: { "aria-label": "Data file" } });
  const name = nameOf(location.replaceAll("\\", "/"));
  return dialog.ask({
    label: "Read",
    answer() {
      const files = Array.from(picker.files ?? []);
      return unless(files[0]?.name === name ? null : `Choose ${name}.`, { shelf: pickedShelf(files), path: name });
    },
  });
}
