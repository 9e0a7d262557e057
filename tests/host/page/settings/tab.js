import { DefinitionRenderer } from "./definitions.js";

export class SettingTab {
  icon = "";
  settingItems = [];
  containerEl = createDiv("vertical-tab-content");
  #renderer = new DefinitionRenderer(this);

  constructor(app) {
    this.app = app;
  }

  static show(tab) {
    tab.update();
    if (tab.settingItems.length === 0) tab.display();
  }

  static leave(tab) {
    tab.containerEl.detach();
    if (tab.settingItems.length > 0) tab.#renderer.leave();
    tab.hide();
  }

  getSettingDefinitions() {
    return [];
  }

  update() {
    this.settingItems = this.getSettingDefinitions();
    if (this.containerEl.isConnected && this.settingItems.length > 0) this.#renderer.draw();
  }

  refreshDomState() {
    this.#renderer.refresh();
  }

  display() {}
  hide() {}
}

export class PluginSettingTab extends SettingTab {
  constructor(app, plugin) {
    super(app);
    this.plugin = plugin;
  }

  getControlValue(key) {
    return this.plugin.settings?.[key];
  }

  async setControlValue(key, value) {
    this.plugin.settings[key] = value;
    await this.plugin.saveData(this.plugin.settings);
  }
}
