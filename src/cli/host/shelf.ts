import { createReadStream } from "node:fs";
import { PassThrough, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import unbzip2 from "unbzip2-stream";
import type { FileStore, Shelf } from "../../core/ports";
import { Refusal } from "../../core/refusal";
import { extensionOf } from "../../core/text/paths";

/** `fileAt` gives a path as the system knows it. */
export function diskShelf(files: FileStore, fileAt: (path: string) => string): Shelf {
  return {
    list: (folder) => files.list(folder),
    read: (path) => files.read(path),
    sizeOf: async (path) => files.sizeOf?.(path),
    async *stream(path) {
      if ((await files.kindOf(path)) !== "file") throw new Refusal(`There is no file ${path} on this device.`);
      const file = createReadStream(fileAt(path));
      try {
        yield* unpacked(file, extensionOf(path));
      } catch {
        throw new Refusal(`${path} is damaged or cut short. Download it again.`);
      } finally {
        file.destroy();
      }
    },
  };
}

function unpacked(file: Readable, extension: string): AsyncIterable<Uint8Array> {
  const unpacker = extension === "gz" ? createGunzip() : extension === "bz2" ? unbzip2() : null;
  if (!unpacker) return file;
  // The bzip2 stream is of the old kind, which cannot be iterated.
  const output = new PassThrough();
  for (const stream of [file, unpacker]) stream.on("error", (error: Error) => output.destroy(error));
  return file.pipe(unpacker).pipe(output);
}
