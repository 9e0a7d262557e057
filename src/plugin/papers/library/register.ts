import { Platform } from "obsidian";
import type { Commands } from "../../commands/kit";
import { LIBRARY_VIEW, type Workbench } from "../../workbench";
import { grade } from "./chosen";
import { followOpenings } from "./opened";
import type { ListName } from "./toolbar";
import { LIBRARY_ICON, LibraryView } from "./view";

export function registerLibrary(commands: Commands): void {
  const { plugin, bench } = commands;
  plugin.registerView(LIBRARY_VIEW, (leaf) => new LibraryView(leaf, bench));
  commands.add({ id: "open-library", name: "Open the library", icon: LIBRARY_ICON }, () => openLibrary(bench));
  commands.addForSource({
    id: "grade-paper",
    name: "Grade this paper…",
    icon: "book-open-check",
    menuOf: "source",
    run: async (_, live, path) => grade({ bench, live, sources: [(await bench.read(live)).requireSource(path)] }),
  });
  followOpenings(plugin, bench.wikis, () => {
    for (const { view } of bench.app.workspace.getLeavesOfType(LIBRARY_VIEW))
      if (view instanceof LibraryView) view.refresh();
  });
}

export async function openLibrary(bench: Workbench, list: ListName = "papers"): Promise<void> {
  const leaf = await bench.showLibrary();
  if (leaf.view instanceof LibraryView) leaf.view.showList(list);
  // On a phone the keyboard would cover half of the list.
  if (leaf.view instanceof LibraryView && !Platform.isMobile) leaf.view.focusFilter();
}
