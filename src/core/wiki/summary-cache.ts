import { asMap } from "../markdown/yaml/read";
import type { Cache, FileEntry } from "../ports";
import { type Page, SUMMARY_VERSION } from "./page";

interface Stamped {
  stamp: string;
  page: Page;
}

/** Summaries are stored in this many parts, so that editing one page does not store them all again. */
const SHARDS = 32;

export class SummaryCache {
  private readonly shards = Array.from({ length: SHARDS }, () => new Map<string, Stamped>());
  private readonly changed = new Set<Map<string, Stamped>>();
  private opening: Promise<void> | undefined;

  constructor(private readonly cache: Cache) {}

  open(): Promise<void> {
    return (this.opening ??= this.restore());
  }

  get({ path, stamp }: FileEntry): Page | undefined {
    const known = this.shardOf(path).get(path);
    return known?.stamp === stamp ? known.page : undefined;
  }

  set({ path, stamp }: FileEntry, page: Page): Page {
    this.changed.add(this.shardOf(path).set(path, { stamp, page }));
    return page;
  }

  delete(path: string): void {
    if (this.shardOf(path).delete(path)) this.changed.add(this.shardOf(path));
  }

  /** Drops the pages that are gone, and stores what has changed. */
  async keepOnly(paths: ReadonlySet<string>): Promise<void> {
    for (const [index, shard] of this.shards.entries()) {
      for (const path of shard.keys()) if (!paths.has(path)) this.delete(path);
      if (!this.changed.delete(shard)) continue;
      await this.cache.set(`pages-${index}`, { version: SUMMARY_VERSION, pages: [...shard.values()] });
    }
  }

  private async restore(): Promise<void> {
    for (const [index, shard] of this.shards.entries()) {
      const { version, pages } = asMap(await this.cache.get(`pages-${index}`));
      if (version !== SUMMARY_VERSION || !Array.isArray(pages)) continue;
      for (const known of pages.filter(isStamped)) shard.set(known.page.path, known);
    }
  }

  private shardOf(path: string): Map<string, Stamped> {
    let sum = 0;
    for (let at = 0; at < path.length; at++) sum += path.charCodeAt(at);
    return this.shards[sum % SHARDS] as Map<string, Stamped>;
  }
}

function isStamped(stored: unknown): stored is Stamped {
  return typeof asMap(asMap(stored).page).path === "string";
}
