import { linkBibliography, refreshLinked } from "../../../core/intake/ingest/import/linked";
import { ingest } from "../../../core/intake/ingest/ingest";
import { isAbsolute, nameOf } from "../../../core/text/paths";
import type { LiveWiki } from "../../live-wiki";
import type { Workbench } from "../../workbench";
import { performBatch } from "./actions";
import { askForBibliography } from "./import-dialog";

export function importBibliography(bench: Workbench, live: LiveWiki): Promise<void> {
  return askAndImport(bench, live, false);
}

export function linkAnotherBibliography(bench: Workbench, live: LiveWiki): Promise<void> {
  return askAndImport(bench, live, true);
}

export async function refreshLinkedBibliographies(bench: Workbench, live: LiveWiki): Promise<void> {
  if ((await bench.read(live)).settings.linkedBibliographies.length === 0) return linkAnotherBibliography(bench, live);
  await performBatch(bench, live, refreshLinked, { title: "Refresh linked bibliographies", button: "Refresh" });
}

async function askAndImport(bench: Workbench, live: LiveWiki, wantsLink: boolean): Promise<void> {
  const answer = await askForBibliography(
    bench.app,
    wantsLink,
    live.toVault(live.latest?.settings.paths.bibliography ?? ""),
  );
  if (!answer) return;
  const { file, link, pdfs } = answer;
  const input =
    typeof file === "string"
      ? { given: file, path: isAbsolute(file) ? file : live.fromVault(file) }
      : { given: file.name, path: file.name, content: new Uint8Array(await file.arrayBuffer()) };
  const operation = link ? linkBibliography(input.path) : ingest([input], { pdfs });
  await performBatch(bench, live, operation, { title: `Import ${nameOf(input.given)}`, button: "Import" });
}
