import { Setting } from "obsidian";
import { labelFault } from "../../../core/upkeep/snapshots/labels";
import { type Snapshot, listSnapshots } from "../../../core/upkeep/snapshots/list";
import type { SnapshotRequest } from "../../../core/upkeep/snapshots/take";
import type { LiveWiki } from "../../live-wiki";
import { emptyState, growingList, iconButton, textButton } from "../../ui/controls";
import { FormDialog, unless } from "../../ui/form";
import { announce } from "../../ui/toasts";
import type { Workbench } from "../../workbench";
import { showComparison } from "./compare";

/** Takes a snapshot, or leads to an earlier one. */
export async function showSnapshots(bench: Workbench, live: LiveWiki): Promise<void> {
  const snapshots = await listSnapshots(live.open.host);
  const dialog = new FormDialog<SnapshotRequest>(bench.app, "Snapshots", "litwiki-snapshots");
  const { contentEl } = dialog;
  const request = { label: "", withCopies: false };
  dialog.closeLabel = "Close";
  new Setting(contentEl)
    .setName("Label")
    .setDesc("A snapshot keeps the whole wiki as it is now. It stays on this device.")
    .addText((text) => text.setPlaceholder("Thesis submitted").onChange((label) => (request.label = label)));
  new Setting(contentEl)
    .setName("Include copies")
    .setDesc("Otherwise PDFs, clips and the inbox are recorded by hash, since most may not be passed on.")
    .addToggle((toggle) => toggle.onChange((isOn) => (request.withCopies = isOn)));
  if (snapshots.length === 0) emptyState(contentEl, "No snapshots yet. Take one before you submit or reorganise.");
  const draw = (list: HTMLElement, snapshot: Snapshot): void => {
    const leadingTo = (action: typeof showComparison) => () => {
      dialog.close();
      return action(bench, live, snapshot.label);
    };
    const row = drawRow(list, snapshot);
    textButton(row, "Compare or restore", leadingTo(showComparison));
    iconButton(row, "trash-2", `Delete ${snapshot.label}`, leadingTo(confirmDeletion));
  };
  growingList(contentEl, snapshots, draw, { first: 20 });

  const labels = snapshots.map(({ label }) => label);
  const asked = await dialog.ask({
    label: "Take snapshot",
    answer: () => unless(labelFault(request.label, labels), request),
  });
  if (!asked) return;
  const { logEntry } = await bench.wikis.work((task) => live.open.snapshot(asked, task));
  announce([`Took the snapshot ${logEntry.subject}.`, ...logEntry.details]);
}

function drawRow(list: HTMLElement, { label, time, summary }: Snapshot): HTMLElement {
  const row = list.createDiv("litwiki-operation");
  const text = row.createDiv("litwiki-operation-text");
  const when = time && new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  text.createDiv({ text: label });
  text.createDiv({ cls: "litwiki-quiet", text: when ? `${when} · ${summary}` : summary });
  return row;
}

async function confirmDeletion(bench: Workbench, live: LiveWiki, label: string): Promise<void> {
  const dialog = new FormDialog<true>(bench.app, `Delete ${label}`);
  dialog.contentEl.createEl("p", { text: "Its tag is removed, and the wiki stays as it is. This cannot be undone." });
  if (await dialog.ask({ label: "Delete", answer: () => ({ value: true }) })) {
    await live.open.deleteSnapshot(label);
    announce(`Deleted the snapshot ${label}.`);
  }
  await showSnapshots(bench, live);
}
