import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { StateStore } from "../../core/ports";
import { hasCode, promised, readIfPresent, writeAtomically } from "./disk";

export function diskState(root: string): StateStore {
  const at = (path: string): string => join(root, ".litwiki", path);
  return {
    list: (folder) => promised(() => filesIn(at(folder))),
    read: (path) => promised(() => readIfPresent(at(path))),
    write: (path, content) => promised(() => writeAtomically(at(path), content)),
    remove: (path) => promised(() => rmSync(at(path), { force: true })),
    writeNew: (path, content) => promised(() => writeNew(at(path), content)),
  };
}

function writeNew(file: string, content: Uint8Array): boolean {
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(file, content, { flag: "wx" });
    return true;
  } catch (error) {
    if (hasCode(error, "EEXIST")) return false;
    // Half a file would stand in the way of the whole one.
    if (hasCode(error, "ENOSPC", "EDQUOT")) rmSync(file, { force: true });
    throw error;
  }
}

function filesIn(folder: string): string[] {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isFile()).map(({ name }) => name);
}
