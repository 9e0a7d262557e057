import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import manifest from "../../../manifest.json";
import { Refusal } from "../../core/refusal";
import { writeAtomically } from "./disk";
import { CONFIG_FOLDER, vaultAround } from "./disk-host";

/** The manifest comes last, so that an install that was cut short does not claim the new version. */
export const PLUGIN_FILES = ["main.js", "styles.css", "manifest.json"];

/** Where the plugin goes. Obsidian lets a user give the configuration folder another name that starts with a dot. */
export function pluginFolderIn(vault: string, configName?: string): string {
  if (!existsSync(vault)) throw new Refusal(`There is no folder ${vault}.`);
  if (!isFolder(vault)) throw new Refusal(`${vault} is a file. Give the folder of an Obsidian vault.`);
  const config = join(vault, configName ?? findConfigName(vault));
  if (dirname(config) !== vault || !isFolder(config))
    throw new Refusal(`${vault} has no configuration folder named "${configName}".`);
  return join(config, "plugins", manifest.id);
}

/** The files that came with this program, which is dist/litwiki.js in a checkout and in the package alike. */
export function builtPlugin(): Map<string, Uint8Array> {
  const root = join(__dirname, "..");
  const absent = PLUGIN_FILES.find((name) => !existsSync(join(root, name)));
  if (absent) throw new Refusal(`${join(root, absent)} is missing. Install litwiki again, or run "npm run build".`);
  return new Map(PLUGIN_FILES.map((name) => [name, readFileSync(join(root, name))]));
}

/** Writes those files and nothing else, so the plugin's saved data and the vault's settings stay as they are. */
export function writePlugin(folder: string, files: Map<string, Uint8Array>): void {
  for (const [name, bytes] of files) writeAtomically(join(folder, name), bytes);
}

function findConfigName(vault: string): string {
  if (isFolder(join(vault, CONFIG_FOLDER))) return CONFIG_FOLDER;
  const renamed = readdirSync(vault).filter((name) => name.startsWith(".") && holdsSettings(join(vault, name)));
  if (renamed.length > 1) {
    throw new Refusal(
      `${vault} has several configuration folders (${renamed.join(", ")}). Name yours: litwiki install VAULT --config NAME.`,
    );
  }
  if (renamed[0]) return renamed[0];
  const outer = vaultAround(dirname(vault));
  const remedy = outer ? `It lies inside the vault ${outer}; give that.` : "Open it in Obsidian once, then try again.";
  throw new Refusal(`${vault} is not an Obsidian vault: it has no ${CONFIG_FOLDER} folder. ${remedy}`);
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
}

function holdsSettings(folder: string): boolean {
  return ["app.json", "core-plugins.json"].every((name) => existsSync(join(folder, name)));
}
