import { Setting } from "obsidian";
import { capitalised } from "../../../core/text/wording";
import type { Operation } from "../../../core/wiki/wiki-draft";
import { type RecordDetails, addRecord, updateRecord } from "../../../core/workspace/inventory/operations";
import { CHOICES, type Field, type InventoryRecord } from "../../../core/workspace/inventory/record";
import type { LiveWiki } from "../../live-wiki";
import { boundTo } from "../../ui/fields";
import { FormDialog, askUntilDone } from "../../ui/form";
import type { Workbench } from "../../workbench";

type Typed = Record<Field | "title" | "summary" | "nextAction" | "links", string>;

const CANDIDATE_STATUSES = ["proposed", "archived"];

/** Adds a record, or changes one. What is refused is shown in the dialog again, with what was typed. */
export async function editRecord(bench: Workbench, live: LiveWiki, record?: InventoryRecord): Promise<void> {
  const before: Typed = {
    ...{ kind: record ? (record.kind ?? "") : "question", status: record?.status ?? "proposed" },
    ...{ priority: record?.priority ?? "", title: record?.title ?? "", summary: record?.summary ?? "" },
    ...{ nextAction: record?.nextAction ?? "", links: record?.links.join("\n") ?? "" },
  };
  const typed = { ...before };
  await askUntilDone(
    (fault) => ask(bench, typed, record, fault),
    () => bench.perform(live, operationFor(typed, before, record)),
  );
}

/** Only what was changed is written, so that the rest stays as the user had it. */
function operationFor(typed: Typed, before: Typed, record?: InventoryRecord): Operation<string> {
  const changed = Object.entries(typed).filter(([name, value]) => value !== before[name as keyof Typed]);
  const { links, nextAction, ...shared } = Object.fromEntries(changed) as Partial<Typed>;
  const details: RecordDetails = isStored(typed, record)
    ? shared
    : { ...shared, nextAction, links: links?.split("\n").map((link) => link.trim()) };
  return record ? updateRecord(record.id, details) : addRecord(typed.kind, typed.title, details);
}

function isStored(typed: Typed, record?: InventoryRecord): boolean {
  return record ? record.path === null : typed.kind === "candidate";
}

function ask(bench: Workbench, typed: Typed, record: InventoryRecord | undefined, fault: string): Promise<true | null> {
  const dialog = new FormDialog<true>(bench.app, record ? "Edit the record" : "New record", "litwiki-details");
  const row = (name: string): Setting => new Setting(dialog.contentEl).setName(name);
  const line = (name: string, key: keyof Typed): Setting => row(name).addText(boundTo(typed, key));
  const choice = (field: Field, choices: readonly string[]): Setting =>
    row(capitalised(field)).addDropdown((list) => {
      for (const value of new Set([...choices, typed[field]])) list.addOption(value, capitalised(value || "none"));
      list.setValue(typed[field]).onChange((value) => {
        typed[field] = value;
        fit();
      });
    });
  const title = line("Title", "title");
  if (record?.path !== null)
    choice(
      "kind",
      CHOICES.kind.filter((kind) => !record || kind !== "candidate"),
    );
  choice("status", record?.path === null ? CANDIDATE_STATUSES : CHOICES.status);
  choice("priority", ["", ...CHOICES.priority]);
  line("Summary", "summary");
  const forPages = [
    line("Next action", "nextAction"),
    row("Links")
      .setDesc("Keys, pages or web addresses, one on each line.")
      .setClass("litwiki-stacked")
      .addTextArea(boundTo(typed, "links")),
  ];
  const fit = (): void => {
    title.setName(!record && isStored(typed) ? "Identifier or title" : "Title");
    for (const { settingEl } of forPages) settingEl.toggle(!isStored(typed, record));
  };
  fit();
  dialog.contentEl.createDiv({ cls: "litwiki-fault", text: fault, attr: { role: "alert" } });
  return dialog.ask({ label: record ? "Save" : "Add", answer: () => ({ value: true }) });
}
