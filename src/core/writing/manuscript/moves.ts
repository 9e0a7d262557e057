import { setProperties } from "../../markdown/properties";
import { unique } from "../../text/collections";
import { isInside } from "../../text/paths";
import { counted } from "../../text/wording";
import { projectsIn } from "../../wiki/projects";
import type { Wiki } from "../../wiki/wiki";
import type { Operation } from "../../wiki/wiki-draft";
import { saveSettings } from "../../workspace/setup/options";

/** A file or a folder that has been renamed or moved. Both paths are from the wiki's folder. */
export interface Move {
  from: string;
  to: string;
}

/** The files and folders that the settings bind, and those that projects list. */
export function listedManuscripts(wiki: Wiki): string[] {
  return unique([...wiki.settings.manuscripts, ...projectsIn(wiki).flatMap(({ manuscripts }) => manuscripts)]);
}

/** Where `path` is after the moves, taken in order. */
export function afterMoves(path: string, moves: readonly Move[]): string {
  return moves.reduce(
    (at, { from, to }) => (at === from || isInside(at, from) ? to + at.slice(from.length) : at),
    path,
  );
}

/** Has the settings and the projects name the new paths. A manuscript that is still in its place is left. */
export function followMoves(moves: readonly Move[]): Operation {
  return {
    name: "bind",
    async run(draft) {
      const [wiki, { files }] = [await draft.wiki(), draft.host];
      const moved = new Map<string, string>();
      for (const path of listedManuscripts(wiki)) {
        const to = afterMoves(path, moves);
        // On a disk that ignores case, the old spelling still finds the file.
        const hasLeft = to.toLowerCase() === path.toLowerCase() || !(await files.kindOf(path));
        if (to !== path && hasLeft && (await files.kindOf(to))) moved.set(path, to);
      }
      const isAffected = (paths: readonly string[]): boolean => paths.some((path) => moved.has(path));
      const followed = (paths: readonly string[]): string[] => unique(paths.map((path) => moved.get(path) ?? path));
      if (isAffected(wiki.settings.manuscripts))
        await saveSettings(draft, (settings) => ({ ...settings, manuscripts: followed(settings.manuscripts) }));
      for (const { path, manuscripts } of projectsIn(wiki))
        if (isAffected(manuscripts))
          await draft.edit(path, (text) => setProperties(text, { manuscripts: followed(manuscripts) }));
      return { subject: `followed ${counted(moved.size, "moved manuscript")}`, result: null };
    },
  };
}
