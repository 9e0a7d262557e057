import type { DataAdapter } from "obsidian";
import type { StateStore } from "../../core/ports";
import { folderOf, joinPath, nameOf } from "../../core/text/paths";

/** A dot-folder can be reached only through the adapter. */
export function vaultState(adapter: DataAdapter, root: string): StateStore {
  const at = (path: string): string => joinPath(root, ".litwiki", path);
  const write = async (path: string, content: Uint8Array): Promise<void> => {
    if (!(await adapter.exists(folderOf(at(path))))) await adapter.mkdir(folderOf(at(path)));
    await adapter.writeBinary(at(path), content.slice().buffer);
  };
  // The adapter has no exclusive write, so these at least take turns.
  let lastNew: Promise<unknown> = Promise.resolve();
  return {
    write,
    list: async (folder) =>
      (await adapter.exists(at(folder))) ? (await adapter.list(at(folder))).files.map(nameOf) : [],
    read: async (path) =>
      (await adapter.exists(at(path))) ? new Uint8Array(await adapter.readBinary(at(path))) : null,
    async remove(path) {
      if (await adapter.exists(at(path))) await adapter.remove(at(path));
    },
    writeNew(path, content) {
      const result = lastNew.then(async () => {
        if (await adapter.exists(at(path))) return false;
        await write(path, content);
        return true;
      });
      lastNew = result.catch(() => undefined);
      return result;
    },
  };
}
