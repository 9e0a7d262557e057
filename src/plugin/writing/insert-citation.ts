import { type Editor, type Modifier, Platform } from "obsidian";
import { linkLabel, tableCell } from "../../core/markdown/links";
import type { Source } from "../../core/wiki/source";
import { citationOf, citedKey } from "../../core/writing/citations";
import { textButton } from "../controls";
import type { LiveWiki } from "../live-wiki";
import type { Workbench } from "../workbench";
import { WorkPicker } from "./work-picker";

const FORM_KEY = "literature-wiki-citation-form";
const FORMS = [
  { id: "link", label: "Link", modifier: "Shift" },
  { id: "pandoc", label: "[@key]", modifier: "Mod" },
  { id: "latex", label: "\\cite{key}", modifier: "Alt" },
] as const satisfies { id: string; label: string; modifier: Modifier }[];

type Form = (typeof FORMS)[number];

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
  const remembered: unknown = app.loadLocalStorage(FORM_KEY);
  let form: Form = FORMS.find(({ id }) => id === remembered) ?? FORMS[0];

  const linkTo = ({ path, label }: Source): string => {
    const link = app.fileManager.generateMarkdownLink(bench.fileOf(live, path), notePath, undefined, linkLabel(label));
    return /^[\s>]*\|/.test(editor.getLine(editor.getCursor().line)) ? tableCell(link) : link;
  };
  const picker = new WorkPicker(app, {
    wiki,
    placeholder: "Cite by key, author, year or title…",
    onChoose(source) {
      app.saveLocalStorage(FORM_KEY, form.id);
      editor.replaceSelection(form.id === "link" ? linkTo(source) : citationOf(citedKey(wiki, source), form.id));
      editor.focus();
    },
  });

  // A button sets the form and does not insert, since on a phone no row can be marked without choosing it.
  const row = picker.modalEl.createDiv({ cls: "litwiki-buttons litwiki-citation-forms", attr: { role: "group" } });
  const buttons = new Map<Form, HTMLButtonElement>();
  const use = (chosen: Form): void => {
    form = chosen;
    for (const [each, button] of buttons) {
      button.toggleClass("mod-cta", each === form);
      button.setAttr("aria-pressed", String(each === form));
    }
    picker.inputEl.focus();
  };
  for (const each of FORMS) {
    const button = textButton(row, each.label, () => use(each));
    button.createSpan({ cls: "litwiki-shortcut", text: `${nameOf(each.modifier)} ↵` });
    buttons.set(each, button);
    picker.scope.register([each.modifier], "Enter", (event) => {
      use(each);
      picker.selectActiveSuggestion(event);
      return false;
    });
  }
  use(form);
  picker.open();
}

function nameOf(modifier: Form["modifier"]): string {
  return (Platform.isMacOS ? { Shift: "⇧", Mod: "⌘", Alt: "⌥" } : { Shift: "Shift", Mod: "Ctrl", Alt: "Alt" })[
    modifier
  ];
}
