import { DropdownComponent } from "obsidian";
import { capitalised } from "../../../core/text/wording";
import { type InventoryFilter, listInventory, requireRecord } from "../../../core/workspace/inventory/list";
import { saveView } from "../../../core/workspace/inventory/operations";
import { CHOICES, FIELDS, type InventoryRecord, inventoryPages } from "../../../core/workspace/inventory/record";
import type { Commands } from "../../commands/kit";
import type { LiveWiki } from "../../live-wiki";
import { emptyState, growingList, iconButton } from "../../ui/controls";
import { type Choice, FormDialog, askForText } from "../../ui/form";
import type { Workbench } from "../../workbench";
import { registerMigration } from "../migrate/actions";
import { editRecord } from "./record-dialog";

/** What to do once the list has closed. */
type Next = () => Promise<unknown>;

const ANY = { kind: "Any kind", status: "Open", priority: "Any priority" };

export function registerInventory(commands: Commands): void {
  const shared = { icon: "clipboard-list", tool: "inventory" as const };
  commands.addExtra({
    ...shared,
    id: "inventory",
    name: "Manage the inventory…",
    run: (bench, live) => showInventory(bench, live, {}),
  });
  commands.addExtra({
    ...shared,
    id: "inventory-add",
    name: "Add to the inventory…",
    run: (bench, live) => editRecord(bench, live),
  });
  registerMigration(commands, shared);
  commands.addExtra({
    ...{ ...shared, id: "inventory-edit", name: "Edit this record…" },
    when: (wiki, path) => inventoryPages(wiki).records.some((page) => page.path === path),
    run: async (bench, live, path) => editRecord(bench, live, requireRecord(await bench.read(live), path)),
  });
}

async function showInventory(bench: Workbench, live: LiveWiki, filter: InventoryFilter): Promise<void> {
  const wiki = await bench.read(live);
  const dialog = new FormDialog<Next>(bench.app, "Inventory", "litwiki-report");
  const [filters, list] = [dialog.contentEl.createDiv("litwiki-buttons"), dialog.contentEl.createDiv()];
  const edit = (record?: InventoryRecord): Promise<void> =>
    editRecord(bench, live, record).then(() => showInventory(bench, live, filter));
  const drawRecord = (parent: HTMLElement, record: InventoryRecord): void => {
    const { path, title, kind, status, priority, summary, nextAction } = record;
    const row = parent.createDiv("litwiki-reason litwiki-tracked");
    const words = row.createDiv({ text: title });
    const facts = [[priority, status, kind].filter(Boolean).join(" · "), summary, nextAction && `Next: ${nextAction}`];
    for (const text of facts) if (text) words.createDiv({ cls: "litwiki-quiet", text });
    const button = (icon: string, label: string, next: Next): unknown =>
      iconButton(row, icon, label, () => {
        dialog.close();
        return next();
      });
    button("pencil", "Edit", () => edit(record));
    if (path !== null) button("file-text", "Open the page", () => bench.openPage(live, path));
    else button("inbox", "Decide in Review", () => bench.showReview("papers"));
  };
  const draw = (): void => {
    const records = listInventory(wiki, filter);
    list.empty();
    if (records.length === 0)
      emptyState(list, "No record fits. Add a question, a task, or a paper to decide on later.");
    growingList(list, records, drawRecord, { first: 50 });
  };
  const choose = (
    label: string,
    options: Record<string, string>,
    value: string,
    set: (value: string) => void,
  ): void => {
    const dropdown = new DropdownComponent(filters).addOptions(options).setValue(value);
    dropdown.selectEl.ariaLabel = label;
    dropdown.onChange((chosen) => {
      set(chosen);
      draw();
    });
  };
  for (const field of FIELDS) {
    const options = {
      "": ANY[field],
      ...Object.fromEntries(CHOICES[field].map((value) => [value, capitalised(value)])),
    };
    choose(capitalised(field), options, filter[field]?.[0] ?? "", (value) => (filter[field] = value ? [value] : []));
  }
  const actions = { "": "All records", actions: "With a next action" };
  choose("Next action", actions, filter.actions ? "actions" : "", (value) => (filter.actions = value !== ""));
  draw();
  const choice = (label: string, value: Next): Choice<Next> => ({ label, answer: () => ({ value }) });
  dialog.closeLabel = "Close";
  const next = await dialog.ask(
    choice("New record…", edit),
    choice("Save as a view…", () => keepView(bench, live, filter)),
  );
  await next?.();
}

async function keepView(bench: Workbench, live: LiveWiki, filter: InventoryFilter): Promise<void> {
  const about = "The view is a page whose table is kept up to date. Give it a name.";
  const faultOf = (text: string): string | null => (text === "" ? "Give the view a name." : null);
  const name = await askForText(bench.app, { title: "Save as a view", about, button: "Save", faultOf });
  const saved = name && (await bench.perform(live, saveView(name, filter)));
  if (saved) await bench.openPage(live, saved.result);
}
