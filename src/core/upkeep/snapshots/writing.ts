import { LeaseLost } from "../../changes/lease";
import { cannotWrite } from "../../changes/write-failure";
import { Cancelled, type Task } from "../../task";
import { GIT_DIR } from "./git-folder";
import { HEADS, TAGS, refsIn } from "./refs";
import type { Repository } from "./repository";

export const BRANCH = "main";

/**
 * There while objects are written. Obsidian cannot write atomically, so a crash may leave half of one.
 * It names the last commit, in case the branch is what was cut short.
 */
const UNFINISHED = "litwiki-unfinished";
const FIRST_FILES = {
  HEAD: `ref: ${HEADS}/${BRANCH}\n`,
  config: "[core]\n\trepositoryformatversion = 0\n\tbare = true\n",
};

/** For the holder of the lease. It makes the repository if need be, and clears up after work that was cut short. */
export async function writingTo<T>(repository: Repository, task: Task, work: () => Promise<T>): Promise<T> {
  const { folder } = repository;
  let isSound = false;
  try {
    if (await folder.has(UNFINISHED)) await sweep(repository, task);
    await folder.write(UNFINISHED, (await refsIn(folder, HEADS)).get(BRANCH) ?? "");
    for (const [name, text] of Object.entries(FIRST_FILES)) {
      const found = await folder.text(name);
      if (found !== text && text.startsWith(found)) await folder.write(name, text);
    }
    isSound = true;
    return await work();
  } catch (error) {
    isSound &&= error instanceof Cancelled;
    if (error instanceof Cancelled || error instanceof LeaseLost) throw error;
    return cannotWrite(GIT_DIR)(error);
  } finally {
    if (isSound) await folder.remove(UNFINISHED);
  }
}

/** A ref is written after all that it leads to, so whatever is broken belongs to no snapshot. */
async function sweep(repository: Repository, task: Task): Promise<void> {
  const { folder } = repository;
  for (let index = 0; index < 256; index++) {
    const start = index.toString(16).padStart(2, "0");
    for (const name of await folder.list(`objects/${start}`)) {
      await task.step("Checking the snapshots", index, 256);
      const isBroken = /^[\da-f]{38}$/.test(name) ? await repository.isBroken(start + name) : name.endsWith(".tmp");
      if (isBroken) await folder.remove(`objects/${start}/${name}`);
    }
  }
  const last = await folder.text(UNFINISHED);
  for (const group of [HEADS, TAGS]) {
    for (const ref of (await folder.list(group)).map((name) => `${group}/${name}`)) {
      const isCutShort = (ref.endsWith(".tmp") && ref.includes("/.")) || /^[\da-f]{0,39}$/.test(await folder.text(ref));
      if (!isCutShort) continue;
      await (ref === `${HEADS}/${BRANCH}` && last.length === 40 ? folder.write(ref, `${last}\n`) : folder.remove(ref));
    }
  }
}
