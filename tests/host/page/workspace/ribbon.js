import { Platform } from "../platform.js";
import { shell } from "../shell.js";
import { addIconButton } from "../ui/icons.js";
import { Menu } from "../ui/menu.js";

/** The left ribbon. A phone hides it, and offers its actions in a menu on the bottom bar. */
export class Ribbon {
  #actionsEl;
  #actions = [];

  constructor(workspace) {
    const ribbonEl = workspace.containerEl.createDiv({
      cls: "workspace-ribbon side-dock-ribbon mod-left",
      prepend: true,
    });
    this.#actionsEl = ribbonEl.createDiv("side-dock-actions");
    const barEl = Platform.isPhone
      ? workspace.containerEl.parentElement.createDiv("mobile-navbar")
      : ribbonEl.createDiv("side-dock-settings");
    const button = (icon, label, onClick) => addIconButton(barEl, { icon, label, onClick });
    button("panel-left", "Toggle left sidebar", () => workspace.leftSplit.toggle());
    button("panel-right", "Toggle right sidebar", () => workspace.rightSplit.toggle());
    button("settings", "Open settings", () => shell.settings.open());
    if (Platform.isPhone) button("menu", "Open ribbon menu", (event) => this.#showMenu(event));
    this.add("terminal", "Open command palette", () => shell.commands.run(shell.commands.find("command-palette:open")));
  }

  add(icon, label, onClick) {
    const el = addIconButton(this.#actionsEl, { icon, label, onClick, cls: "side-dock-ribbon-action" });
    this.#actions.push({ el, icon, label, onClick });
    return el;
  }

  #showMenu(event) {
    const menu = new Menu();
    for (const { el, icon, label, onClick } of this.#actions) {
      if (el.isConnected) menu.addItem((item) => item.setIcon(icon).setTitle(label).onClick(onClick));
    }
    menu.showAtMouseEvent(event);
  }
}
