import type { Operation } from "../../../core/wiki/wiki-draft";
import type { LiveWiki } from "../../live-wiki";
import { emptyState, growingList, textButton } from "../../ui/controls";
import { FormDialog } from "../../ui/form";
import { previewOnHover } from "../../ui/hover";
import type { Workbench } from "../../workbench";

/** Draws a button that closes the dialog and opens a place. One that Obsidian cannot open is only named. */
export type Lead = (
  parent: HTMLElement,
  label: string,
  place: { path: string; line?: number; page?: number | null },
) => void;

interface PageReport<Item> {
  title: string;
  /** The first is the result, and the others say how to read it. */
  lines: string[];
  items: readonly Item[];
  /** The first of several is unfolded too. */
  opensFirst?: true;
  whenEmpty?: string;
  /** `tone` is the end of a class name. */
  badge(item: Item): { text: string; tone: string };
  draw(body: HTMLElement, item: Item, lead: Lead): void;
  save: Operation<string>;
}

/** Pages that unfold to their details. It changes nothing, unless the report is saved. */
export async function showReport<Item extends { path: string; title: string }>(
  bench: Workbench,
  live: LiveWiki,
  report: PageReport<Item>,
): Promise<void> {
  const dialog = new FormDialog<true>(bench.app, report.title, "litwiki-report");
  const { contentEl } = dialog;
  dialog.closeLabel = "Close";
  const lead: Lead = (parent, label, { path, line, page }) => {
    if (!bench.app.vault.getFileByPath(live.toVault(path)))
      return void parent.createSpan({ cls: "litwiki-quiet", text: label });
    const link = textButton(parent, label, () => {
      dialog.close();
      return page ? bench.openPlace(live, path, `#page=${page}`) : bench.openPage(live, path, line);
    });
    previewOnHover(bench.app, link, live, path, page ? `#page=${page}` : "");
  };
  const drawPage = (list: HTMLElement, item: Item): void => {
    const [details, { text, tone }] = [list.createEl("details"), report.badge(item)];
    const summary = details.createEl("summary", { text: item.title });
    summary.createSpan({ cls: `litwiki-outcome mod-${tone}`, text });
    details.addEventListener("toggle", () => report.draw(details.createDiv(), item, lead), { once: true });
    details.open = item === report.items[0] && (report.opensFirst ?? report.items.length === 1);
  };
  const [result, ...notes] = report.lines;
  if (report.items.length === 0)
    emptyState(
      contentEl,
      report.whenEmpty ??
        "Nothing has been written yet. Make an extract, file an answer or write a page, and try again.",
    );
  else contentEl.createEl("p", { text: result });
  growingList(contentEl, report.items, drawPage, { first: 50 });
  contentEl.createEl("p", { cls: "litwiki-quiet", text: notes.join(" ") });
  if (!(await dialog.ask({ label: "Save as a page", answer: () => ({ value: true }) }))) return;
  const saved = await bench.perform(live, report.save, { message: () => "Saved the report." });
  if (saved) await bench.openPage(live, saved.result);
}
