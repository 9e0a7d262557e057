import fs from "node:fs";

const WRITES = {
  files: ["create", "replace", "move", "trash", "addFolder", "removeEmptyFolder"],
  state: ["write", "writeNew", "remove"],
};

/** Calls `before({ store, method, path })` ahead of each write, until the scratch is restarted. It may throw. */
export function onWrite(scratch, before) {
  for (const [store, methods] of Object.entries(WRITES)) {
    for (const method of methods) {
      const write = scratch.host[store][method].bind(scratch.host[store]);
      scratch.host[store][method] = async (path, ...rest) => {
        await before({ store, method, path });
        return write(path, ...rest);
      };
    }
  }
}

/** Does something once, as another program might, just before the first write to this path. */
export function beforeWriteTo(scratch, wanted, interfere) {
  let isDone = false;
  onWrite(scratch, ({ path }) => {
    if (isDone || path !== wanted) return undefined;
    isDone = true;
    return interfere();
  });
}

/** Does something once, after an operation has been planned and before any of it is applied. */
export function afterPlanning(scratch, interfere) {
  let isDone = false;
  onWrite(scratch, ({ path }) => {
    if (isDone || !/\.(steps|undoing)$/.test(path)) return undefined;
    isDone = true;
    return interfere();
  });
}

/** Lets `allowed` writes through and then none, as if the process had died, and restarts. Says whether it did die. */
export async function crashing(scratch, allowed, work) {
  let writes = 0;
  onWrite(scratch, () => {
    if (writes++ >= allowed) throw new Error("The process has died");
  });
  await work().catch((error) => {
    if (writes <= allowed) throw error;
  });
  const dead = scratch.host.device.process;
  scratch.restart();
  scratch.host.device.hasEnded = (process) => process === dead;
  return writes > allowed;
}

/** The writes that are made from now on. */
export function recordWrites(scratch) {
  const writes = [];
  onWrite(scratch, (write) => void writes.push(write));
  return writes;
}

/**
 * Runs `work` on a disk that has room for `allowed` writes, in the wiki, the journal and the cache alike. The next
 * stops halfway with ENOSPC, and so does every later one unless `isBrief`. Gives the paths that were refused.
 */
export async function onFullDisk({ allowed, isBrief = false }, work) {
  const write = fs.writeFileSync;
  const refused = [];
  let writes = 0;
  const spy = jest.spyOn(fs, "writeFileSync").mockImplementation((path, content, options) => {
    if (writes++ < allowed || (isBrief && refused.length > 0)) return write(path, content, options);
    write(path, content.slice(0, content.length >> 1), options);
    refused.push(path);
    throw Object.assign(new Error("ENOSPC: no space left on device, write"), { code: "ENOSPC" });
  });
  try {
    return { outcome: await work(), refused };
  } finally {
    spy.mockRestore();
  }
}
