import { type App, Platform, Setting } from "obsidian";
import type { Table } from "../../../core/formats/table";
import { DATE_ORDERS, dateReader } from "../../../core/formats/table/dates";
import { ROLES } from "../../../core/intake/collections/columns";
import { ADAPTERS, type AdapterName, type Recipe, isRemote, limitOf } from "../../../core/intake/collections/recipe";
import { messageOf } from "../../../core/refusal";
import { nameOf } from "../../../core/text/paths";
import { capitalised, counted, shortened } from "../../../core/text/wording";
import { textButton } from "../../ui/controls";
import { FormDialog, unless } from "../../ui/form";
import { PathSuggest, vaultFolders } from "../../ui/path-suggest";

/** The location is from the vault's root. */
export interface Answer {
  recipe: Recipe;
  name: string;
  picked: File[];
}

const PLACES: Record<AdapterName, string> = {
  folder: "A folder of the vault, or one that you browse to.",
  rows: "A file of the vault, or one that you browse to. Its columns are shown next.",
  "mediawiki-dump": "An .xml or .xml.gz file. Browse to a large one, so that it is read a piece at a time.",
  "mediawiki-api": "The address of the site's api.php. The preview asks that site.",
  wayback: "An address, or all under one, as in example.org/docs/*. The preview asks web.archive.org.",
};
const MAIN_ROLES = ["id", "title", "author", "date", "body", "doi"];
const LABELS: Record<string, string> = {
  id: "ID",
  doi: "DOI",
  arxiv: "arXiv",
  pmid: "PubMed ID",
  isbn: "ISBN",
  url: "URL",
  lastpage: "Last page",
};

export function askForCollection(app: App, title: string, start: Recipe, name = ""): Promise<Answer | null> {
  const dialog = new FormDialog<Answer>(app, title);
  const answer: Answer = { recipe: { ...start }, name, picked: [] };
  const { recipe } = answer;
  new Setting(dialog.contentEl).setName("Kind").addDropdown((dropdown) =>
    dropdown
      .addOptions(ADAPTERS)
      .setValue(recipe.adapter)
      .onChange((adapter) => {
        Object.assign(recipe, { adapter, location: "" });
        answer.picked = [];
        drawFields(app, fields, answer);
      }),
  );
  const fields = dialog.contentEl.createDiv();
  drawFields(app, fields, answer);
  const fault = (): string | null =>
    recipe.location === ""
      ? "Say where the collection is."
      : /^[1-9]\d*$/.test(String(limitOf(recipe)))
        ? null
        : "The limit must be a whole number above zero.";
  return dialog.ask({ label: "Preview", answer: () => unless(fault(), answer) });
}

function drawFields(app: App, box: HTMLElement, answer: Answer): void {
  const { recipe } = answer;
  const { adapter } = recipe;
  box.empty();
  drawLocation(app, box, answer);
  const field = (name: string, about: string, value: string | undefined, set: (value: string) => unknown): Setting =>
    new Setting(box)
      .setName(name)
      .setDesc(about)
      .addText((text) => text.setValue(value ?? "").onChange((typed) => set(typed.trim())));
  const list = (key: "include" | "exclude" | "namespaces", about: string): Setting =>
    field(
      capitalised(key),
      about,
      recipe[key]?.join("; "),
      (typed) => (recipe[key] = typed.split(/ *; */).filter(Boolean)),
    );
  field(
    "Name",
    "Optional. The name of an earlier collection updates that one.",
    answer.name,
    (typed) => (answer.name = typed),
  );
  list("include", "Paths, titles or addresses, parted by semicolons. * stands for anything.");
  list("exclude", "");
  const limit = `Only the first so many are taken: ${limitOf({ adapter })} if this is empty.`;
  field("Limit", limit, recipe.limit?.toString(), (typed) => (recipe.limit = typed === "" ? undefined : Number(typed)));
  if (adapter === "wayback")
    for (const key of ["from", "to"] as const)
      field(capitalised(key), "Such as 2019 or 2019-03-31.", recipe[key], (typed) => (recipe[key] = typed));
  if (!adapter.startsWith("mediawiki")) return;
  list("namespaces", "By number. Articles are 0, which is taken if this is empty.");
  new Setting(box)
    .setName("Take redirects too")
    .addToggle((toggle) => toggle.setValue(recipe.redirects === true).onChange((value) => (recipe.redirects = value)));
}

