import { type TAbstractFile, TFile } from "obsidian";
import { workKeeping } from "../../../core/evidence/extracts/copies";
import { documentFault } from "../../../core/papers/reading/internal";
import { bringBack } from "../../../core/papers/reading/set-aside";
import { setAsideOf } from "../../../core/wiki/standing/evidence";
import { type AnyMenu, type Commands, addMenuItem } from "../../commands/kit";
import { guarded } from "../../ui/toasts";
import type { Workbench } from "../../workbench";
import { putAside } from "../library/chosen";
import { openLibrary } from "../library/register";
import { LibraryView } from "../library/view";
import { addDatedNote, registerFile, relatePaper } from "./actions";

export function registerReading(commands: Commands): void {
  const { bench } = commands;
  const { workspace } = bench.app;
  const menuOf = "source";
  commands.addForSource({
    id: "relate-paper",
    name: "Relate this paper…",
    icon: "git-compare",
    menuOf,
    run: relatePaper,
  });
  commands.addForSource({ id: "add-note", name: "Add a dated note…", icon: "notebook-pen", menuOf, run: addDatedNote });
  commands.add({ id: "reading-queue", name: "Show the reading queue", icon: "list-ordered" }, async () => {
    await openLibrary(bench);
    workspace.getActiveViewOfType(LibraryView)?.showQueue();
  });
  commands.onFileMenu((menu, file) => offer(bench, menu, file));
}

function offer(bench: Workbench, menu: AnyMenu, file: TAbstractFile): void {
  const live = bench.wikis.holding(file.path) ?? bench.wikis.current;
  const wiki = live?.latest;
  if (!live || !wiki || !(file instanceof TFile)) return;
  const add = (name: string, icon: string, run: () => unknown): void => addMenuItem(menu, { name, icon }, guarded(run));
  const path = live.fromVault(file.path);
  const source = wiki.sourceAt(path);
  if (source && setAsideOf(source))
    add("Bring this paper back", "archive-restore", () => bench.perform(live, bringBack([source.key])));
  else if (source) add("Set this paper aside…", "archive", () => putAside({ bench, live, sources: [source] }));
  else if (documentFault(wiki, path) === null && !workKeeping(wiki, path))
    add("Register as an internal work…", "file-badge", () => registerFile(bench, live, path));
}
