import { TFolder } from "obsidian";
import { type Commands, addMenuItem } from "../../commands/kit";
import { vaultFolders } from "../../ui/path-suggest";
import { pick } from "../../ui/pick";
import { guarded } from "../../ui/toasts";
import { adoptFolder } from "./adopt-folder";

const ICON = "folder-input";

export function registerAdopt(commands: Commands): void {
  const { bench } = commands;
  commands.add({ id: "adopt-folder", name: "Adopt a folder…", icon: ICON }, async () => {
    const folder = await pick(bench.app, {
      placeholder: "Choose the folder that holds your paper notes",
      items: [...vaultFolders(bench.app), ""],
      text: (path) => (path === "" ? "The whole vault" : path),
    });
    if (folder !== null) await adoptFolder(bench, folder);
  });
  commands.onFileMenu((menu, file) => {
    if (!(file instanceof TFolder)) return;
    const action = guarded(() => adoptFolder(bench, file.isRoot() ? "" : file.path));
    addMenuItem(menu, { name: "Adopt paper notes…", icon: ICON }, action);
  });
}
