import { type App, Platform, Setting } from "obsidian";
import { type DocumentDetails, INTERNAL_KINDS, registerDocument } from "../../../core/papers/reading/internal";
import { addNote, noteFault } from "../../../core/papers/reading/note";
import { RELATION_WORDS, relate, relationsOf, unrelate } from "../../../core/papers/reading/relate";
import { reasonFault } from "../../../core/papers/reading/set-aside";
import { Refusal } from "../../../core/refusal";
import { nameOf } from "../../../core/text/paths";
import { capitalised } from "../../../core/text/wording";
import { RELATIONS } from "../../../core/wiki/sources/properties";
import type { LiveWiki } from "../../live-wiki";
import { FormDialog, askForText, unless } from "../../ui/form";
import { pick } from "../../ui/pick";
import type { Workbench } from "../../workbench";
import { WorkPicker } from "../../writing/citing/work-picker";

/** Asks how, and then to which work. The relations that the page has are offered for taking back. */
export async function relatePaper(bench: Workbench, live: LiveWiki, path: string): Promise<void> {
  const wiki = await bench.read(live);
  const { key, label } = wiki.requireSource(path);
  if (wiki.everySource.length < 2) throw new Refusal("There is no other paper to relate it to yet.");
  const picked = await pick(bench.app, {
    placeholder: `${label}…`,
    items: [...RELATIONS.map((relation) => ({ relation, other: null })), ...relationsOf(wiki, wiki.requireSource(key))],
    text: ({ relation, other }) =>
      other ? `Take back: ${RELATION_WORDS[relation]} ${other.label}` : `${capitalised(RELATION_WORDS[relation])}…`,
    flair: ({ other }) => other?.key ?? "",
  });
  if (!picked) return;
  const { relation, other } = picked;
  if (other) return void (await bench.perform(live, unrelate(key, relation, other.key)));
  new WorkPicker(bench.app, {
    wiki,
    placeholder: `${label} ${RELATION_WORDS[relation]}…`,
    onChoose: (chosen) => bench.perform(live, relate(key, relation, chosen.key)),
  }).open();
}

export async function addDatedNote(bench: Workbench, live: LiveWiki, path: string): Promise<void> {
  const { key, label } = (await bench.read(live)).requireSource(path);
  const dialog = new FormDialog<string>(bench.app, `Note on ${label}`);
  const shortcut = Platform.isMobile ? "" : ` ${Platform.isMacOS ? "⌘" : "Ctrl"}+Enter adds it.`;
  dialog.contentEl.createEl("p", { text: `It goes under Notes, with today's date.${shortcut}` });
  const box = dialog.contentEl.createEl("textarea", { cls: "litwiki-note", attr: { "aria-label": "Note", rows: 6 } });
  const text = await dialog.ask({ label: "Add", answer: () => unless(noteFault(box.value), box.value) });
  if (text !== null) await bench.perform(live, addNote(key, text));
}

export function askWhyAside(app: App, what: string): Promise<string | null> {
  return askForText(app, {
    title: `Why set ${what} aside?`,
    about: "What is set aside stays findable and leaves the reading queue. If it arrives again, you are told why.",
    button: "Set aside",
    faultOf: reasonFault,
  });
}

export async function registerFile(bench: Workbench, live: LiveWiki, file: string): Promise<void> {
  const dialog = new FormDialog<DocumentDetails>(bench.app, `Register ${nameOf(file)}`);
  const details: DocumentDetails = {};
  const { contentEl } = dialog;
  contentEl.createEl("p", { text: "It gets a page for notes and extracts. The file stays where it is, unchanged." });
  new Setting(contentEl)
    .setName("Title")
    .addText((text) => text.setPlaceholder("The document's own").onChange((title) => (details.title = title)));
  new Setting(contentEl)
    .setName("Authors")
    .setDesc("Separated by semicolons")
    .addText((text) => text.onChange((names) => (details.authors = names.split(";"))));
  new Setting(contentEl).setName("Kind").addDropdown((list) => {
    for (const kind of INTERNAL_KINDS) list.addOption(kind, capitalised(kind));
    list.onChange((chosen) => (details.kind = INTERNAL_KINDS.find((kind) => kind === chosen)));
  });
  if (!(await dialog.ask({ label: "Register", answer: () => ({ value: details }) }))) return;
  const applied = await bench.perform(live, registerDocument(file, details));
  if (applied) await bench.openPage(live, applied.result.path);
}
