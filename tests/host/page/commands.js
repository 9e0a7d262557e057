import { matchesKey } from "./keys.js";
import { shell } from "./shell.js";
import { renderMatches } from "./ui/fuzzy.js";
import { FuzzySuggestModal } from "./ui/suggest-modal.js";
import { MarkdownView } from "./workspace/markdown-view.js";

/** Whether the command is available; it also runs, unless `checking`. */
function invoke(command, checking) {
  if (command.editorCallback || command.editorCheckCallback) {
    const view = shell.app.workspace.activeEditor;
    if (view?.getMode() !== "source") return false;
    if (command.editorCheckCallback) return command.editorCheckCallback(checking, view.editor, view);
    if (!checking) command.editorCallback(view.editor, view);
    return true;
  }
  if (command.checkCallback) return command.checkCallback(checking);
  if (!checking) command.callback();
  return true;
}

export const withoutPluginName = (command) => command.name.replace(/^.*?: /, "");

export class Commands {
  #byId = new Map();

  add(command) {
    if (this.#byId.has(command.id)) throw new Error(`Two commands have the id ${command.id}`);
    this.#byId.set(command.id, command);
  }

  remove = (id) => this.#byId.delete(id);
  find = (id) => this.#byId.get(id);
  all = () => [...this.#byId.values()].sort((a, b) => a.name.localeCompare(b.name));
  available = () => this.all().filter((command) => invoke(command, true));

  /** A hotkey gets here without a check, so a `checkCallback` must test its condition in both phases. */
  run(command) {
    invoke(command, false);
  }
}

export class Hotkeys {
  #custom;

  constructor(custom) {
    this.#custom = custom;
    shell.app.scope.register(null, null, (event) => {
      const pressed = ({ modifiers, key }) => matchesKey(event, modifiers, key);
      const command = shell.commands.all().find(({ id }) => this.#of(id).some(pressed));
      if (!command) return undefined;
      shell.commands.run(command);
      return false;
    });
  }

  #of(id) {
    return this.#custom[id] ?? shell.commands.find(id)?.hotkeys ?? [];
  }

  print(id) {
    const [hotkey] = this.#of(id);
    if (!hotkey) return "";
    const modifiers = hotkey.modifiers.map((name) => (name === "Mod" ? "Ctrl" : name));
    return [...modifiers, hotkey.key.length === 1 ? hotkey.key.toUpperCase() : hotkey.key].join(" + ");
  }
}

class Palette extends FuzzySuggestModal {
  #commands = shell.commands.available();

  constructor(app) {
    super(app);
    this.setPlaceholder("Select a command...");
    this.setInstructions([
      { command: "↑↓", purpose: "to navigate" },
      { command: "↵", purpose: "to use" },
      { command: "esc", purpose: "to dismiss" },
    ]);
  }

  getItems = () => this.#commands;
  getItemText = (command) => command.name;
  onChooseItem = (command) => shell.commands.run(command);

  renderSuggestion({ item, match }, el) {
    el.addClass("mod-complex");
    el.dataset.name = withoutPluginName(item);
    renderMatches(el.createDiv("suggestion-content").createDiv("suggestion-title"), item.name, match.matches);
    const hotkey = shell.hotkeys.print(item.id);
    if (hotkey) el.createDiv("suggestion-aux").createEl("kbd", { cls: "suggestion-hotkey", text: hotkey });
  }
}

export function addAppCommands(app) {
  const add = (id, name, key, run) => shell.commands.add({ id, name, hotkeys: [{ modifiers: ["Mod"], key }], ...run });
  const onNote = (action) => ({
    checkCallback(checking) {
      const view = app.workspace.getActiveViewOfType(MarkdownView);
      if (view && !checking) action(view);
      return view !== null;
    },
  });
  const [toggleMode, save] = [onNote((view) => view.toggleMode()), onNote((view) => view.save())];
  add("command-palette:open", "Open command palette", "P", { callback: () => new Palette(app).open() });
  add("app:open-settings", "Open settings", ",", { callback: () => shell.settings.open() });
  add("markdown:toggle-preview", "Toggle reading view", "E", toggleMode);
  add("editor:save-file", "Save current file", "S", save);
  add("workspace:close", "Close current tab", "W", { callback: () => app.workspace.getMostRecentLeaf().detach() });
}
