import type { FileEntry } from "../ports";
import type { Gradual } from "../task";
import { memoised } from "../text/collections";
import { numberHash } from "../text/hash";
import type { Page } from "./page";
import { isDebate } from "./roles";
import type { Settings } from "./settings/settings";
import type { Source } from "./sources/source";
import type { Wiki } from "./wiki";

/** The files are dealt among so many sums, so that changes to several cannot cancel out by chance. */
const SUMS = 16;

/** Stays the same while only notes are edited. The terms are taken in whole, since they may come from outside the wiki. */
export const printOf = memoised((wiki: Wiki): string => {
  const { files, pages, settings, vocabulary, folder } = wiki;
  const [sums, inbox] = [new Int32Array(SUMS), `${settings.paths.inbox}/`];
  let count = 0;
  for (const entry of files.values()) {
    if (entry.path === settings.paths.log || entry.path.startsWith(inbox)) continue;
    const page = pages.get(entry.path);
    // The links in their notes decide which pages a debate is about, and which of an adopted folder's are papers.
    const hasNotesAlone = page && settings.adopted === null && !isDebate(wiki, page);
    const at = count++ % SUMS;
    sums[at] = Math.imul(sums[at] ?? 0, 0x01000193) ^ (hasNotesAlone ? page.print : stampPrint(entry));
  }
  return `${count} ${sums.join()} ${numberHash(JSON.stringify([folder, settings, vocabulary.complete, vocabulary.terms]))}`;
});

const stampPrint = memoised(({ path, stamp }: FileEntry): number => numberHash(`${path} ${stamp}`));

/** For what does not depend on the notes: it is worked out again only when the print has changed. */
export function apartFromNotes<V>(compute: (wiki: Wiki) => V): (wiki: Wiki) => V {
  const kept = new KeptByPrint<V>();
  return (wiki) => (kept.find(wiki) ?? kept.keep(wiki, compute(wiki))).value;
}

/** As `apartFromNotes`, for what takes too long for one turn. */
export function graduallyApartFromNotes<V>(compute: (wiki: Wiki) => Gradual<V>): (wiki: Wiki) => Gradual<V> {
  const kept = new KeptByPrint<V>();
  return function* (wiki) {
    return (kept.find(wiki) ?? kept.keep(wiki, yield* compute(wiki))).value;
  };
}

class KeptByPrint<V> {
  /** The loader hands on the settings from one wiki to the next, and no other wiki has them. */
  private readonly known = new WeakMap<Settings, { print: string; value: V }>();

  find(wiki: Wiki): { value: V } | null {
    const last = this.known.get(wiki.settings);
    return last?.print === printOf(wiki) ? last : null;
  }

  keep(wiki: Wiki, value: V): { value: V } {
    this.known.set(wiki.settings, { print: printOf(wiki), value });
    return { value };
  }
}

/**
 * The pages that pass a test which does not depend on the notes. While only notes are edited, they are found without a
 * pass over the rest.
 */
export function pagesWhere(holds: (page: Page, wiki: Wiki) => unknown): (wiki: Wiki) => Page[] {
  const paths = apartFromNotes((wiki) => [...wiki.pages.values()].filter((page) => holds(page, wiki)).map(({ path }) => path));
  return memoised((wiki: Wiki) => paths(wiki).map((path) => wiki.pages.get(path) as Page));
}

/** As `pagesWhere`, for works, those in the trash included. */
export function sourcesWhere(holds: (source: Source, wiki: Wiki) => unknown): (wiki: Wiki) => Source[] {
  const keys = apartFromNotes((wiki) => wiki.everySource.filter((source) => holds(source, wiki)).map(({ key }) => key));
  return memoised((wiki: Wiki) => keys(wiki).map((key) => wiki.source(key) as Source));
}
