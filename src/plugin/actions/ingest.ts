import { type TAbstractFile, TFile } from "obsidian";
import { canIngest, isNoteType, isReadableType } from "../../core/ingest/arrivals";
import { ingest } from "../../core/ingest/ingest";
import { type IngestResult, remarksOn, tally } from "../../core/ingest/report";
import { nameOf } from "../../core/text/paths";
import { capitalised } from "../../core/text/wording";
import type { Operation } from "../../core/wiki/wiki-draft";
import { pick } from "../dialogs/pick";
import type { LiveWiki } from "../live-wiki";
import type { NoticeAction } from "../notices";
import type { Workbench } from "../workbench";
import { editSourceDetails } from "./sources";

const FAILURES_TOLD = 3;

/** Whether to offer ingesting a file. It must answer at once, so it goes by the wiki as it was last read. */
export function mayIngest(bench: Workbench, file: TAbstractFile): boolean {
  if (!(file instanceof TFile)) return true;
  const live = bench.wikis.holding(file.path);
  return live?.latest ? canIngest(live.latest, live.fromVault(file.path)) : isReadableType(file.path);
}

/** One paper asks nothing and opens its page. */
export async function ingestNote(bench: Workbench, live: LiveWiki, file: TFile): Promise<void> {
  if (!isNoteType(file.path)) return ingestMany(bench, live, [file], `Import ${file.name}`);
  const wasOpen = bench.app.workspace.getActiveFile() === file;
  const applied = await bench.perform(live, ingest([{ given: file.path, path: live.fromVault(file.path) }]), {
    // A text file may turn out to be a bibliography.
    message: (results) => (results.length > 1 ? `${capitalised(tally(results))}.` : results.flatMap(describe)),
    actions: ([result]) => (result ? nextSteps(bench, live, result) : []),
  });
  const path = applied?.result[0]?.path;
  if (path) await bench.openPage(live, path, 1, !wasOpen && "tab");
}

export async function ingestMany(
  bench: Workbench,
  live: LiveWiki,
  files: readonly TAbstractFile[],
  title: string,
): Promise<void> {
  const inputs = files.map(({ path }) => ({ given: path, path: live.fromVault(path) }));
  await performBatch(bench, live, ingest(inputs), { title, button: "Ingest" });
}

/** Previews a batch with its totals and failures first, and ends by pointing to the terms that it brought. */
export async function performBatch(
  bench: Workbench,
  live: LiveWiki,
  operation: Operation<IngestResult[]>,
  words: { title: string; button: string },
): Promise<void> {
  const failures = (results: IngestResult[]): string[] =>
    results.filter(({ status }) => status === "failed").flatMap(describe);
  const summary = (results: IngestResult[]): string => `${capitalised(tally(results))}.`;
  await bench.perform(live, operation, {
    preview: { ...words, notes: (results) => [summary(results), ...failures(results), ...remarksOn(results)] },
    message(results) {
      if (results.length > 0) return [summary(results), ...failures(results).slice(0, FAILURES_TOLD)];
      const inbox = live.toVault(live.latest?.settings.paths.inbox ?? "");
      return ["The inbox is empty.", `Save clips or bibliographies in “${inbox}”, then ingest it again.`];
    },
    actions(results) {
      const review = { label: "Review terms", run: () => bench.showSidebar("review") };
      return results.some(({ status }) => status === "added") ? [review] : [];
    },
  });
}

export function ingestInbox(bench: Workbench, live: LiveWiki): Promise<void> {
  return ingestMany(bench, live, [], "Ingest the inbox");
}

export async function ingestChosenFolder(bench: Workbench, live: LiveWiki): Promise<void> {
  const folder = await pick(bench.app, {
    placeholder: "Folder to ingest…",
    items: bench.app.vault.getAllFolders(false),
    text: ({ path }) => path,
  });
  if (folder) await ingestMany(bench, live, [folder], `Ingest ${folder.name}`);
}

function describe({ status, key, entry, input, message }: IngestResult): string[] {
  if (status === "failed")
    return [`${entry === null ? "" : `${entry} in `}${nameOf(input)} was not ingested. ${message}`];
  return status === "added" ? [`Added ${key}.`, ...(message ? [message] : [])] : [message ?? ""];
}

function nextSteps(bench: Workbench, live: LiveWiki, { key, status }: IngestResult): NoticeAction[] {
  if (key === null || status !== "added") return [];
  const isIncomplete = live.latest?.source(key)?.record.provisionalKey;
  return isIncomplete ? [{ label: "Edit details", run: () => editSourceDetails(bench, live, key) }] : [];
}
