import { Setting, debounce } from "obsidian";
import { capitalised } from "../../../core/text/wording";
import type { Wiki } from "../../../core/wiki/wiki";
import { type Dataset, STATUSES } from "../../../core/workspace/datasets/manifest";
import {
  DATASET_FIELDS,
  type DatasetDetails,
  addDataset,
  editDataset,
} from "../../../core/workspace/datasets/operations";
import { suggestedPapers } from "../../../core/workspace/datasets/suggest";
import type { LiveWiki } from "../../live-wiki";
import { textButton } from "../../ui/controls";
import { FormDialog, askUntilDone } from "../../ui/form";
import type { Workbench } from "../../workbench";

type Typed = Record<(typeof DATASET_FIELDS)[number] | "aliases" | "papers", string>;

const HINTS: Partial<Typed> = {
  location: "An address, or a path from the wiki's folder.",
  aliases: "Separated by commas.",
  papers: "The keys of those that use it.",
};
const SUGGESTED = 30;

/** Adds a manifest, or changes one. What is refused is shown in the dialog again, with what was typed. */
export async function editManifest(bench: Workbench, live: LiveWiki, dataset?: Dataset): Promise<void> {
  const wiki = await bench.read(live);
  const keys = dataset?.papers.map((target) => wiki.sourceNamed(target, dataset.path)?.key ?? target) ?? [];
  const before = {
    ...Object.fromEntries(DATASET_FIELDS.map((name) => [name, dataset?.[name] ?? (name === "status" ? "active" : "")])),
    ...{ aliases: dataset?.aliases.join(", ") ?? "", papers: keys.join(", ") },
  } as Typed;
  const typed = { ...before };
  const save = async (): Promise<void> => {
    const { aliases, papers, ...rest } = Object.fromEntries(
      Object.entries(typed).filter(([name, value]) => value !== before[name as keyof Typed]),
    ) as Partial<Typed>;
    const details: DatasetDetails = {
      ...rest,
      aliases: aliases === undefined ? aliases : itemsOf(aliases),
      papers: papers === undefined ? papers : itemsOf(papers),
    };
    const done = await bench.perform(live, dataset ? editDataset(dataset.path, details) : addDataset(details));
    if (done) await bench.openPage(live, done.result);
  };
  await askUntilDone((fault) => ask(bench, wiki, typed, dataset, fault), save);
}

function itemsOf(text: string): string[] {
  return text.split(",").flatMap((item) => item.trim() || []);
}

function ask(
  bench: Workbench,
  wiki: Wiki,
  typed: Typed,
  dataset: Dataset | undefined,
  fault: string,
): Promise<true | null> {
  const dialog = new FormDialog<true>(bench.app, dataset ? "Edit the dataset" : "New dataset", "litwiki-details");
  let papersEl: HTMLInputElement;
  for (const name of Object.keys(typed) as (keyof Typed)[]) {
    const row = new Setting(dialog.contentEl).setName(capitalised(name)).setDesc(HINTS[name] ?? "");
    if (name === "status")
      row.addDropdown((list) => {
        for (const value of new Set([...STATUSES, typed.status])) list.addOption(value, capitalised(value));
        list.setValue(typed.status).onChange((value) => (typed.status = value));
      });
    else
      row.addText((text) => (papersEl = text.setValue(typed[name]).onChange((value) => (typed[name] = value)).inputEl));
  }
  const offers = dialog.contentEl.createDiv();
  const suggest = (): void => {
    offers.empty();
    const named = {
      path: dataset?.path ?? "",
      title: typed.title,
      location: typed.location,
      aliases: itemsOf(typed.aliases),
      papers: itemsOf(typed.papers),
    };
    for (const { key, label, work } of suggestedPapers(wiki, named).slice(0, SUGGESTED)) {
      const row = offers.createDiv("litwiki-reason litwiki-tracked");
      row.createDiv({ text: `${label} names it` }).createDiv({ cls: "litwiki-quiet", text: work.title ?? "" });
      textButton(row, "Add paper", () => {
        papersEl.value = typed.papers = [...itemsOf(typed.papers), key].join(", ");
        suggest();
        papersEl.focus();
      });
    }
  };
  suggest();
  dialog.contentEl.addEventListener("input", debounce(suggest, 300, true));
  dialog.contentEl.createDiv({ cls: "litwiki-fault", text: fault, attr: { role: "alert" } });
  return dialog.ask({ label: dataset ? "Save" : "Add", answer: () => ({ value: true }) });
}
