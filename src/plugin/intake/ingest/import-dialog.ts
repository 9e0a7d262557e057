import { type App, Platform, Setting } from "obsidian";
import { isPaperType, isReadableType } from "../../../core/intake/ingest/arrivals";
import { isAbsolute } from "../../../core/text/paths";
import { textButton } from "../../ui/controls";
import { boundTo } from "../../ui/fields";
import { FormDialog, unless } from "../../ui/form";
import { PathSuggest } from "../../ui/path-suggest";

interface ImportAnswer {
  /** A file from the system's picker, or else a path: absolute, or from the vault's root. */
  file: File | string;
  link: boolean;
  pdfs: boolean;
}

/** `generated` is the wiki's own bibliography, which is not suggested. */
export function askForBibliography(app: App, link: boolean, generated: string): Promise<ImportAnswer | null> {
  const dialog = new FormDialog<ImportAnswer>(app, "Import a bibliography");
  const { contentEl } = dialog;
  const answer: ImportAnswer = { file: "", link, pdfs: true };
  contentEl.createEl("p", {
    cls: "litwiki-quiet",
    text: "Your reference manager's export, in any common format. Importing it again later is safe, and brings in what changed.",
  });

  const where = Platform.isDesktopApp
    ? "A file of the vault, or the full path of one elsewhere."
    : "A file of the vault.";
  const row = new Setting(contentEl).setName("File").setDesc(where).setClass("litwiki-stacked");
  const input = row.controlEl.createEl("input", { type: "text", attr: { spellcheck: "false" } });
  input.addEventListener("input", () => (answer.file = input.value.trim().replace(/^"(.*)"$/, "$1")));
  const paths = (): string[] =>
    app.vault
      .getFiles()
      .flatMap(({ path }) => (isReadableType(path) && !isPaperType(path) && path !== generated ? [path] : []));
  new PathSuggest(app, input, paths);
  const picker = contentEl.createEl("input", { type: "file" });
  picker.hide();
  picker.addEventListener("change", () => {
    answer.file = picker.files?.[0] ?? answer.file;
    input.value = typeof answer.file === "string" ? answer.file : answer.file.name;
  });
  textButton(row.controlEl, "Browse…", () => picker.click());

  new Setting(contentEl)
    .setName("Copy its attachments")
    .setDesc("The preview gives their total size.")
    .addToggle(boundTo(answer, "pdfs"));
  new Setting(contentEl)
    .setName("Keep it linked")
    .setDesc("For a file that another program keeps exporting. One command then refreshes it, attachments included.")
    .addToggle(boundTo(answer, "link"));

  return dialog.ask({ label: "Preview", answer: () => unless(faultOf(app, answer), answer) });
}

function faultOf(app: App, { file, link, pdfs }: ImportAnswer): string | null {
  if (link && !pdfs)
    return "A linked file's attachments are always copied. Allow that, or leave them out of the export.";
  if (typeof file !== "string")
    return link ? "The picker does not say where a file lies. To link it, type its full path." : null;
  if (file === "") return "Choose a file.";
  return isAbsolute(file) || app.vault.getFileByPath(file) ? null : `The vault has no file “${file}”.`;
}
