import { type PaneType, type TAbstractFile, TFile } from "obsidian";
import { workKeeping } from "../../../core/evidence/extracts/copies";
import { type Input, canIngest, isPaperType, isReadableType } from "../../../core/intake/ingest/arrivals";
import { ingest } from "../../../core/intake/ingest/ingest";
import { LookUps } from "../../../core/intake/ingest/look-ups/look-ups";
import { HIGHLIGHTS_NOTE } from "../../../core/intake/ingest/pdfs";
import { type IngestResult, inputAsSubject, remarksOn, tally } from "../../../core/intake/ingest/report";
import { capitalised } from "../../../core/text/wording";
import { isInternal } from "../../../core/wiki/standing/evidence";
import type { Operation } from "../../../core/wiki/wiki-draft";
import { importHighlightsOf } from "../../evidence/kept-text/highlights";
import type { LiveWiki } from "../../live-wiki";
import { editSourceDetails } from "../../papers/sources/actions";
import { pick } from "../../ui/pick";
import type { NoticeAction } from "../../ui/toasts";
import type { Workbench } from "../../workbench";
import { withPicks } from "../resolve/picks";

const FAILURES_TOLD = 3;

/** Whether to offer ingesting a file. It must answer at once, so it goes by the wiki as it was last read. */
export function mayIngest(bench: Workbench, file: TAbstractFile): boolean {
  if (!(file instanceof TFile)) return true;
  const live = bench.wikis.holding(file.path);
  if (live?.isArchived || (!live?.latest && bench.wikis.mayBeOwn(file.path))) return false;
  const nearest = live ?? bench.wikis.current;
  const kept = nearest?.latest && workKeeping(nearest.latest, nearest.fromVault(file.path));
  if (kept && isInternal(kept.source)) return false;
  return live?.latest ? canIngest(live.latest, live.fromVault(file.path)) : isReadableType(file.path);
}

/** One paper asks nothing and opens its page. */
export async function ingestNote(bench: Workbench, live: LiveWiki, file: TFile): Promise<void> {
  if (!isPaperType(file.path)) return ingestMany(bench, live, [file], `Import ${file.name}`);
  const wasOpen = bench.app.workspace.getActiveFile() === file;
  await performOne(bench, live, ingest([inputOf(live, file)]), !wasOpen && "tab");
}

/** Ingests without a preview, and opens the page. */
export async function performOne(
  bench: Workbench,
  live: LiveWiki,
  operation: Operation<IngestResult[]>,
  pane: PaneType | false | null,
): Promise<void> {
  const applied = await bench.perform(live, operation, {
    // A text file may turn out to be a bibliography.
    message: (results) => (results.length === 1 ? results.flatMap(describe) : `${capitalised(tally(results))}.`),
    actions: ([result]) => (result ? nextSteps(bench, live, result) : []),
  });
  const path = applied?.result[0]?.path;
  if (path && pane !== null) await bench.openPage(live, path, 1, pane);
}

export async function ingestMany(
  bench: Workbench,
  live: LiveWiki,
  files: readonly TAbstractFile[],
  title: string,
): Promise<void> {
  const inputs = files.map((file) => inputOf(live, file));
  const operation = await withPicks(bench, live, inputs, new LookUps());
  if (operation) await performBatch(bench, live, operation, { title, button: "Ingest" });
}

/** Previews a batch with its totals and failures first, and ends by pointing to the terms that it brought. */
export async function performBatch(
  bench: Workbench,
  live: LiveWiki,
  operation: Operation<IngestResult[]>,
  words: { title: string; button: string },
  onward: NoticeAction[] = [],
): Promise<void> {
  const failures = (results: IngestResult[]): string[] =>
    results.filter(({ status }) => status === "failed").flatMap(describe);
  const summary = (results: IngestResult[], isDone = true): string => `${capitalised(tally(results, isDone))}.`;
  await bench.perform(live, operation, {
    preview: { ...words, notes: (results) => [summary(results, false), ...failures(results), ...remarksOn(results)] },
    message(results) {
      if (results.length > 0) return [summary(results), ...failures(results).slice(0, FAILURES_TOLD)];
      const inbox = live.toVault(live.latest?.settings.paths.inbox ?? "");
      return ["The inbox is empty.", `Save PDFs, clips or bibliographies in “${inbox}”, then ingest it again.`];
    },
    actions(results) {
      const review = { label: "Review terms", run: () => bench.showReview("terms") };
      const library = { label: "Open the library", run: () => bench.showLibrary() };
      return results.some(({ status }) => status === "added") ? [...onward, library, review] : [];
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

export function inputOf(live: LiveWiki, file: TAbstractFile): Input {
  return {
    given: file.path,
    path: live.fromVault(file.path),
    size: file instanceof TFile ? file.stat.size : undefined,
  };
}

function describe({ status, key, entry, input, message, pending }: IngestResult): string[] {
  if (pending) return [`${inputAsSubject(input)} is pending. ${message}`];
  if (status === "failed")
    return [`${entry === null ? "" : `${entry} in `}${inputAsSubject(input)} was not ingested. ${message}`];
  return status === "added" ? [`Added ${key}.`, ...(message ? [message] : [])] : [message ?? ""];
}

function nextSteps(bench: Workbench, live: LiveWiki, { key, status, message }: IngestResult): NoticeAction[] {
  if (key === null) return [];
  const highlights = message?.includes(HIGHLIGHTS_NOTE)
    ? [{ label: "Import highlights", run: () => importHighlightsOf(bench, live, [key]) }]
    : [];
  if (status !== "added") return highlights;
  const isIncomplete = live.latest?.source(key)?.record.provisionalKey;
  return isIncomplete
    ? [{ label: "Edit details", run: () => editSourceDetails(bench, live, key) }, ...highlights]
    : highlights;
}
