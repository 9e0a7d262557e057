import { Setting } from "obsidian";
import { capitalised } from "../../../core/text/wording";
import {
  type Comparison,
  type Difference,
  compareSnapshot,
  describeComparison,
  linesChanged,
} from "../../../core/upkeep/snapshots/compare";
import { restoreSnapshot } from "../../../core/upkeep/snapshots/restore";
import type { LiveWiki } from "../../live-wiki";
import { growingList } from "../../ui/controls";
import { FormDialog, unless } from "../../ui/form";
import { drawDiffLines } from "../../ui/preview";
import { announce, guarded } from "../../ui/toasts";
import type { Workbench } from "../../workbench";

const COLOURS = { added: "create", changed: "edit", removed: "trash" };

/** Shows what has changed since a snapshot, and restores all of it or what is ticked. */
export async function showComparison(bench: Workbench, live: LiveWiki, label: string): Promise<void> {
  const wiki = await bench.read(live);
  const comparison = await bench.wikis.work((task) => compareSnapshot(live.open.host, wiki, label, task));
  const { files, copies } = comparison;
  if (files.length + copies.length === 0) return announce([`Since ${label}:`, describeComparison(comparison)]);

  const dialog = new FormDialog<string[]>(bench.app, `Since ${label}`, "litwiki-preview");
  const { contentEl } = dialog;
  const ticked = new Set<string>();
  let trashesNew = false;
  dialog.closeLabel = "Close";
  contentEl.createEl("p", { text: describeComparison(comparison) });
  growingList(contentEl, files, (list, file) => drawDiff(drawRow(list, file, ticked), comparison, file), { first: 60 });
  if (copies.length > 0) new Setting(contentEl).setName("Copies").setHeading();
  const drawCopy = (list: HTMLElement, copy: Difference): void =>
    drawTitle(drawRow(list, copy, ticked).createDiv("litwiki-change mod-plain"), copy);
  growingList(contentEl, copies, drawCopy, { first: 20 });
  if (files.some(({ state }) => state === "added")) {
    new Setting(contentEl)
      .setName("Trash added files")
      .setDesc("Otherwise they stay. Copies always stay.")
      .addToggle((toggle) => toggle.onChange((isOn) => (trashesNew = isOn)));
  }

  const paths = await dialog.ask(
    {
      label: "Restore ticked…",
      answer: () => unless(ticked.size === 0 ? "Tick the files to restore." : null, [...ticked]),
    },
    { label: "Restore all…", answer: () => ({ value: [] }) },
  );
  const preview = { title: `Restore ${label}`, button: "Restore" };
  if (paths) await bench.perform(live, restoreSnapshot(label, { paths, trashesNew }), { preview });
}

function drawRow(list: HTMLElement, { path }: Difference, ticked: Set<string>): HTMLElement {
  const row = list.createDiv("litwiki-difference");
  const box = row.createEl("input", { type: "checkbox", attr: { "aria-label": `Restore ${path}` } });
  box.addEventListener("change", () => void (box.checked ? ticked.add(path) : ticked.delete(path)));
  return row;
}

function drawTitle(parent: HTMLElement, { path, state }: Difference): void {
  parent.createSpan({ cls: `litwiki-change-kind mod-${COLOURS[state]}`, text: capitalised(state) });
  parent.createSpan({ text: path });
}

function drawDiff(row: HTMLElement, comparison: Comparison, file: Difference): void {
  const details = row.createEl("details", "litwiki-change");
  drawTitle(details.createEl("summary"), file);
  const draw = async (): Promise<void> => {
    const lines = await linesChanged(comparison, file.path);
    if (lines.length > 0) drawDiffLines(details.createDiv("litwiki-diff"), lines);
    else details.createDiv({ cls: "litwiki-quiet", text: "It is empty, or not UTF-8 text." });
  };
  details.addEventListener("toggle", guarded(draw), { once: true });
}
