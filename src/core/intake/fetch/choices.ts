import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import { hasFullPdf } from "./fetch";
import { remoteFigures } from "./figures";
import { placeNames } from "./places";
import { missingCopies } from "./restore";

/** What can be got for a work, beyond a PDF from an address or a file. It takes no request to tell. */
interface Obtainable {
  openCopy: boolean;
  newerVersion: boolean;
  latex: boolean;
  missing: number;
  figures: number;
}

export async function obtainable(
  wiki: Wiki,
  source: Source,
  read: (path: string) => Promise<Uint8Array | null>,
): Promise<Obtainable> {
  return {
    openCopy: !hasFullPdf(source) && placeNames(source.work, false).length > 0,
    newerVersion: hasFullPdf(source) && source.work.arxiv !== null,
    latex: source.work.arxiv !== null,
    missing: missingCopies(wiki, source).length,
    figures: (await remoteFigures(wiki, source, read)).length,
  };
}
