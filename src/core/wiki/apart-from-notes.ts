import type { Gradual } from "../task";
import { memoised } from "../text/collections";
import type { Page } from "./page";
import { printOf } from "./print";
import type { Settings } from "./settings/settings";
import type { Source } from "./sources/source";
import type { Wiki } from "./wiki";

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
export function pagesWhere(holds: (page: Page, wiki: Wiki) => unknown): (wiki: Wiki) => readonly Page[] {
  const paths = apartFromNotes((wiki) =>
    [...wiki.pages.values()].filter((page) => holds(page, wiki)).map(({ path }) => path),
  );
  return memoised((wiki: Wiki) => paths(wiki).map((path) => wiki.pages.get(path) as Page));
}

/** As `pagesWhere`, for works, those in the trash included. */
export function sourcesWhere(holds: (source: Source, wiki: Wiki) => unknown): (wiki: Wiki) => readonly Source[] {
  const keys = apartFromNotes((wiki) => wiki.everySource.filter((source) => holds(source, wiki)).map(({ key }) => key));
  return memoised((wiki: Wiki) => keys(wiki).map((key) => wiki.source(key) as Source));
}
