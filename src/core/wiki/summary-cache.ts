import { asMap } from "../markdown/yaml/read";
import type { Cache, FileEntry } from "../ports";
import type { Task } from "../task";
import { numberHash } from "../text/hash";
import { type Page, SUMMARY_VERSION } from "./page";

interface Stamped {
  stamp: string;
  page: Page;
  shard: number;
}

/** Summaries are stored in this many parts, so that editing one page stores few of them again. */
const SHARDS = 64;

export class SummaryCache {
  private readonly known = new Map<string, Stamped>();
  private readonly changed = new Set<number>();
  private restored = 0;

  constructor(private readonly cache: Cache) {}

  async open(task: Task): Promise<void> {
    for (; this.restored < SHARDS; this.restored++) {
      await task.step("Reading the wiki", this.restored, SHARDS);
      const { version, pages } = asMap(await this.cache.get(`pages-${this.restored}`));
      if (version !== SUMMARY_VERSION || !Array.isArray(pages)) continue;
      for (const stored of pages.filter(isStamped)) this.known.set(stored.page.path, stored);
    }
  }

  get({ path, stamp }: FileEntry): Page | undefined {
    const known = this.known.get(path);
    return known?.stamp === stamp ? known.page : undefined;
  }

  set({ path, stamp }: FileEntry, summary: Page): Page {
    // A string that was cut from a file keeps the whole file in memory. A copy does not.
    const page = JSON.parse(JSON.stringify(summary)) as Page;
    const shard = numberHash(path) % SHARDS;
    this.known.set(path, { stamp, page, shard });
    this.changed.add(shard);
    return page;
  }

  delete(path: string): void {
    const known = this.known.get(path);
    if (known) this.changed.add(known.shard);
    this.known.delete(path);
  }

  keepOnly(pages: ReadonlyMap<string, Page>): void {
    for (const path of this.known.keys()) if (!pages.has(path)) this.delete(path);
  }

  /** Stores the parts that have changed. */
  async store(): Promise<void> {
    for (const shard of [...this.changed]) {
      this.changed.delete(shard);
      const stored = [...this.known.values()].filter((each) => each.shard === shard);
      const storing = this.cache.set(`pages-${shard}`, { version: SUMMARY_VERSION, pages: stored });
      // Waiting spreads many parts over many turns. After one edit it would only delay the findings.
      if (this.changed.size > 0) await storing;
    }
  }
}

function isStamped(stored: unknown): stored is Stamped {
  return typeof asMap(asMap(stored).page).path === "string";
}
