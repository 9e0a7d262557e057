import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { Cache } from "../../core/ports";
import { shortHash } from "../../core/text/hash";
import type { Environment } from "../terminal";
import { promised, writeAtomically } from "./disk";

/** Each wiki has a folder of its own in the user's cache. */
export function diskCache(root: string, environment: Environment): Cache {
  const folder = join(cacheFolder(environment), shortHash(root));
  const fileOf = (key: string, type = "json"): string => join(folder, `${key.replace(/[^\w-]/g, "_")}.${type}`);
  return {
    get: (key) => promised((): unknown => valueIn(readFileSync(fileOf(key), "utf8"), key)).catch(() => undefined),
    getBytes: (key) => promised(() => readFileSync(fileOf(key, "bin"))).catch(() => undefined),
    setBytes: (key, bytes) => promised(() => writeAtomically(fileOf(key, "bin"), bytes)).catch(() => undefined),
    set: (key, value) =>
      promised(() => writeAtomically(fileOf(key), JSON.stringify({ key, value }))).catch(() => undefined),
  };
}

/** A file names its key, so that JSON which this cache did not write there is a miss for every reader. */
function valueIn(text: string, key: string): unknown {
  const stored = JSON.parse(text) as { key?: unknown; value?: unknown } | null;
  return stored?.key === key ? stored.value : undefined;
}

export function cacheFolder(environment: Environment): string {
  return environment.LITWIKI_CACHE || join(systemCache(environment), "litwiki");
}

function systemCache(environment: Environment): string {
  if (process.platform === "darwin") return join(homedir(), "Library", "Caches");
  return environment.XDG_CACHE_HOME || environment.LOCALAPPDATA || join(homedir(), ".cache");
}
