import { Setting } from "obsidian";
import { removeWatches } from "../../../core/discovery/watch/manage";
import { stateOf, watchesIn } from "../../../core/discovery/watch/store";
import type { Wiki } from "../../../core/wiki/wiki";
import type { LiveWiki } from "../../live-wiki";
import { redraw } from "../../sidebar/tab";
import { emptyState, iconButton } from "../../ui/controls";
import { FormDialog } from "../../ui/form";
import type { Workbench } from "../../workbench";
import { runAndTell, startWatch } from "./actions";

export async function manageWatches(bench: Workbench, live: LiveWiki, path: string): Promise<void> {
  const dialog = new FormDialog<true>(bench.app, "Watches");
  const { contentEl } = dialog;
  dialog.closeLabel = "Close";
  const draw = (wiki: Wiki): void =>
    redraw(contentEl, () => {
      if (watchesIn(wiki).length === 0)
        emptyState(contentEl, "Nothing is watched. Add a paper, an author or a search.");
      for (const watch of watchesIn(wiki)) {
        const { controlEl } = new Setting(contentEl).setName(watch.name).setDesc(stateOf(wiki, watch));
        iconButton(controlEl, "radar", "Look now", () => {
          dialog.close();
          return runAndTell(bench, live, [watch.name]);
        });
        iconButton(controlEl, "pencil", "Edit", () => {
          dialog.close();
          return startWatch(bench, live, path, watch.name);
        });
        iconButton(controlEl, "trash-2", "Remove", async () => {
          await bench.perform(live, removeWatches([watch.name]));
          draw(await bench.read(live));
        });
      }
    });
  draw(await bench.read(live));
  if (await dialog.ask({ label: "Add a watch…", answer: () => ({ value: true }) })) await startWatch(bench, live, path);
}
