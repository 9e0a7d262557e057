import { existsSync } from "node:fs";
import { join } from "node:path";
import { readJson } from "./json-file.mjs";

/** Compares versions and not dates, since a checkout touches the lock file without changing it. */
export function needsInstall(root) {
  // npm writes this last, so an interrupted install lacks it.
  const receipt = join(root, "node_modules", ".package-lock.json");
  if (!existsSync(receipt)) return true;
  const installed = readJson(receipt).packages;
  const locked = Object.entries(readJson(join(root, "package-lock.json")).packages).filter(([path]) => path !== "");
  return locked.some(([path, { version, optional }]) => {
    // The lock file lists the binaries of every platform as optional, and npm installs only this one's.
    if (!(path in installed)) return !optional;
    return installed[path].version !== version || !existsSync(join(root, path));
  });
}
