import { Platform } from "obsidian";
import { attachPdf } from "../../../core/intake/fetch/attach";
import { LARGEST_ON_A_PHONE } from "../../../core/intake/fetch/download";
import { type FetchOptions, addressFault, fetchPdfs } from "../../../core/intake/fetch/fetch";
import { fetchFigures } from "../../../core/intake/fetch/figures";
import type { Downloading, Downloads } from "../../../core/intake/fetch/groups";
import { fetchLatex } from "../../../core/intake/fetch/latex";
import { type CopyResult, copyTally } from "../../../core/intake/fetch/report";
import { restoreMissing } from "../../../core/intake/fetch/restore";
import { capitalised, counted } from "../../../core/text/wording";
import type { LiveWiki } from "../../live-wiki";
import { askForText } from "../../ui/form";
import { type NoticeAction, announce } from "../../ui/toasts";
import type { Workbench } from "../../workbench";
import { askAboutFailure, askForPdf, showResults } from "./dialogs";

/** Fetches the open copies of some works, and newer arXiv versions of those that have a PDF. */
export async function fetchCopies(bench: Workbench, live: LiveWiki, keys: string[]): Promise<void> {
  const [only, ...others] = keys;
  if (only !== undefined && others.length === 0) return fetchOne(bench, live, only, {});
  tell(bench, live, await download(bench, live, (downloading) => fetchPdfs(downloading, keys)));
}

/** Brings back the missing copies of some works, or with null of all of them. */
export async function restoreCopies(bench: Workbench, live: LiveWiki, keys: string[] | null): Promise<void> {
  const done = await download(bench, live, (downloading) => restoreMissing(downloading, keys));
  if (done.results.length === 0) announce("No copy is missing.");
  else tell(bench, live, done);
}

export async function downloadFigures(bench: Workbench, live: LiveWiki, key: string): Promise<void> {
  tell(bench, live, await download(bench, live, (downloading) => fetchFigures(downloading, [key])));
}

export async function downloadLatex(bench: Workbench, live: LiveWiki, key: string): Promise<void> {
  tell(bench, live, await download(bench, live, (downloading) => fetchLatex(downloading, [key])));
}

export async function fetchFromAddress(bench: Workbench, live: LiveWiki, key: string): Promise<void> {
  const url = await askForText(bench.app, {
    title: "Fetch from an address",
    about: "The address of the PDF, or of the paper's own page.",
    button: "Fetch",
    faultOf: addressFault,
  });
  if (url !== null) await fetchOne(bench, live, key, { url });
}

export async function attachFile(bench: Workbench, live: LiveWiki, key: string): Promise<void> {
  const file = await askForPdf(bench.app, live);
  if (file === null) return;
  await bench.perform(live, attachPdf(key, file), {
    message: ({ message }) => message,
    actions: (result) => opening(bench, live, result),
  });
}

/** A failure is shown in a dialog, since it has a list of places to read and a next step to choose. */
async function fetchOne(bench: Workbench, live: LiveWiki, key: string, options: FetchOptions): Promise<void> {
  const done = await download(bench, live, (downloading) => fetchPdfs(downloading, [key], options));
  const [result] = done.results;
  if (result?.status !== "failed") return tell(bench, live, done);
  const next = await askAboutFailure(bench.app, result);
  if (next === "address") await fetchFromAddress(bench, live, key);
  else if (next === "file") await attachFile(bench, live, key);
  else if (next) await fetchOne(bench, live, key, { ...options, reason: next.reason });
}

async function download(
  bench: Workbench,
  live: LiveWiki,
  work: (downloading: Downloading) => Promise<Downloads>,
): Promise<Downloads> {
  const largest = Platform.isMobile ? LARGEST_ON_A_PHONE : undefined;
  await live.open.host.files.saveOpenNotes();
  try {
    return await bench.wikis.work((task) => work({ open: live.open, task, largest }));
  } finally {
    await bench.wikis.catchUp();
  }
}

function tell(bench: Workbench, live: LiveWiki, { results, operations, held, stopped }: Downloads): void {
  const only = results.length === 1 ? results[0] : undefined;
  const undo = async (): Promise<void> => {
    for (const id of operations.toReversed()) await bench.undo(live, id);
  };
  const hasDetails = !only || only.tried.length > 0;
  announce(
    [
      only?.message ?? `${capitalised(copyTally(results))}.`,
      ...(stopped === null ? [] : [stopped]),
      ...(held.length > 0
        ? [`${counted(held.length, "page")} could not be brought up to date. The check says why.`]
        : []),
    ],
    [
      ...(only ? opening(bench, live, only) : []),
      ...(hasDetails ? [{ label: "Details", run: () => showResults(bench, live, results) }] : []),
      ...(operations.length > 0 ? [{ label: "Undo", run: undo }] : []),
    ],
  );
}

function opening(bench: Workbench, live: LiveWiki, { status, path }: CopyResult): NoticeAction[] {
  if (path === null || status === "failed") return [];
  return [{ label: "Open", run: () => bench.openPage(live, path, 1, "tab") }];
}
