import type { App } from "obsidian";
import { type IngestResult, remarksOn, tally } from "../../../core/intake/ingest/report";
import { type Fetched, fetchScope } from "../../../core/intake/zotero/fetch";
import {
  type PdfTotal,
  describePdfs,
  importFromZotero,
  leftBehind,
  pdfsToCopy,
} from "../../../core/intake/zotero/import";
import { type Library, type Scope, scopeName, scopesOf } from "../../../core/intake/zotero/scopes";
import { capitalised, counted } from "../../../core/text/wording";
import type { LiveWiki } from "../../live-wiki";
import { FormDialog } from "../../ui/form";
import { pick } from "../../ui/pick";
import { announce } from "../../ui/toasts";
import type { Workbench } from "../../workbench";
import { connect } from "./connect";

const FAILURES_TOLD = 3;

export async function importFromZoteroInto(bench: Workbench, live: LiveWiki): Promise<void> {
  const { outside } = live.open.host;
  const zotero = await connect(bench.app, outside);
  const scope = zotero && (await chooseScope(bench.app, zotero.libraries));
  if (!zotero || !scope) return;

  const fetched = await bench.wikis.work((task) => fetchScope(zotero.client, scope, task));
  const wiki = await bench.read(live);
  const pdfs = await bench.wikis.work((task) => pdfsToCopy(fetched, wiki, outside, task));
  const remarks = leftBehind(fetched, pdfs);
  const { entries, lost } = fetched.bibliography;
  if (entries.length + lost.length === 0) return announce([`“${scopeName(scope)}” has no papers.`, ...remarks]);
  const copies = pdfs.count > 0 ? await askAboutPdfs(bench.app, fetched, pdfs) : false;
  if (copies === null) return;

  const summary = (results: IngestResult[], isDone = true): string => `${capitalised(tally(results, isDone))}.`;
  await bench.perform(live, importFromZotero(fetched, copies), {
    preview: {
      title: `Import ${scopeName(scope)}`,
      button: "Import",
      notes: (results) => [summary(results, false), ...failures(results), ...remarks, ...remarksOn(results)],
    },
    message: (results) => [summary(results), ...failures(results).slice(0, FAILURES_TOLD), ...remarks],
    actions: (results) =>
      results.some(({ status }) => status === "added")
        ? [{ label: "Review terms", run: () => bench.showReview("terms") }]
        : [],
  });
}

async function chooseScope(app: App, libraries: Library[]): Promise<Scope | null> {
  const items = scopesOf(libraries);
  if (items.length === 1) return items[0] ?? null;
  return pick(app, {
    placeholder: "Library or collection to import…",
    items,
    text: scopeName,
    flair: ({ library, collection }) => (collection ? library.name : "Whole library"),
  });
}

function askAboutPdfs(app: App, { scope, bibliography }: Fetched, pdfs: PdfTotal): Promise<boolean | null> {
  const dialog = new FormDialog<boolean>(app, `Copy ${describePdfs(pdfs)} into the vault?`);
  const papers = counted(bibliography.entries.length, "paper");
  dialog.contentEl.createEl("p", {
    text: `“${scopeName(scope)}” has ${papers}. With the PDFs in the wiki, each highlight links to its page. Zotero keeps its own files.`,
  });
  dialog.contentEl.createEl("p", {
    text: "Details, notes and highlights come either way, and a later import can add the PDFs.",
  });
  return dialog.ask(
    { label: "With PDFs", answer: () => ({ value: true }) },
    { label: "Without PDFs", answer: () => ({ value: false }) },
  );
}

function failures(results: IngestResult[]): string[] {
  return results
    .filter(({ status }) => status === "failed")
    .map(({ title, entry, message }) => `${title ?? entry} was not imported. ${message}`);
}
