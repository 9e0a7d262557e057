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
