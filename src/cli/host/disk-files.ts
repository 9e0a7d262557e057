import {
  type Stats,
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmdirSync,
  statSync,
} from "node:fs";
import { dirname, extname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { freeName, nameKey } from "../../core/markdown/names";
import type { FileEntry, FileStore } from "../../core/ports";
import { Refusal } from "../../core/refusal";
import { leavesWiki } from "../../core/text/paths";
import { exactText } from "../../core/text/utf8";
import { hasCode, moveFile, promised, readIfPresent, removeTemporaries, writeAtomically } from "./disk";

/** A wiki's folder on disk. Symbolic links are never followed out of it when writing. */
export class DiskFiles implements FileStore {
  constructor(private readonly root: string) {}

  list(folder: string): Promise<FileEntry[]> {
    return promised(() => (this.kind(folder) === "folder" ? this.walk(folder, []) : []));
  }

  kindOf(path: string): Promise<"file" | "folder" | null> {
    return promised(() => this.kind(path));
  }

  sizeOf(path: string): Promise<number | undefined> {
    return promised(() => this.stat(path)?.size).catch(() => undefined);
  }

  read(path: string): Promise<Uint8Array | null> {
    // Reading a pipe or a device would never end.
    return promised(() => (this.stat(path)?.isFile() ? readIfPresent(resolve(this.root, path)) : null));
  }

  create(path: string, content: Uint8Array): Promise<void> {
    return promised(() => writeAtomically(this.vacant(path), content));
  }

  replace(path: string, expected: string, next: string): Promise<boolean> {
    return promised(() => {
      const file = this.writable(path);
      const bytes = readIfPresent(file);
      if (!bytes || exactText(bytes) !== expected) return false;
      // Renaming over a read-only file would succeed, and its owner meant it not to change.
      if ((statSync(file).mode & 0o222) === 0) throw new Error("it is read-only");
      accessSync(file, constants.W_OK);
      let isUnchanged = false;
      writeAtomically(realpathSync(file), next, () => {
        const now = readIfPresent(file);
        return (isUnchanged = now !== null && Buffer.compare(now, bytes) === 0);
      });
      return isUnchanged;
    });
  }

  move(from: string, to: string): Promise<void> {
    return promised(() =>
      moveFile(this.writable(from), this.isRespelling(from, to) ? this.writable(to) : this.vacant(to)),
    );
  }

  trash(path: string): Promise<void> {
    return promised(() => {
      const inTrash = join(this.root, ".trash", path.replace(/^(\.\.\/)+/, ""));
      const extension = extname(inTrash);
      const stem = freeName(inTrash.slice(0, inTrash.length - extension.length), (name) =>
        existsSync(name + extension),
      );
      moveFile(this.writable(path), stem + extension);
    });
  }

  addFolder(path: string): Promise<void> {
    return promised(() => void mkdirSync(this.writable(path), { recursive: true }));
  }

  removeEmptyFolder(path: string): Promise<void> {
    return promised(() => {
      try {
        rmdirSync(this.writable(path));
      } catch (error) {
        if (!hasCode(error, "ENOTEMPTY", "ENOENT", "ENOTDIR", "EEXIST")) throw error;
      }
    });
  }

  clearLeftovers(folder: string): Promise<void> {
    return promised(() => removeTemporaries(resolve(this.root, folder))).catch(() => undefined);
  }

  saveOpenNotes(): Promise<void> {
    return Promise.resolve();
  }

  private walk(folder: string, found: FileEntry[]): FileEntry[] {
    const onDisk = resolve(this.root, folder);
    for (const entry of readdirSync(onDisk, { withFileTypes: true })) {
      if (entry.name.startsWith(".")) continue;
      const path = folder === "" ? entry.name : `${folder}/${entry.name}`;
      if (entry.isDirectory()) this.walk(path, found);
      const stat = entry.isDirectory() ? undefined : statOf(onDisk + sep + entry.name);
      if (!stat?.isFile()) continue;
      const stamp = `${stat.mtimeMs} ${stat.ctimeMs} ${stat.size}`;
      found.push({ path, size: stat.size, stamp, ...((stat.mode & 0o222) === 0 && { isReadOnly: true }) });
    }
    return found;
  }

  private stat(path: string): Stats | undefined {
    return statOf(resolve(this.root, path));
  }

  private kind(path: string): "file" | "folder" | null {
    const stat = this.stat(path);
    return !stat ? null : stat.isDirectory() ? "folder" : "file";
  }

  /** Where the disk ignores case, a file's new spelling seems to be taken by the file itself. */
  private isRespelling(from: string, to: string): boolean {
    return nameKey(from) === nameKey(to) && this.stat(from)?.ino === this.stat(to)?.ino;
  }

  private vacant(path: string): string {
    const file = this.writable(path);
    if (lstatSync(file, { throwIfNoEntry: false })) throw new Refusal(`${path} already exists.`);
    return file;
  }

  private writable(path: string): string {
    const file = resolve(this.root, path);
    const within = relative(realPath(this.root), realPath(file));
    const endsOutside = isAbsolute(within) || within.split(sep)[0] === "..";
    if (endsOutside && !leavesWiki(path)) {
      throw new Refusal(`${path} leads out of the wiki through a symbolic link, so nothing was written.`);
    }
    if (!endsOutside && leavesWiki(path)) {
      throw new Refusal(
        `${path} leads back into the wiki, so nothing was written. Give the path from the wiki's folder.`,
      );
    }
    return file;
  }
}

function statOf(file: string): Stats | undefined {
  try {
    return statSync(file, { throwIfNoEntry: false });
  } catch (error) {
    if (hasCode(error, "ENOTDIR", "ELOOP", "ENAMETOOLONG")) return undefined;
    throw error;
  }
}

/** With links resolved as far as the path exists. */
export function realPath(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : join(realPath(dirname(path)), relative(dirname(path), path));
}
