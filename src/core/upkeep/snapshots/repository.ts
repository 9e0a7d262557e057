import { zlibSync } from "fflate/browser";
import {
  type TagObject,
  type TreeEntry,
  hashBlob,
  readBlob,
  readTag,
  readTree,
  writeBlob,
  writeCommit,
  writeTag,
  writeTree,
} from "isomorphic-git";
import type { Host } from "../../ports";
import { Refusal, messageOf } from "../../refusal";
import type { Task } from "../../task";
import { groupBy } from "../../text/collections";
import { GIT_DIR, GitFolder } from "./git-folder";

/** Blob ids by path. */
export type Tree = Map<string, string>;

/** Up to here, packing a file at once is quicker than the host's streams, and too quick to hold up typing. */
const LARGEST_AT_ONCE = 100_000;

/** The objects of a wiki's repository. Make one for each piece of work, since it remembers what it has read. */
export class Repository {
  readonly folder: GitFolder;
  private readonly at: { fs: GitFolder["fs"]; gitdir: string; cache: object };

  constructor(readonly host: Host) {
    this.folder = new GitFolder(host.state);
    this.at = { fs: this.folder.fs, gitdir: ".", cache: {} };
  }

  async blob(oid: string): Promise<Uint8Array> {
    return new Uint8Array((await readBlob({ ...this.at, oid }).catch(damaged)).blob);
  }

  async tag(oid: string): Promise<TagObject> {
    return (await readTag({ ...this.at, oid }).catch(damaged)).tag;
  }

  /** The files of a tag, a commit or a tree. */
  async tree(oid: string, task: Task, prefix = "", files: Tree = new Map()): Promise<Tree> {
    await task.step("Reading the snapshot", 0, 1);
    for (const entry of (await readTree({ ...this.at, oid }).catch(damaged)).tree) {
      if (entry.type === "tree") await this.tree(entry.oid, task, `${prefix}${entry.path}/`, files);
      else if (entry.mode.startsWith("100")) files.set(prefix + entry.path, entry.oid);
    }
    return files;
  }

  /** Whether a loose object fails its own hash. A file that cannot be opened throws, since it may be whole. */
  async isBroken(oid: string): Promise<boolean> {
    await this.folder.read(looseFile(oid));
    // Only an object that is whole can be found to be of another type.
    const isFault = (error: { code?: string }): boolean => error.code !== "ObjectTypeError";
    return readBlob({ ...this.at, oid }).then(() => false, isFault);
  }

  /** Whether it is here in a file of its own. What `git gc` has packed is not seen. */
  holdsLoose(oid: string): Promise<boolean> {
    return this.folder.has(looseFile(oid));
  }

  /** Gives the blob's id, and stores it if it `isWanted`. */
  async addBlob(bytes: Uint8Array, isWanted: (oid: string) => boolean): Promise<string> {
    const { oid, object } = await hashBlob({ object: bytes });
    if (!isWanted(oid) || (await this.holdsLoose(oid))) return oid;
    if (object.length > LARGEST_AT_ONCE) return writeBlob({ ...this.at, blob: bytes });
    await this.folder.write(looseFile(oid), zlibSync(object, { level: 3 }));
    return oid;
  }

  async addTree(files: Iterable<readonly [string, string]>, task: Task): Promise<string> {
    await task.step("Saving the snapshot", 0, 1);
    const tree: TreeEntry[] = [];
    for (const [path, inside] of groupBy(files, ([each]) => each.replace(/\/.*/s, "/"))) {
      if (path.endsWith("/")) {
        const below = inside.map(([each, id]) => [each.slice(path.length), id] as const);
        tree.push({ mode: "040000", type: "tree", path: path.slice(0, -1), oid: await this.addTree(below, task) });
      } else for (const [, oid] of inside) tree.push({ mode: "100644", type: "blob", path, oid });
    }
    return writeTree({ ...this.at, tree });
  }

  addCommit(tree: string, parent: string[], message: string): Promise<string> {
    const author = this.signature();
    return writeCommit({ ...this.at, commit: { tree, parent, message, author, committer: author } });
  }

  addTag(tag: string, object: string, message: string): Promise<string> {
    return writeTag({ ...this.at, tag: { tag, object, type: "commit", message, tagger: this.signature() } });
  }

  private signature(): TagObject["tagger"] {
    const timestamp = Math.floor(this.host.clock.now() / 1000);
    return { name: "Literature Wiki", email: "litwiki@localhost", timestamp, timezoneOffset: 0 };
  }
}

function looseFile(oid: string): string {
  return `objects/${oid.slice(0, 2)}/${oid.slice(2)}`;
}

function damaged(error: unknown): never {
  const cause = messageOf(error).replace(/^[^]*error message: /, "");
  throw new Refusal(`${GIT_DIR} cannot be read (${cause}). Put it back from a backup, or move it away to start anew.`);
}
