import { DEFAULT_PATHS } from "../../../core/wiki/settings/settings";
import { findClipperFolder, setUp } from "../../../core/workspace/setup/set-up";
import { adoptFolder, wantsAdoption } from "../../intake/adopt/adopt-folder";
import { ingestInbox } from "../../intake/ingest/actions";
import { importBibliography } from "../../intake/ingest/import";
import type { LiveWiki } from "../../live-wiki";
import type { Workbench } from "../../workbench";
import { askForSetUp } from "./dialog";

export async function setUpWiki(bench: Workbench): Promise<LiveWiki | null> {
  const { vault } = bench.app;
  const notes = vault.getMarkdownFiles().filter(({ path }) => !bench.wikis.holding(path));
  const newestFirst = notes.sort((a, b) => b.stat.mtime - a.stat.mtime).map(({ path }) => path);
  const clipperFolder = await findClipperFolder(newestFirst, async (path) => {
    const file = vault.getFileByPath(path);
    return file ? vault.cachedRead(file) : "";
  });
  const answer = await askForSetUp(bench.app, clipperFolder);
  if (!answer) return null;
  const adopts = await wantsAdoption(bench, answer.folder);
  if (adopts !== false) return adopts && adoptFolder(bench, answer.folder);
  const live = (): LiveWiki => bench.wikis.at(answer.folder);
  const hasClips = answer.inbox !== undefined;
  await bench.perform(live(), setUp(answer), {
    message: () => [
      "The wiki is ready.",
      hasClips
        ? "Your clips are waiting in its inbox."
        : `Drop PDFs or clips into “${live().toVault(DEFAULT_PATHS.inbox)}”, and run “Ingest the inbox”.`,
    ],
    actions: () => [
      hasClips
        ? { label: "Ingest the inbox", run: () => ingestInbox(bench, live()) }
        : { label: "Import a bibliography…", run: () => importBibliography(bench, live()) },
    ],
  });
  bench.wikis.choose(live());
  return live();
}

/** The wiki to act on. With none in the vault, the user is asked to set one up first. */
export async function requireWiki(bench: Workbench, path?: string): Promise<LiveWiki | null> {
  // Waiting when a wiki is known would send the first keys of a query into the note underneath.
  if (!bench.wikis.current) await bench.wikis.catchUp();
  return (path === undefined ? null : bench.wikis.holding(path)) ?? bench.wikis.current ?? setUpWiki(bench);
}
