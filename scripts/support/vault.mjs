import { existsSync, mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { readJson } from "./json-file.mjs";
import { inProject } from "./project.mjs";
import { Problem } from "./terminal.mjs";

export const MANIFEST = readJson(inProject("manifest.json"));
export const CONFIG_FOLDER = ".obsidian";
const PLUGIN_FILES = ["main.js", "manifest.json", "styles.css"];

/** The vault's configuration folder. Obsidian lets a user give it another name that starts with a dot. */
export function findConfigFolder(vault) {
  if (!existsSync(vault)) throw new Problem(`There is no folder ${vault}.`);
  if (!isFolder(vault)) throw new Problem(`${vault} is a file. Give the folder of an Obsidian vault.`);
  if (isFolder(join(vault, CONFIG_FOLDER))) return join(vault, CONFIG_FOLDER);
  const renamed = readdirSync(vault).filter((name) => name.startsWith(".") && holdsSettings(join(vault, name)));
  if (renamed.length === 1) return join(vault, renamed[0]);
  if (renamed.length > 1)
    throw new Problem(
      `${vault} has several configuration folders (${renamed.join(", ")}). ` +
        `Run "npm run build" and copy ${PLUGIN_FILES.join(", ")} to plugins/${MANIFEST.id} in the one that you use.`,
    );
  const outer = vaultAround(vault);
  const remedy = outer ? `It lies inside the vault ${outer}; give that.` : "Open it in Obsidian once, then try again.";
  throw new Problem(`${vault} is not an Obsidian vault: it has no ${CONFIG_FOLDER} folder. ${remedy}`);
}

/** Writes the built files and nothing else, so the plugin's saved settings and the vault's stay as they are. */
export function installPlugin(configFolder) {
  const folder = join(configFolder, "plugins", MANIFEST.id);
  mkdirSync(folder, { recursive: true });
  for (const name of PLUGIN_FILES) writeFileSync(join(folder, name), readFileSync(inProject(name)));
  return folder;
}

function isFolder(path) {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
}

function holdsSettings(folder) {
  return ["app.json", "core-plugins.json"].every((name) => existsSync(join(folder, name)));
}

function vaultAround(folder) {
  const parent = dirname(folder);
  if (parent === folder) return null;
  return isFolder(join(parent, CONFIG_FOLDER)) ? parent : vaultAround(parent);
}
