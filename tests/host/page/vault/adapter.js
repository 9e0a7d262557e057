import { diskError } from "./disk.js";
import { joinPath, nameOf, splitName } from "./paths.js";

export function encodeText(text) {
  if (typeof text !== "string") throw new TypeError(`Expected a string to write, but got ${typeof text}`);
  return new TextEncoder().encode(text);
}

function copyBuffer(buffer) {
  if (!(buffer instanceof ArrayBuffer)) throw new TypeError("Expected an ArrayBuffer to write");
  return new Uint8Array(buffer.slice(0));
}

/** `vault.adapter`. Every change that a plugin makes passes through here, and is logged. */
export class Adapter {
  #disk;

  constructor(disk) {
    this.#disk = disk;
  }

  getName() {
    return "Research";
  }

  exists(path, sensitive) {
    return this.#disk.queue(() => Boolean(sensitive ? this.#disk.findExactly(path) : this.#disk.find(path)));
  }

  stat(path) {
    return this.#disk.queue(() => {
      const node = this.#disk.find(path);
      if (!node) return null;
      const { bytes, ctime, mtime } = node;
      return { type: bytes ? "file" : "folder", ctime, mtime, size: bytes?.length ?? 0 };
    });
  }

  list(path) {
    return this.#disk.queue(() => {
      const listing = { files: [], folders: [] };
      for (const { name, bytes } of this.#disk.getFolder(path).node.children.values()) {
        listing[bytes ? "files" : "folders"].push(joinPath(path, name));
      }
      return listing;
    });
  }

  read(path) {
    return this.#disk.queue(() => this.#disk.readText(path));
  }

  readBinary(path) {
    return this.#disk.queue(() => this.#disk.read(path).slice().buffer);
  }

  write(path, text, times) {
    return this.#disk.queue(() => this.#store(path, encodeText(text), times));
  }

  writeBinary(path, buffer, times) {
    return this.#disk.queue(() => this.#store(path, copyBuffer(buffer), times));
  }

  append(path, text, times) {
    return this.#disk.queue(() => {
      const before = this.#disk.find(path) ? this.#disk.readText(path) : "";
      this.#store(path, encodeText(before + text), times);
    });
  }

  process(path, change, times) {
    return this.#disk.queue(() => {
      const before = this.#disk.readText(path);
      const after = change(before);
      if (after !== before) this.#store(path, encodeText(after), times);
      return after;
    });
  }

  mkdir(path) {
    return this.#disk.queue(() => {
      const existed = this.#disk.find(path);
      this.#disk.makeFolders(path);
      if (!existed) this.#log("mkdir", path);
    });
  }

  rmdir(path, recursive) {
    return this.#disk.queue(() => {
      this.#disk.getFolder(path);
      // Since 1.13 the desktop app refuses even an empty folder unless `recursive` is set.
      if (!recursive) throw diskError("EISDIR", "path is a directory", path);
      this.#disk.remove(path);
      this.#log("delete", path);
    });
  }

  remove(path) {
    return this.#disk.queue(() => {
      this.#disk.read(path);
      this.#disk.remove(path);
      this.#log("delete", path);
    });
  }

  rename(path, to) {
    return this.#disk.queue(() => {
      if (path === to) return;
      this.#disk.move(path, to);
      this.#log("rename", path, { to });
    });
  }

  trashLocal(path) {
    return this.#disk.queue(() => {
      this.#disk.makeFolders(".trash");
      const [stem, extension] = splitName(nameOf(path));
      let to = `.trash/${stem}${extension}`;
      for (let copy = 2; this.#disk.find(to); copy++) to = `.trash/${stem} ${copy}${extension}`;
      this.#disk.move(path, to);
      this.#log("trash", path, { to });
    });
  }

  async trashSystem() {
    return false;
  }

  #store(path, bytes, times) {
    const kind = this.#disk.find(path) ? "modify" : "create";
    this.#disk.write(path, bytes, times);
    this.#log(kind, path);
  }

  #log(kind, path, details) {
    this.#disk.writes.push({ kind, path, ...details });
  }
}
