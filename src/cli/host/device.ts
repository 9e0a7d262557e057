import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { homedir, hostname } from "node:os";
import { join } from "node:path";
import { BUILD_ID } from "../../core/build";
import type { Device } from "../../core/ports";
import { shortHash } from "../../core/text/hash";
import type { Environment } from "../terminal";
import { hasCode, writeAtomically } from "./disk";

export function thisDevice(environment: Environment): Device {
  const machine = shortHash(hostname(), 8);
  return {
    id: `cli-${deviceId(environment)}`,
    program: BUILD_ID,
    process: `cli ${machine} ${process.pid} ${randomUUID()}`,
    hasEnded(holder) {
      const [kind, where, pid] = holder.split(" ");
      return kind === "cli" && where === machine && !isRunning(Number(pid));
    },
  };
}

/** Kept apart from the cache, since clearing that must not lose the history. */
function deviceId(environment: Environment): string {
  const folder = environment.XDG_STATE_HOME || environment.LOCALAPPDATA || join(homedir(), ".local", "state");
  const file = join(folder, "litwiki", "device");
  // The first id comes from the machine's name, so that it is the same where it cannot be stored.
  const first = shortHash(`${hostname()} ${homedir()}`);
  try {
    return /^\w+$/.exec(readFileSync(file, "utf8").trim())?.[0] ?? first;
  } catch {
    storeIfPossible(file, first);
    return first;
  }
}

function storeIfPossible(file: string, id: string): void {
  try {
    writeAtomically(file, `${id}\n`);
  } catch (error) {
    if (!hasCode(error, "EACCES", "EROFS", "EPERM", "ENOENT", "ENOTDIR", "ENOSPC", "EDQUOT")) throw error;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return !hasCode(error, "ESRCH");
  }
}
