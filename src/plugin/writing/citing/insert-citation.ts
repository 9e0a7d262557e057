import type { Editor } from "obsidian";
import { linkLabel, tableCell } from "../../../core/markdown/links";
import type { Source } from "../../../core/wiki/sources/source";
import { citationOf, citedKey } from "../../../core/writing/citing/citations";
import type { LiveWiki } from "../../live-wiki";
import type { Workbench } from "../../workbench";
import { type CitationForm, addForms } from "./forms";
import { WorkPicker } from "./work-picker";

const FORM_KEY = "literature-wiki-citation-form";
const FORMS = [
  { id: "link", label: "Link", modifiers: ["Shift"] },
  { id: "pandoc", label: "[@key]", modifiers: ["Mod"] },
  { id: "latex", label: "\\cite{key}", modifiers: ["Alt"] },
] as const satisfies CitationForm<string>[];

/** `notePath` is from the vault's root. */
export async function insertCitation(
  bench: Workbench,
  live: LiveWiki,
  editor: Editor,
  notePath: string,
): Promise<void> {
  const { app } = bench;
  // Waiting for a wiki that has been read would send the first keys into the note underneath.
  const wiki = live.latest ?? (await bench.read(live));

  const linkTo = ({ path, label }: Source): string => {
    const link = app.fileManager.generateMarkdownLink(bench.fileOf(live, path), notePath, undefined, linkLabel(label));
    return /^[\s>]*\|/.test(editor.getLine(editor.getCursor().line)) ? tableCell(link) : link;
  };
  const picker = new WorkPicker(app, {
    wiki,
    placeholder: "Cite by key, author, year or title…",
    onChoose(source) {
      const form = choice();
      editor.replaceSelection(form === "link" ? linkTo(source) : citationOf(citedKey(wiki, source), form));
      editor.focus();
    },
  });
  const choice = addForms(picker, FORMS, FORM_KEY);
  picker.open();
}
