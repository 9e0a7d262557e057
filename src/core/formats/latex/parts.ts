import { joinPath, leavesWiki } from "../../text/paths";

/** The text of the files that a source reads, by their paths from its folder. */
export type Parts = ReadonlyMap<string, string>;

/** Stands for the .bbl that is named after the main file, whose own name is not kept. */
export const OWN_BBL = "\\jobname.bbl";

const MARKER = /\n%%%% litwiki part: (.+) %%%%\n/;

/**
 * What goes between the files of a source when they are kept as one. So one hash vouches for every word of it, two
 * versions that differ only in a part are told apart, and no other file is needed to read it again.
 */
export function partMarker(path: string): string {
  return `\n%%%% litwiki part: ${path} %%%%\n`;
}

export function splitParts(text: string): { main: string; parts: Parts } {
  const [main = "", ...rest] = text.split(MARKER);
  const parts = rest.flatMap((path, index) => (index % 2 === 0 ? [[path, rest[index + 1] ?? ""] as const] : []));
  return { main, parts: new Map(parts) };
}

/** The paths that a name may stand for. There are none when it leaves the source's folder, or is a hidden file. */
export function pathsFor(name: string, endings: readonly string[]): string[] {
  const written = name.replaceAll('"', "").trim();
  const path = joinPath(written);
  if (path === "" || leavesWiki(path) || /^[/~|]|[\\:\p{Cc}]/u.test(written) || /(?:^|\/)\./.test(path)) return [];
  return endings.some((ending) => ending !== "" && path.toLowerCase().endsWith(ending))
    ? [path]
    : endings.map((ending) => path + ending);
}
