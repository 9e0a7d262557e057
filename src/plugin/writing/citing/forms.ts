import { type App, type Modifier, Platform, type SuggestModal } from "obsidian";
import { textButton } from "../../ui/controls";

export interface CitationForm<Id extends string> {
  id: Id;
  label: string;
  /** With Enter they choose the marked row in this form. */
  modifiers: readonly ("Shift" | "Mod" | "Alt")[];
}

type Forms<Id extends string> = readonly [CitationForm<Id>, ...CitationForm<Id>[]];

/** The form that was last used on this device, or else the first. */
export function rememberedForm<Id extends string>(app: App, forms: Forms<Id>, storageKey: string): CitationForm<Id> {
  const remembered: unknown = app.loadLocalStorage(storageKey);
  return forms.find(({ id }) => id === remembered) ?? forms[0];
}

/** Puts a row of forms under a picker. The function that it returns gives the form in use, and remembers it. */
export function addForms<Id extends string, Item>(
  picker: SuggestModal<Item>,
  forms: Forms<Id>,
  storageKey: string,
): () => Id {
  let form = rememberedForm(picker.app, forms, storageKey);
  // A button sets the form and does not insert, since on a phone no row can be marked without choosing it.
  const row = picker.modalEl.createDiv({ cls: "litwiki-buttons litwiki-citation-forms", attr: { role: "group" } });
  const buttons = new Map<CitationForm<Id>, HTMLButtonElement>();
  const use = (chosen: CitationForm<Id>): void => {
    form = chosen;
    for (const [each, button] of buttons) {
      button.toggleClass("mod-cta", each === form);
      button.setAttr("aria-pressed", String(each === form));
    }
    picker.inputEl.focus();
  };
  const names = Platform.isMacOS ? { Shift: "⇧", Mod: "⌘", Alt: "⌥" } : { Shift: "Shift", Mod: "Ctrl", Alt: "Alt" };
  for (const each of forms) {
    const button = textButton(row, each.label, () => use(each));
    button.createSpan({ cls: "litwiki-shortcut", text: `${each.modifiers.map((key) => names[key]).join(" ")} ↵` });
    buttons.set(each, button);
    picker.scope.register([...each.modifiers] satisfies Modifier[], "Enter", (event) => {
      use(each);
      picker.selectActiveSuggestion(event);
      return false;
    });
  }
  use(form);
  return () => {
    picker.app.saveLocalStorage(storageKey, form.id);
    return form.id;
  };
}
