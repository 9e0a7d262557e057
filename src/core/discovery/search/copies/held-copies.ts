import { type Reader, isPdfCopy } from "../../../evidence/kept-text/copy-text";
import { inSlices } from "../../../task";
import type { Copy, Wiki } from "../../../wiki/wiki";
import { loadPacked, storePacked } from "../store/packed";

/** A copy, and the path of its source page. */
export interface Held {
  id: string;
  copy: Copy;
}

type Listed = [path: string, [basis: string, copies: Copy[]]][];

const CACHE_KEY = "search-held";
const WORTH_STORING = 100;

/** The copies whose text is searched. They are cached by page, since reading thousands of records would slow a query. */
export class HeldCopies {
  private known: Map<string, Listed[number][1]> | undefined;

  async in(wiki: Wiki, { host: { cache, device }, task }: Reader): Promise<Held[]> {
    const { files, settings } = wiki;
    const known = (this.known ??= new Map((await loadPacked<Listed>(cache, CACHE_KEY))?.header));
    const isHere = ({ path, originalPath }: Copy): boolean => files.has(path) && files.has(originalPath);
    const held: Held[] = [];
    let learnt = 0;
    const owners = wiki.sources.filter(({ page }) => page.record.copies);
    await inSlices(task, "Finding the kept copies", owners, (source) => {
      const basis = `${device.program} ${settings.paths.raw} ${files.get(source.path)?.stamp}`;
      const earlier = known.get(source.path);
      const copies = earlier?.[0] === basis && earlier[1].every(isHere) ? earlier[1] : wiki.copiesOf(source);
      if (copies !== earlier?.[1] && copies.every(isHere)) {
        known.set(source.path, [basis, copies]);
        learnt++;
      }
      for (const copy of copies) {
        // A partial clip is its abstract, which the page has.
        const isWanted = copy.holds === "full" || (copy.holds === "partial" && isPdfCopy(copy));
        if (isWanted && files.has(copy.originalPath)) held.push({ id: source.path, copy });
      }
    });
    if (learnt >= WORTH_STORING)
      await storePacked(
        cache,
        CACHE_KEY,
        [...known].filter(([path]) => files.has(path)),
        [],
      );
    return held;
  }
}
