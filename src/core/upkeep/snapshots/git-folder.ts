import type { PromiseFsClient } from "isomorphic-git";
import type { StateStore } from "../../ports";
import { folderOf, joinPath, nameOf } from "../../text/paths";
import { exactText, toBytes } from "../../text/utf8";

const FOLDER = "snapshots.git";
/** From the wiki's folder. It is not named `.git`, so no git command finds it unasked. */
export const GIT_DIR = `.litwiki/${FOLDER}`;

const ABSENT = Object.assign(new Error("no such file"), { code: "ENOENT" });

/** The repository's files, for one piece of work. Paths are from the repository's folder. */
export class GitFolder {
  /** Asking about each of thousands of objects would cost more than listing their 256 folders. */
  private readonly listed = new Map<string, Set<string>>();

  constructor(private readonly state: StateStore) {}

  /** As isomorphic-git wants it. It insists on ten functions, and its plumbing calls the first four. */
  readonly fs: PromiseFsClient = {
    promises: {
      readFile: (path = "") => (path === "" ? Promise.resolve(null) : this.read(String(path))),
      writeFile: (path: string, content: Uint8Array) => this.write(path, content),
      readdir: (path: string) => this.list(path),
      stat: async (path: string) => ((await this.has(path)) ? {} : Promise.reject(ABSENT)),
      ...{ lstat: idle, mkdir: idle, rmdir: idle, unlink: idle, readlink: idle, symlink: idle },
    },
  };

  list(folder: string): Promise<string[]> {
    return this.state.list(joinPath(FOLDER, folder));
  }

  async has(given: string): Promise<boolean> {
    const path = joinPath(given);
    const folder = folderOf(path);
    const names = this.listed.get(folder) ?? new Set(await this.list(folder));
    this.listed.set(folder, names);
    return names.has(nameOf(path));
  }

  read(path: string): Promise<Uint8Array | null> {
    return this.state.read(joinPath(FOLDER, path));
  }

  async text(path: string): Promise<string> {
    const bytes = await this.read(path);
    return (bytes && exactText(bytes)) ?? "";
  }

  async write(path: string, content: Uint8Array | string): Promise<void> {
    // A plain array: the library's buffers share their memory when they are sliced.
    await this.state.write(joinPath(FOLDER, path), new Uint8Array(toBytes(content)));
    this.listed.get(joinPath(folderOf(path)))?.add(nameOf(path));
  }

  async remove(path: string): Promise<void> {
    await this.state.remove(joinPath(FOLDER, path));
    this.listed.get(folderOf(path))?.delete(nameOf(path));
  }
}

function idle(): Promise<void> {
  return Promise.resolve();
}
