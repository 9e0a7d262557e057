import type { Editor } from "obsidian";
import { type CitedExtract, type ExtractForm, citeExtract } from "../../../core/evidence/extracts/cite";
import { doubtsAboutExtract } from "../../../core/evidence/extracts/doubts";
import type { Listed } from "../../../core/evidence/extracts/find";
import { tableCell } from "../../../core/markdown/links";
import { shortened } from "../../../core/text/wording";
import type { LiveWiki } from "../../live-wiki";
import { announce } from "../../ui/toasts";
import type { Workbench } from "../../workbench";
import { type CitationForm, addForms, rememberedForm } from "../../writing/citing/forms";
import { ExtractPicker } from "./picker";

export type Chosen = Pick<Listed, "source" | "extract">;

const FORM_KEY = "literature-wiki-extract-form";
const FORMS = [
  { id: "pandoc", label: "Quotation", modifiers: ["Mod"] },
  { id: "link", label: "Link", modifiers: ["Shift"] },
  { id: "embed", label: "Embed", modifiers: ["Mod", "Shift"] },
  { id: "latex", label: "LaTeX", modifiers: ["Alt"] },
] as const satisfies CitationForm<ExtractForm>[];

/** As the user's settings write links. `notePath` is from the vault's root. */
export function linkToExtract(bench: Workbench, live: LiveWiki, path: string, id: string, notePath = ""): string {
  return bench.app.fileManager.generateMarkdownLink(bench.fileOf(live, path), notePath, `#^${id}`);
}

/** Inserts the extract that the user picks. LaTeX is written elsewhere, so it is copied, as is any without an editor. */
export function pickAndCite(bench: Workbench, live: LiveWiki, editor: Editor | null, notePath: string): void {
  const picker: ExtractPicker = new ExtractPicker(bench, live, {
    placeholder: "Cite an extract, by its words or its paper…",
    async onChoose(chosen): Promise<void> {
      const form = choice();
      if (!editor || form === "latex") return copyCitation(bench, live, chosen, form);
      const { text, cautions } = await cited(bench, live, chosen, form, notePath);
      editor.replaceSelection(/^[\s>]*\|/.test(editor.getLine(editor.getCursor().line)) ? tableCell(text) : text);
      editor.focus();
      const all = [...(await doubts(bench, live, chosen)), ...cautions];
      if (all.length > 0) announce(all);
    },
  });
  const choice = addForms(picker, FORMS, FORM_KEY);
  picker.open();
}

export async function copyCitation(
  bench: Workbench,
  live: LiveWiki,
  chosen: Chosen,
  form = rememberedForm(bench.app, FORMS, FORM_KEY).id,
): Promise<void> {
  const { text, cautions } = await cited(bench, live, chosen, form, "");
  await navigator.clipboard.writeText(text);
  const others = FORMS.filter(({ id }) => id !== form);
  announce(
    ["Copied the citation.", shortened(text, 200), ...(await doubts(bench, live, chosen)), ...cautions],
    others.map(({ id, label }) => ({ label, run: () => copyCitation(bench, live, chosen, id) })),
  );
}

/** Asked after the text is in place, since a PDF may have to be read first and the cursor would move meanwhile. */
function doubts(bench: Workbench, live: LiveWiki, { source, extract }: Chosen): Promise<string[]> {
  return bench.wikis.work(async (task) => doubtsAboutExtract(await live.open.scratch(task), source.key, extract));
}

async function cited(
  bench: Workbench,
  live: LiveWiki,
  { source, extract }: Chosen,
  form: ExtractForm,
  notePath: string,
): Promise<CitedExtract> {
  const wiki = live.latest ?? (await bench.read(live));
  const link = linkToExtract(bench, live, source.path, extract.id, notePath);
  return citeExtract(wiki, source, extract, form, link);
}
