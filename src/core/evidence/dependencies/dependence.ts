import type { Source } from "../../wiki/sources/source";

/** One place where a page or a manuscript rests on something else. Paths are from the wiki's folder. */
export interface Dependence {
  /** The page, or a manuscript's main file. */
  from: string;
  /** The file that holds the place. It differs from `from` in a manuscript of several files. */
  file: string;
  line: number;
  /** The offsets of the link or citation in that file. Null where nothing is written, as for a page's own copies. */
  range: { from: number; to: number } | null;
  /**
   * "prose": the user's own words. "written": a block that was accepted or made as an output. "property": a link in
   * the properties. "extract": an extract on its copy. "copy": a work on its copy. "tag": a concept on its paper.
   */
  via: "prose" | "written" | "property" | "manuscript" | "extract" | "copy" | "tag";
  /** The page or the kept copy that it rests on. */
  on: string;
  /** The work whose page or copy that is. */
  source: Source | null;
  /** The id of the extract that it names, or for "extract" of the one that it is. */
  extract: string | null;
}
