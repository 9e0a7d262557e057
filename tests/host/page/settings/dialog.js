import { shell } from "../shell.js";
import { addIconButton, setIcon } from "../ui/icons.js";
import { Modal } from "../ui/modal.js";
import { SettingGroup } from "./setting.js";
import { SettingTab } from "./tab.js";

/** Lists hotkeys; they are changed in `.obsidian/hotkeys.json`. */
class HotkeysTab extends SettingTab {
  icon = "keyboard";
  #group;

  display() {
    this.containerEl.empty();
    this.#group = new SettingGroup(this.containerEl).addSearch((search) => {
      this.searchComponent = search.setPlaceholder("Filter...").onChange(() => this.updateHotkeyVisibility());
    });
    this.updateHotkeyVisibility();
  }

  setQuery(query) {
    this.searchComponent.setValue(query).onChanged();
  }

  updateHotkeyVisibility() {
    const query = this.searchComponent.getValue().toLowerCase();
    this.#group.listEl.empty();
    for (const { id, name } of shell.commands.all()) {
      if (!name.toLowerCase().includes(query) && !id.includes(query)) continue;
      const hotkey = { cls: "setting-hotkey", text: shell.hotkeys.print(id) || "Blank" };
      this.#group.addSetting((row) => row.setName(name).controlEl.createSpan(hotkey));
    }
  }
}

export class SettingsDialog extends Modal {
  #tabs = new Map();
  #shown = null;
  #pluginListEl;
  #paneEl;

  constructor(app) {
    super(app);
    this.modalEl.addClass("mod-settings", "mod-sidebar-layout");
    this.contentEl.addClass("vertical-tabs-container");
    const navigationEl = this.contentEl.createDiv("vertical-tab-header");
    const [optionsEl, pluginsEl] = ["Options", "Community plugins"].map((text) => {
      const groupEl = navigationEl.createDiv("vertical-tab-header-group");
      groupEl.createDiv({ cls: "vertical-tab-header-group-title", text });
      return groupEl.createDiv("vertical-tab-header-group-items");
    });
    this.#pluginListEl = pluginsEl;
    this.#paneEl = this.contentEl.createDiv("vertical-tab-content-container");
    const back = { icon: "chevron-left", label: "All settings", cls: "modal-setting-back-button" };
    addIconButton(this.modalEl, { ...back, onClick: () => this.#leaveTab() });
    this.addTab("hotkeys", "Hotkeys", new HotkeysTab(app), optionsEl);
  }

  addTab(id, name, tab, listEl = this.#pluginListEl) {
    const navEl = listEl.createDiv("vertical-tab-nav-item");
    if (tab.icon) setIcon(navEl.createDiv("vertical-tab-nav-item-icon"), tab.icon);
    navEl.createDiv({ cls: "vertical-tab-nav-item-title", text: name });
    navEl.addEventListener("click", () => this.openTabById(id));
    this.#tabs.set(id, { name, tab, navEl });
    tab.update();
  }

  removeTab(id) {
    if (this.#shown === this.#tabs.get(id)) this.#leaveTab();
    this.#tabs.get(id).navEl.detach();
    this.#tabs.delete(id);
  }

  openTabById(id) {
    if (!this.#tabs.has(id)) return null;
    this.#leaveTab();
    const { name, tab, navEl } = (this.#shown = this.#tabs.get(id));
    this.setTitle(name);
    navEl.addClass("is-active");
    this.#paneEl.append(tab.containerEl);
    SettingTab.show(tab);
    return tab;
  }

  onOpen() {
    if (this.#shown) SettingTab.show(this.#shown.tab);
    else this.setTitle("Settings");
  }

  onClose() {
    this.#leaveTab();
  }

  #leaveTab() {
    if (!this.#shown) return;
    this.#shown.navEl.removeClass("is-active");
    SettingTab.leave(this.#shown.tab);
    this.#shown = null;
    this.setTitle("Settings");
  }
}
