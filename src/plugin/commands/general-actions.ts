import { regenerateIndexes } from "../../core/compile/regenerate";
import { saveReport } from "../../core/upkeep/lint/operations";
import type { LiveWiki } from "../live-wiki";
import type { Workbench } from "../workbench";

export const REGENERATE = { id: "regenerate-indexes", name: "Regenerate indexes" };

export async function regenerate(bench: Workbench, live: LiveWiki): Promise<void> {
  await bench.perform(live, regenerateIndexes, { whenUnchanged: "The indexes are up to date." });
}

export async function saveCheckReport(bench: Workbench, live: LiveWiki): Promise<void> {
  const saved = await bench.perform(live, saveReport(), { message: (path) => `Saved as ${path}.` });
  if (saved) await bench.openPage(live, saved.result);
}

export async function openBound(
  bench: Workbench,
  live: LiveWiki,
  place: "index" | "vocabulary" | "log",
): Promise<void> {
  await bench.openPage(live, (await bench.read(live)).settings.paths[place]);
}
