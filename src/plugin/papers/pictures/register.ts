import { makeBase } from "../../../core/papers/pictures/base";
import type { Commands } from "../../commands/kit";
import { openLibrary } from "../library/register";

export function registerPictures(commands: Commands): void {
  commands.addExtra({
    id: "pictures",
    name: "Show the citation map, gaps and trends",
    icon: "chart-network",
    run: (bench) => openLibrary(bench, "pictures"),
  });
  commands.addExtra({
    id: "make-base",
    name: "Make a base of the papers",
    icon: "table",
    run: (bench, live) =>
      bench.perform(live, makeBase(), {
        whenUnchanged: "The base is there already.",
        actions: (path) => [{ label: "Open", run: () => bench.openPage(live, path, 1, "tab") }],
      }),
  });
}
