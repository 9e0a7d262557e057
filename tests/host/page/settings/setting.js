import { setTooltip } from "../ui/icons.js";
import * as components from "./components.js";

export class Setting {
  components = [];
  errorEl = null;

  constructor(containerEl) {
    this.settingEl = containerEl.createDiv("setting-item");
    this.infoEl = this.settingEl.createDiv("setting-item-info");
    this.nameEl = this.infoEl.createDiv("setting-item-name");
    this.descEl = this.infoEl.createDiv("setting-item-description");
    this.controlEl = this.settingEl.createDiv("setting-item-control");
  }

  setName(name) {
    this.nameEl.setText(name);
    return this;
  }

  setDesc(description) {
    this.descEl.setText(description);
    return this;
  }

  setErrorMessage(message) {
    this.errorEl?.detach();
    this.errorEl = message ? this.settingEl.createDiv({ cls: "setting-item-error", text: message }) : null;
    this.settingEl.toggleClass("is-invalid", message);
    return this;
  }

  setClass(cls) {
    this.settingEl.addClass(cls);
    return this;
  }

  setTooltip(tooltip, options) {
    setTooltip(this.nameEl, tooltip, options);
    return this;
  }

  setHeading() {
    return this.setClass("setting-item-heading");
  }

  setDisabled(disabled) {
    this.settingEl.toggleClass("is-disabled", disabled);
    for (const component of this.components) component.setDisabled(disabled);
    return this;
  }

  addComponent(create) {
    this.components.push(create(this.controlEl));
    return this;
  }

  addButton(configure) {
    return this.#add(components.ButtonComponent, configure);
  }

  addExtraButton(configure) {
    return this.#add(components.ExtraButtonComponent, configure);
  }

  addToggle(configure) {
    return this.setClass("mod-toggle").#add(components.ToggleComponent, configure);
  }

  addText(configure) {
    return this.#add(components.TextComponent, configure);
  }

  addTextArea(configure) {
    return this.#add(components.TextAreaComponent, configure);
  }

  addSearch(configure) {
    return this.#add(components.SearchComponent, configure);
  }

  addDropdown(configure) {
    return this.#add(components.DropdownComponent, configure);
  }

  addProgressBar(configure) {
    return this.#add(components.ProgressBarComponent, configure);
  }

  then(callback) {
    callback(this);
    return this;
  }

  clear() {
    this.controlEl.empty();
    this.components = [];
    return this.setErrorMessage(null);
  }

  #add(Type, configure) {
    this.addComponent((el) => new Type(el));
    configure(this.components.at(-1));
    return this;
  }
}

export class SettingGroup {
  #groupEl;
  #heading;

  constructor(containerEl) {
    this.#groupEl = containerEl.createDiv("setting-group");
    this.listEl = this.#groupEl.createDiv("setting-items");
  }

  #header() {
    this.#heading ??= new Setting(this.#groupEl).setHeading();
    this.#groupEl.prepend(this.#heading.settingEl);
    return this.#heading;
  }

  setHeading(text) {
    this.#header().setName(text);
    return this;
  }

  addClass(...classes) {
    this.#groupEl.addClass(...classes);
    return this;
  }

  addSetting(configure) {
    configure(new Setting(this.listEl));
    return this;
  }

  addSearch(configure) {
    const searchEl = createDiv("setting-group-search");
    this.listEl.before(searchEl);
    configure(new components.SearchComponent(searchEl));
    return this;
  }

  addExtraButton(configure) {
    this.#header().addExtraButton(configure);
    return this;
  }
}
