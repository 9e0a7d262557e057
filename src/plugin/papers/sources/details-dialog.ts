import { type App, Setting } from "obsidian";
import {
  DETAIL_FIELDS,
  type DetailField,
  type TypedDetails,
  detailFault,
  detailsOf,
} from "../../../core/papers/sources/details";
import type { Source } from "../../../core/wiki/sources/source";
import { emptyWork } from "../../../core/wiki/sources/work";
import { FormDialog, unless } from "../../ui/form";

const FIELDS: { field: DetailField; name: string; hint?: string; rows?: number }[] = [
  { field: "title", name: "Title", rows: 2 },
  {
    field: "authors",
    name: "Authors",
    hint: "One to a line, as Family, Given. Put an organisation in {braces}.",
    rows: 4,
  },
  { field: "year", name: "Year" },
  { field: "venue", name: "Venue" },
  { field: "volume", name: "Volume" },
  { field: "issue", name: "Issue" },
  { field: "pages", name: "Pages" },
  { field: "publisher", name: "Publisher" },
  { field: "editors", name: "Editors", rows: 2 },
  { field: "date", name: "Full date" },
  { field: "isbn", name: "ISBN" },
  { field: "doi", name: "DOI" },
  { field: "arxiv", name: "arXiv id" },
  { field: "pmid", name: "PubMed id" },
  { field: "url", name: "Web address" },
  { field: "entryType", name: "Kind of work" },
  { field: "keywords", name: "Keywords", hint: "Separated by semicolons.", rows: 2 },
  { field: "abstract", name: "Abstract", rows: 6 },
];

/** Gives only the fields that were changed, so that an edit made meanwhile to another is not put back. Null is a new work. */
export function askForDetails(app: App, source: Source | null): Promise<TypedDetails | null> {
  const dialog = new FormDialog<TypedDetails>(
    app,
    source ? `Edit details of ${source.key}` : "Add a work by hand",
    "litwiki-details",
  );
  dialog.contentEl.createEl("p", {
    cls: "litwiki-quiet",
    text: "What you change is marked as typed. Nothing that arrives later replaces it.",
  });
  const before = detailsOf(source?.work ?? emptyWork());
  const typed: TypedDetails = {};
  for (const { field, name, hint, rows } of FIELDS) {
    const setting = new Setting(dialog.contentEl).setName(name).setDesc(hint ?? "");
    const onChange = (value: string): void => void (typed[field] = value);
    if (rows === undefined) setting.addText((text) => text.setValue(before[field]).onChange(onChange));
    else
      setting
        .setClass("litwiki-stacked")
        .addTextArea((text) => (text.setValue(before[field]).onChange(onChange).inputEl.rows = rows));
    setting.controlEl.firstElementChild?.setAttr("aria-label", name);
  }
  return dialog.ask({
    label: "Save",
    answer() {
      const faults = DETAIL_FIELDS.map((field) => detailFault(field, typed[field] ?? ""));
      return unless(source || typed.title?.trim() ? faults.find(Boolean) : "Give the work a title.", typed);
    },
  });
}
