import { AbstractInputSuggest } from "../ui/input-suggest.js";
import { DropdownComponent, TextAreaComponent, TextComponent, ToggleComponent } from "./components.js";

class PathSuggest extends AbstractInputSuggest {
  constructor(app, text, candidates) {
    super(app, text.inputEl);
    this.candidates = candidates;
    this.onSelect((path) => {
      text.setValue(path).onChanged();
      this.close();
    });
  }

  getSuggestions(query) {
    const paths = this.candidates().map((file) => file.path);
    return paths.filter((path) => path.toLowerCase().includes(query.toLowerCase())).sort();
  }

  renderSuggestion(path, el) {
    el.setText(path);
  }
}

const textField = (el, { placeholder = "" }) => new TextComponent(el).setPlaceholder(placeholder);

function pathField(el, control, app, candidates) {
  const text = textField(el, control);
  new PathSuggest(app, text, () => candidates().filter(control.filter ?? Boolean));
  return text;
}

function numberField(el, control, type) {
  const { min = null, max = null, step = null } = control;
  const text = textField(el, control);
  text.inputEl.setAttrs({ type, min, max, step });
  return text;
}

const FIELDS = {
  toggle: (el) => new ToggleComponent(el),
  dropdown: (el, { options }) => new DropdownComponent(el).addOptions(options),
  text: textField,
  textarea: (el, { placeholder = "", rows = null }) =>
    new TextAreaComponent(el).setPlaceholder(placeholder).then(({ inputEl }) => inputEl.setAttr("rows", rows)),
  number: (el, control) => numberField(el, control, "number"),
  slider: (el, control) => numberField(el, control, "range"),
  file: (el, control, app) => pathField(el, control, app, () => app.vault.getFiles()),
  folder: (el, control, app) => pathField(el, control, app, () => app.vault.getAllFolders(control.includeRoot)),
  // The value is a secret's id, never the secret.
  secret(el, _control, app) {
    const dropdown = new DropdownComponent(el).addOption("", "Select a secret...");
    for (const id of app.secretStorage.listSecrets()) dropdown.addOption(id, id);
    return dropdown;
  },
};

/** Draws a declared control in `setting`, and binds it to the tab's storage. */
export function addControl(setting, control, tab) {
  const create = FIELDS[control.type];
  if (!create) throw new Error(`The Obsidian stand-in does not provide the ${control.type} control.`);
  const field = setting.addComponent((el) => create(el, control, tab.app)).components.at(-1);
  const numeric = control.type === "number" || control.type === "slider";
  setting.settingEl.toggleClass("mod-toggle", control.type === "toggle");

  async function accepts(value) {
    const problem = field.inputEl?.validationMessage || (await control.validate?.(value));
    setting.setErrorMessage(problem || null);
    return !problem;
  }

  const stored = tab.getControlValue(control.key) ?? control.defaultValue ?? "";
  field.setValue(numeric ? String(stored) : stored);
  accepts(stored);
  field.onChange(async (entered) => {
    const value = numeric ? Number(entered || (control.defaultValue ?? 0)) : entered;
    if (!(await accepts(value))) return;
    await tab.setControlValue(control.key, value);
    tab.refreshDomState();
  });
}
