// Refs are files, until `git gc` moves them into one list. isomorphic-git's own code for them would bring in its
// configuration parser and locks, and needs a listing of folders that the state store does not give.
import { folderOf, nameOf } from "../../text/paths";
import type { GitFolder } from "./git-folder";

export const HEADS = "refs/heads";
export const TAGS = "refs/tags/snapshot";

const PACKED = "packed-refs";
const PACKED_REF = /^([\da-f]{40}) (refs\/(?!.*\.\.).+)$/gm;

/** Object ids by name. A file that a crash cut short counts as absent. */
export async function refsIn(folder: GitFolder, group: string): Promise<Map<string, string>> {
  const refs = new Map<string, string>();
  for (const [, id = "", ref = ""] of (await folder.text(PACKED)).matchAll(PACKED_REF))
    if (folderOf(ref) === group) refs.set(nameOf(ref), id);
  for (const name of await folder.list(group)) {
    const id = (await folder.text(`${group}/${name}`)).trim();
    if (/^[\da-f]{40}$/.test(id) && !/^\.|\.lock$/.test(name)) refs.set(name, id);
  }
  return refs;
}

/** A packed ref is removed by unpacking the others, since a crash while the list was rewritten would lose them all. */
export async function removeRef(folder: GitFolder, ref: string): Promise<void> {
  const packed = [...(await folder.text(PACKED)).matchAll(PACKED_REF)];
  if (packed.some(([, , name]) => name === ref)) {
    for (const [, id, name = ref] of packed)
      if (name !== ref && (await folder.text(name)).length < 40) await folder.write(name, `${id}\n`);
    await folder.remove(PACKED);
  }
  await folder.remove(ref);
}
