import type { Change } from "../../changes/plan";
import { Refusal } from "../../refusal";
import { isInside } from "../../text/paths";
import type { Wiki } from "../../wiki/wiki";

/** A wiki inside this one is as much outside it as any other. `named` are the paths that the user gave for the work. */
export function requireOwnChanges({ nested }: Wiki, changes: readonly Change[], named: readonly string[]): void {
  for (const folder of nested) {
    const isNamed = (path: string): boolean =>
      named.some((each) => isInside(each, folder) && (path === each || isInside(path, each)));
    const paths = changes.flatMap((change) => (change.kind === "move" ? [change.from, change.path] : change.path));
    const path = paths.find((each) => isInside(each, folder) && !isNamed(each));
    if (path !== undefined)
      throw new Refusal(
        `${path} belongs to the wiki in ${folder}, so nothing was written. Move that wiki, or use another folder for this one.`,
      );
  }
}
