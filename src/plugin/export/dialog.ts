import { exportWorks } from "../../core/export/export";
import type { LiveWiki } from "../live-wiki";
import type { Workbench } from "../workbench";

/** With `keys`, exports those works; without, lets the user select. */
export async function openExportDialog(bench: Workbench, live: LiveWiki, keys?: string[]): Promise<void> {
  await bench.perform(live, exportWorks({ selection: { keys }, format: "bibtex" }));
}
