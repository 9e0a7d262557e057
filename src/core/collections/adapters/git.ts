import { sha1 } from "@noble/hashes/legacy";
import { bytesToHex } from "@noble/hashes/utils";
import type { Shelf } from "../../ports";
import { decodeText } from "../../text/decode";
import { isAbsolute, joinPath } from "../../text/paths";
import { toBytes } from "../../text/utf8";

/** How far above a folder its checkout is looked for. */
const LEVELS = 3;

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

/** The commit that a folder is checked out at, and the remote that it is from, read from git's files. */
export async function checkoutOf(shelf: Shelf, folder: string): Promise<{ commit?: string; origin?: string }> {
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
    // An address may hold a token, which must not reach a page.
    return {
      commit: /^[\da-f]{40,64}/.exec(id ?? "")?.[0],
      origin: url?.replace(/\/\/[^/]*@|[?#].*/g, (part) => (part.startsWith("/") ? "//" : "")),
    };
  }
  return {};
}
