import type { App } from "obsidian";
import type { Shelf } from "../../../core/ports";
import { Refusal } from "../../../core/refusal";
import { extensionOf, isAbsolute, leavesWiki } from "../../../core/text/paths";
import type { LiveWiki } from "../../live-wiki";

/** Obsidian reads a file of the vault only whole. Its adapter also sees git's hidden files. */
export function vaultShelf({ vault }: App, live: LiveWiki): Shelf {
  const { files, outside } = live.open.host;
  const read = async (path: string): Promise<Uint8Array | null> => {
    if (isAbsolute(path)) return outside.readFile(path);
    const inVault = live.toVault(path);
    const buffer = leavesWiki(inVault) ? null : await vault.adapter.readBinary(inVault).catch(() => null);
    return buffer && new Uint8Array(buffer);
  };
  return {
    read,
    list: (folder) => files.list(folder),
    sizeOf: async (path) => files.sizeOf?.(path),
    async *stream(path) {
      const bytes = await read(path);
      yield* piecesOf(path, bytes ? new Blob([bytes as BlobPart]) : undefined);
    },
  };
}

/** What the system's picker gave: one file, or those of a folder under its name. */
export function pickedShelf(picked: readonly File[]): Shelf {
  const files = new Map(picked.map((file) => [file.webkitRelativePath || file.name, file]));
  const visible = [...files].flatMap(([path, { size }]) => (path.includes("/.") ? [] : { path, size }));
  return {
    list: () => Promise.resolve([...visible]),
    sizeOf: (path) => Promise.resolve(files.get(path)?.size),
    async read(path) {
      const file = files.get(path);
      return file ? new Uint8Array(await file.arrayBuffer()) : null;
    },
    stream: (path) => piecesOf(path, files.get(path)),
  };
}

async function* piecesOf(path: string, file: Blob | undefined): AsyncGenerator<Uint8Array> {
  if (!file) throw new Refusal(`There is no file ${path} on this device.`);
  if (extensionOf(path) === "bz2")
    throw new Refusal("Only the command line reads a .bz2 file. Unpack it, and give the .xml.");
  const stream =
    extensionOf(path) === "gz" ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream();
  const reader = stream.getReader();
  try {
    for (let next; !(next = await reader.read()).done;) yield next.value;
  } catch {
    throw new Refusal(`${path} is damaged or cut short. Download it again.`);
  } finally {
    reader.cancel().catch(() => undefined);
  }
}
