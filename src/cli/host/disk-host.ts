import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { setTimeout as wait } from "node:timers/promises";
import type { Host, Surroundings } from "../../core/ports";
import { Refusal } from "../../core/refusal";
import { localDate } from "../../core/text/dates";
import { isInside } from "../../core/text/paths";
import { FORMAT_PROPERTY, SETTINGS_FILE } from "../../core/wiki/settings/settings";
import type { Environment } from "../terminal";
import { thisDevice } from "./device";
import { diskCache } from "./disk-cache";
import { DiskFiles } from "./disk-files";
import { diskState } from "./disk-state";
import { outsideWorld } from "./outside";
import { loadPdfLibrary } from "./pdf-js";

/** Obsidian's default. There is no running app to ask for another name. */
export const CONFIG_FOLDER = ".obsidian";

export function diskHost(root: string, environment: Environment, today?: string, offline = false): Host {
  return {
    outside: outsideWorld(offline, environment),
    pdf: loadPdfLibrary,
    vault: surroundingsOf(root),
    files: new DiskFiles(root),
    state: diskState(root),
    cache: diskCache(root, environment),
    clock: { today: () => today ?? localDate(new Date()), now: () => Date.now(), wait },
    device: thisDevice(environment),
  };
}

/** The folder named, or else the nearest wiki at or above the working folder. */
export function findWiki(named: string | undefined, workingFolder: string): string {
  if (named) {
    const root = resolve(workingFolder, named);
    if (existsSync(join(root, SETTINGS_FILE))) return root;
    throw new Refusal(
      `There is no wiki in ${root}: it has no ${SETTINGS_FILE}. Make one with "litwiki init ${named}".`,
    );
  }
  const root = findUpward(workingFolder, (folder) => {
    const file = join(folder, SETTINGS_FILE);
    return (
      statSync(file, { throwIfNoEntry: false })?.isFile() === true &&
      readFileSync(file, "utf8").includes(FORMAT_PROPERTY)
    );
  });
  if (root !== null) return root;
  throw new Refusal(
    'No wiki was found here or above. Give --wiki DIR, set LITERATURE_WIKI_PATH, or make one with "litwiki init DIR".',
  );
}

/** A path on disk as the core writes it: from the wiki's folder, with forward slashes. */
export function pathFrom(root: string, file: string): string {
  return relative(root, file).split(sep).join("/");
}

/** The Obsidian vault at or above a folder. */
export function vaultAround(folder: string): string | null {
  return findUpward(folder, (each) => existsSync(join(each, CONFIG_FOLDER)));
}

/** A wiki that is in no Obsidian vault is taken for a vault of its own. */
function surroundingsOf(root: string): Surroundings {
  const vault = vaultAround(root) ?? root;
  const folder = pathFrom(vault, root);
  return {
    folder,
    async otherFiles() {
      const entries = folder === "" ? [] : await new DiskFiles(vault).list("");
      return entries.map(({ path }) => path).filter((path) => !isInside(path, folder));
    },
  };
}

function findUpward(folder: string, fits: (folder: string) => boolean): string | null {
  if (fits(folder)) return folder;
  return dirname(folder) === folder ? null : findUpward(dirname(folder), fits);
}
