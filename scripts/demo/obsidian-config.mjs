import { join } from "node:path";
import { writeJson } from "../support/json-file.mjs";
import { CONFIG_FOLDER, MANIFEST, installPlugin } from "../support/vault.mjs";

/** The first note names this key too. */
const REGENERATE_HOTKEY = { modifiers: ["Mod", "Shift"], key: "R" };

export function configureObsidian(vault, firstNote) {
  const folder = join(vault, CONFIG_FOLDER);
  writeJson(join(folder, "community-plugins.json"), [MANIFEST.id]);
  installPlugin(vault);
  writeJson(join(folder, "hotkeys.json"), { [`${MANIFEST.id}:regenerate-indexes`]: [REGENERATE_HOTKEY] });
  writeJson(join(folder, "workspace.json"), workspaceShowing(firstNote));
}

function workspaceShowing(file) {
  const leaf = (id, type, state = {}) => ({ id, type: "leaf", state: { type, state } });
  const pane = (id, ...leaves) => ({
    id,
    type: "split",
    children: [{ id: `${id}-tabs`, type: "tabs", children: leaves }],
  });
  const sidebar = { direction: "horizontal", width: 300 };
  return {
    main: { ...pane("main", leaf("note", "markdown", { file, mode: "preview" })), direction: "vertical" },
    left: { ...pane("left", leaf("files", "file-explorer"), leaf("search", "search")), ...sidebar },
    right: { ...pane("right", leaf("backlinks", "backlink")), ...sidebar, collapsed: true },
    active: "note",
    lastOpenFiles: [file],
  };
}
