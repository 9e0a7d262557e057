import { debounce } from "obsidian";
import { isInside } from "../../../core/text/paths";
import { type Move, afterMoves, followMoves, listedManuscripts } from "../../../core/writing/manuscript/moves";
import type { Commands } from "../../commands/kit";
import type { LiveWiki } from "../../live-wiki";
import { announce, guarded } from "../../ui/toasts";

/** A folder's move is told once for each file in it. */
const QUIET = 300;

/** Nothing is written unasked, so a notice offers to follow a manuscript that is renamed or moved. */
export function offerToFollowMoves({ plugin, bench }: Commands): void {
  // They are kept after the offer, so that a file which is moved twice can still be followed.
  const moves = new Map<LiveWiki, Move[]>();
  const due = new Set<LiveWiki>();
  const offer = debounce(
    guarded(async () => {
      for (const live of due) {
        due.delete(live);
        // A wiki that cannot be read says so elsewhere.
        const wiki = live.latest ?? (await bench.wikis.work((task) => live.load(task)).catch(() => null));
        const all = moves.get(live) ?? [];
        const gone = (wiki ? listedManuscripts(wiki) : []).filter(
          (path) => !bench.app.vault.getAbstractFileByPath(live.toVault(path)) && afterMoves(path, all) !== path,
        );
        const lines = gone.map((path) => `${live.toVault(path)} is now ${live.toVault(afterMoves(path, all))}.`);
        const update = { label: "Update the wiki", run: () => bench.perform(live, followMoves(all)) };
        if (gone.length > 0)
          announce([`A manuscript has moved${bench.wikis.suffixFor(live)}.`, ...lines], [update], true);
      }
    }),
    QUIET,
    true,
  );
  plugin.register(() => offer.cancel());
  plugin.registerEvent(
    bench.app.vault.on("rename", ({ path }, oldPath) => {
      for (const live of bench.wikis.all) {
        const [from, earlier] = [live.fromVault(oldPath), moves.get(live) ?? []];
        const listed = live.latest ? listedManuscripts(live.latest) : [];
        const places = listed.flatMap((each) => [each, afterMoves(each, earlier)]);
        // Until a wiki has been read, any move may be that of a manuscript.
        if (live.latest && !places.some((place) => place === from || isInside(place, from))) continue;
        moves.set(live, [...earlier, { from, to: live.fromVault(path) }]);
        due.add(live);
        offer();
      }
    }),
  );
}
