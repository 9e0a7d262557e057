import { sha1 } from "@noble/hashes/legacy";
import { bytesToHex } from "@noble/hashes/utils";
import type { Shelf } from "../../../ports";
import { decodeText } from "../../../text/decode";
import { isAbsolute, joinPath } from "../../../text/paths";
import { toBytes } from "../../../text/utf8";
import { pathsInIndex } from "./git-index";

/** How far above a folder its checkout is looked for. */
const LEVELS = 6;

interface Checkout {
  commit?: string;
  origin?: string;
  /** Whether git tracks a file, given by its path in the folder. Absent where that cannot be told. */
  tracks?: (path: string) => boolean;
}

/** The id that git gives a file with these bytes. */
export function blobId(bytes: Uint8Array): string {
  return bytesToHex(
    sha1
      .create()
      .update(toBytes(`blob ${bytes.length}\0`))
      .update(bytes)
      .digest(),
  );
}

/** The commit that a folder is checked out at, the remote that it is from and what is tracked, read from git's files. */
export async function checkoutOf(shelf: Shelf, folder: string): Promise<Checkout> {
  const read = async (path: string): Promise<string> => {
    const bytes = await shelf.read(path).catch(() => null);
    return (bytes && decodeText(bytes)?.trim()) ?? "";
  };
  const from = (base: string, path: string): string =>
    isAbsolute(path) ? path : `${base.startsWith("/") ? "/" : ""}${joinPath(base, path)}`;
  for (let level = 0; level <= LEVELS; level++) {
    const root = from(folder, "../".repeat(level));
    // In a worktree or a submodule, .git is a file that says where the rest is.
    const own = from(root, /^gitdir: (.+)/.exec(await read(from(root, ".git")))?.[1] ?? ".git");
    const head = await read(from(own, "HEAD"));
    if (head === "") continue;
    const common = from(own, await read(from(own, "commondir")));
    const ref = /^ref: (refs\/.+)/.exec(head)?.[1];
    const packed = (await read(from(common, "packed-refs"))).split("\n").find((line) => line.endsWith(` ${ref}`));
    const id = ref ? (await read(from(common, ref))) || packed : head;
    const url = /\[remote "origin"\][^[]*?\burl *= *(\S+)/.exec(await read(from(common, "config")))?.[1];
    const commit = /^[\da-f]{40,64}/.exec(id ?? "")?.[0];
    const index = await shelf.read(from(own, "index")).catch(() => null);
    const paths = index && pathsInIndex(index, commit?.length === 64 ? 32 : 20);
    const tracked = paths && trackedIn(paths, folder, level);
    // A folder of which git knows nothing only lies inside a checkout, and is no part of it.
    if (tracked?.size === 0) return {};
    return {
      commit,
      tracks: tracked ? (path) => tracked.has(comparable(path)) : undefined,
      // An address may hold a token, which must not reach a page.
      origin: url?.replace(/\/\/[^/]*@|[?#].*/g, (part) => (part.startsWith("/") ? "//" : "")),
    };
  }
  return {};
}

/** A disk may spell a name in another case or Unicode form than git does. */
function comparable(path: string): string {
  return path.normalize("NFC").toLowerCase();
}

/** Those of a checkout's paths that are in a folder so many levels below its root, as paths in that folder. */
function trackedIn(paths: readonly string[], folder: string, level: number): Set<string> {
  // A relative path does not name the folders that it climbs through.
  const names = comparable(joinPath(folder)).split("/").reverse().slice(0, level);
  const isInFolder = (parts: string[]): boolean =>
    parts.length > level && names.every((name, up) => name === ".." || name === parts[level - 1 - up]);
  const inFolder = paths.map((path) => comparable(path).split("/")).filter(isInFolder);
  return new Set(inFolder.map((parts) => parts.slice(level).join("/")));
}
