import { asMap } from "../../markdown/yaml/read";
import { Refusal, messageOf } from "../../refusal";
import { type Task, gradually, partOf } from "../../task";
import { hashing } from "../../text/hash";
import type { Hashes } from "./manifest";
import type { Repository, Tree } from "./repository";
import type { Scope } from "./scope";

const CACHE_KEY = "snapshot-ids";
const LABEL = "Reading the files";

/** What a file held when it had this stamp. */
interface Seen {
  stamp: string;
  blob?: string;
  sha256?: string;
}

export interface Contents {
  tree: Tree;
  copies: Hashes;
}

export interface Storing {
  /** Blobs that the repository is known to hold. */
  held: ReadonlySet<string>;
  withCopies: boolean;
  /** Files just written, whose stamps may be too coarse to show it. */
  fresh: readonly string[];
  /** What to store at these paths, whatever is on disk. */
  texts: ReadonlyMap<string, string>;
}

/** The ids of the files as they are, opening only those that changed. With `storing`, their blobs are stored too. */
export async function survey(repository: Repository, scope: Scope, task: Task, storing?: Storing): Promise<Contents> {
  const { files, cache } = repository.host;
  const known = new Map(Object.entries(asMap(await cache.get(CACHE_KEY)) as Record<string, Seen | undefined>));
  for (const path of storing?.fresh ?? []) known.delete(path);
  const contents: Contents = { tree: new Map(), copies: new Map() };
  const isWanted = (id: string): boolean => storing?.held.has(id) === false;
  try {
    for (const [index, { path, stamp }] of scope.files.entries()) {
      await task.step(LABEL, index, scope.files.length);
      if (storing?.texts.has(path)) continue;
      const isCopy = scope.isCopy(path);
      const isInTree = !isCopy || storing?.withCopies;
      const earlier = known.get(path);
      const seen = earlier?.stamp === stamp ? earlier : { stamp };
      const lacksBlob = isInTree && (!seen.blob || (isWanted(seen.blob) && !(await repository.holdsLoose(seen.blob))));
      if (lacksBlob || (isCopy && !seen.sha256)) {
        const bytes = await files.read(path).catch(unreadable(path));
        if (!bytes) continue;
        if (lacksBlob) seen.blob = await repository.addBlob(bytes, isWanted);
        if (isCopy) seen.sha256 ??= await gradually(partOf(task, index, scope.files.length), LABEL, hashing(bytes));
        known.set(path, seen);
      }
      if (isInTree && seen.blob) contents.tree.set(path, seen.blob);
      if (isCopy && seen.sha256) contents.copies.set(path, seen.sha256);
    }
  } finally {
    // Work that is cancelled need not be done again.
    await cache.set(CACHE_KEY, Object.fromEntries(scope.files.map(({ path }) => [path, known.get(path)])));
  }
  return contents;
}

function unreadable(path: string): (error: unknown) => never {
  return (error) => {
    throw new Refusal(`${path} cannot be read (${messageOf(error)}). Check its permissions, then try again.`);
  };
}