function drawLocation(app: App, box: HTMLElement, answer: Answer): void {
  const { recipe } = answer;
  const isFolder = recipe.adapter === "folder";
  const { controlEl } = new Setting(box).setName("Where").setDesc(PLACES[recipe.adapter]).setClass("litwiki-stacked");
  const input = controlEl.createEl("input", { type: "text", value: recipe.location, attr: { spellcheck: "false" } });
  input.addEventListener("input", () => ([recipe.location, answer.picked] = [input.value.trim(), []]));
  if (isRemote(recipe.adapter)) return;
  const ending = recipe.adapter === "rows" ? /\.(csv|tsv|tab|txt|jsonl?|ndjson)$/i : /\.(xml|gz)$/i;
  new PathSuggest(app, input, () =>
    isFolder ? vaultFolders(app) : app.vault.getFiles().flatMap(({ path }) => (ending.test(path) ? path : [])),
  );
  // A phone's picker gives no folders.
  if (isFolder && Platform.isMobile) return;
  const picker = controlEl.createEl("input", { type: "file" });
  picker.webkitdirectory = isFolder;
  picker.hide();
  picker.addEventListener("change", () => {
    const [first] = (answer.picked = Array.from(picker.files ?? []));
    input.value = recipe.location = first?.webkitRelativePath.split("/")[0] || (first?.name ?? "");
  });
  textButton(controlEl, "Browse…", () => picker.click());
}

/** Shows which column is taken for what, with a value of each, and lets the user change it. */
export function askForColumns(
  app: App,
  table: Table,
  start: Recipe,
  guess: Record<string, string>,
): Promise<Recipe | null> {
  const dialog = new FormDialog<Recipe>(app, `Columns of ${nameOf(start.location)}`);
  const { contentEl } = dialog;
  const { columns, rows } = table;
  const recipe = { ...start, columns: { ...guess } };
  contentEl.createEl("p", {
    cls: "litwiki-quiet",
    text: `${counted(rows.length, "row")}. Correct what was guessed wrongly.`,
  });
  const [main, rest] = [contentEl.createDiv(), contentEl.createEl("details")];
  rest.createEl("summary", { text: "Other details" });
  for (const role of ROLES) {
    const row = new Setting(guess[role] || MAIN_ROLES.includes(role) ? main : rest).setName(
      LABELS[role] ?? capitalised(role),
    );
    const show = (column: string): unknown => {
      const at = columns.indexOf(column);
      return row.setDesc(shortened(rows.find(({ cells }) => cells[at])?.cells[at] ?? "", 60));
    };
    show(guess[role] ?? "");
    row.addDropdown((dropdown) => {
      for (const column of ["", ...columns]) dropdown.addOption(column, shortened(column, 30) || "None");
      dropdown.setValue(guess[role] ?? "").onChange((column) => show((recipe.columns[role] = column)));
    });
  }
  new Setting(main).setName("Order of dates").addDropdown((dropdown) =>
    dropdown
      .addOptions({ "": "As the column shows", dmy: "Day first", mdy: "Month first" })
      .setValue(recipe.dates ?? "")
      .onChange((value) => (recipe.dates = DATE_ORDERS.find((order) => order === value))),
  );
  const answer = (): { value: Recipe } | { fault: string } => {
    try {
      dateReader(rows, columns.indexOf(recipe.columns.date ?? ""), recipe.dates);
      return { value: recipe };
    } catch (error) {
      return { fault: messageOf(error) };
    }
  };
  return dialog.ask({ label: "Preview", answer });
}
