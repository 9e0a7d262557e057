import type { PaneType } from "obsidian";
import type { PlaceInCopy } from "../../../core/evidence/extracts/copies";
import { selectionIn, subpathsIn } from "../../../core/evidence/extracts/selection";
import { UnreadablePdf } from "../../../core/formats/pdf/open";
import { locateHeader } from "../../../core/markdown/properties";
import { extensionOf } from "../../../core/text/paths";
import type { LiveWiki } from "../../live-wiki";
import type { Workbench } from "../../workbench";

/** Opens a PDF with the words marked, or else at their page, and a clip at their line. */
export async function showInCopy(
  bench: Workbench,
  live: LiveWiki,
  { path, page, words, subpath = page === null ? "" : `#page=${page}` }: PlaceInCopy,
  pane: PaneType | boolean = false,
): Promise<void> {
  const [file, { vault }] = [bench.fileOf(live, path), bench.app];
  if (extensionOf(path) === "md") {
    const line = lineOf(await vault.cachedRead(file), words);
    return line === null ? bench.openPlace(live, path, subpath, pane) : bench.openPage(live, path, line, pane);
  }
  if (page === null || words === "") return bench.openPlace(live, path, subpath, pane);
  const bytes = new Uint8Array(await vault.readBinary(file));
  // The numbers depend on the version of pdf.js, so they are worked out each time and never stored.
  const [place = subpath] = await subpathsIn(live.open.host.pdf, bytes, [{ page, words }]).catch((error: unknown) => {
    if (error instanceof UnreadablePdf) return [];
    throw error;
  });
  return bench.openPlace(live, path, place, pane);
}

function lineOf(text: string, words: string): number | null {
  const body = locateHeader(text)?.to ?? 0;
  const lines = text.slice(body).replace(/\\[a-z]+|\]\([^\s()]{0,2000}\)/gi, " ");
  const selection = selectionIn(lines.split("\n"), words);
  return selection && text.slice(0, body).split("\n").length + selection[0];
}
