import { asMap } from "../../markdown/yaml/read";
import type { Cache } from "../../ports";
import { type Task, partOf } from "../../task";
import { memoised } from "../../text/collections";
import { decodeText } from "../../text/decode";
import { exactText } from "../../text/utf8";
import type { WikiDraft } from "../../wiki/wiki-draft";
import type { RuleContext } from "./rule";

/** Null when the file has gone, or cannot be opened, since the wiki was listed. One file must not stop the check. */
async function bytesOf(draft: WikiDraft, path: string): Promise<Uint8Array | null> {
  return draft.bytes(path).catch(() => null);
}

export async function textOf(draft: WikiDraft, path: string): Promise<string | null> {
  const bytes = await bytesOf(draft, path);
  return bytes && (exactText(bytes) ?? decodeText(bytes));
}

export interface Measure<Fact> {
  /** The key in the cache. Give it a new number whenever `of` would answer differently. */
  name: string;
  label: string;
  of(bytes: Uint8Array, path: string, task: Task): Fact | Promise<Fact>;
}

/** Works out one fact about each file, opening only the files that have changed. Unreadable ones are left out. */
export async function measured<Fact>(
  { wiki, draft }: RuleContext,
  measure: Measure<Fact>,
  paths: readonly string[],
): Promise<Map<string, Fact>> {
  const facts = new Map<string, Fact>();
  if (paths.length === 0) return facts;
  const known = await recalled<Fact>(draft.host.cache, measure.name);
  let hasLearnt = false;
  try {
    for (const [index, path] of paths.entries()) {
      const stamp = wiki.files.get(path)?.stamp;
      if (stamp === undefined) continue;
      const entry = known.get(path);
      if (entry?.[0] === stamp) {
        facts.set(path, entry[1]);
        continue;
      }
      await draft.task.step(measure.label, index, paths.length);
      const bytes = await bytesOf(draft, path);
      if (!bytes) continue;
      const fact = await measure.of(bytes, path, partOf(draft.task, index, paths.length));
      facts.set(path, fact);
      // The stamps of a draft's files recur in the next process.
      if (stamp.startsWith("draft ")) continue;
      known.set(path, [stamp, fact]);
      hasLearnt = true;
    }
  } finally {
    // Also when cancelled, so that a first check which is often interrupted still comes to an end.
    const present = hasLearnt && [...known].filter(([path]) => wiki.files.has(path));
    if (present) await draft.host.cache.set(measure.name, Object.fromEntries(present));
  }
  return facts;
}

type Stamped<Fact> = Map<string, [stamp: string, fact: Fact]>;

const inMemory = memoised<Cache, Map<string, Stamped<unknown>>>(() => new Map());

/** The cache is read once. After that, a check that follows each edit finds the facts in memory. */
async function recalled<Fact>(cache: Cache, name: string): Promise<Stamped<Fact>> {
  const known = inMemory(cache).get(name) ?? new Map(Object.entries(asMap(await cache.get(name))));
  inMemory(cache).set(name, known as Stamped<Fact>);
  return known as Stamped<Fact>;
}
