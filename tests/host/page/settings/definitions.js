import { Platform } from "../platform.js";
import { addIconButton, setIcon } from "../ui/icons.js";
import { addControl } from "./controls.js";
import { Setting, SettingGroup } from "./setting.js";

const valueOf = (option, fallback) => (typeof option === "function" ? option() : (option ?? fallback));
const isGroup = ({ type }) => type === "group" || type === "list";

/** Draws a tab's declarative settings, and keeps the open sub-page across redraws. */
export class DefinitionRenderer {
  #tab;
  #openPages = [];
  #cleanups = [];
  #refreshers = [];

  constructor(tab) {
    this.#tab = tab;
  }

  draw() {
    this.#clear();
    let items = this.#tab.settingItems;
    for (const name of this.#openPages) {
      const rows = items.flatMap((item) => (isGroup(item) ? (item.items ?? []) : item));
      items = rows.find((row) => row.type === "page" && row.name === name)?.items ?? [];
    }
    if (this.#openPages.length > 0) this.#drawTitlebar();
    // Rows that stand outside any group are gathered into one, up to the next group.
    const groups = [];
    for (const item of items) {
      if (isGroup(item)) groups.push(item);
      else if (groups.at(-1)?.gathered) groups.at(-1).items.push(item);
      else groups.push({ gathered: true, items: [item] });
    }
    for (const group of groups) this.#drawGroup(group);
    this.refresh();
  }

  refresh() {
    for (const refresh of this.#refreshers) refresh();
  }

  leave() {
    this.#clear();
    this.#openPages = [];
  }

  #clear() {
    for (const cleanup of this.#cleanups.splice(0)) cleanup();
    this.#refreshers = [];
    this.#tab.containerEl.empty();
  }

  #navigate(pages) {
    this.#openPages = pages;
    this.draw();
  }

  #drawTitlebar() {
    const el = this.#tab.containerEl.createDiv("setting-page-titlebar");
    addIconButton(el, {
      icon: "chevron-left",
      label: "Back",
      onClick: () => this.#navigate(this.#openPages.slice(0, -1)),
    });
    el.createDiv({ cls: "setting-page-title", text: this.#openPages.at(-1) });
  }

  #drawGroup(definition) {
    const { heading, cls, extraButtons = [], items = [], emptyState, addItem, search } = definition;
    const group = new SettingGroup(this.#tab.containerEl);
    if (heading) group.setHeading(heading);
    if (cls) group.addClass(...cls.split(" "));
    for (const configure of extraButtons) group.addExtraButton(configure);
    this.#refreshers.push(() => group.listEl.parentElement.toggle(valueOf(definition.visible, true)));

    let query = "";
    const onQuery = (typed) => {
      query = typed;
      this.refresh();
    };
    if (search) group.addSearch((box) => box.setPlaceholder(search.placeholder ?? "").onChange(onQuery));

    items.forEach((item, index) => {
      const setting = this.#drawRow(item, group, index);
      if (definition.type === "list") addListButtons(setting, definition, index);
      const found = () => query === "" || !valueOf(item.searchable, true) || search.match(item, query);
      this.#refreshers.push(() => setting.settingEl.toggle(valueOf(item.visible, true) && found()));
    });
    if (items.length === 0 && emptyState) new Setting(group.listEl).setClass("mod-empty-state").setName(emptyState);
    if (addItem) addAdder(group, addItem);
  }

  #drawRow(item, group, index) {
    if (isGroup(item)) throw new Error("A group of settings cannot hold another group");
    if ([item.control, item.render, item.action].filter(Boolean).length > 1) {
      throw new Error(`The setting "${item.name}" has more than one of control, render and action`);
    }
    const setting = new Setting(group.listEl).setName(item.name).setDesc(item.desc ?? "");
    if (item.control) addControl(setting, item.control, this.#tab);
    if (item.action) makeClickable(setting, "mod-action", (el) => item.action(el, index));
    if (item.type === "page") this.#linkToPage(setting, item);
    const cleanup = item.render?.(setting, group);
    if (typeof cleanup === "function") this.#cleanups.push(cleanup);
    const disabled = item.control?.disabled ?? item.disabled;
    if (disabled !== undefined) this.#refreshers.push(() => setting.setDisabled(valueOf(disabled)));
    return setting;
  }

  #linkToPage(setting, page) {
    if (page.page) throw new Error("The Obsidian stand-in does not provide SettingPage; give the page `items`.");
    setting.controlEl.createSpan({ text: valueOf(page.displayValue, "") });
    if (valueOf(page.status) === "warning") setIcon(setting.controlEl.createDiv("mod-warning"), "triangle-alert");
    setIcon(setting.controlEl.createDiv(), "chevron-right");
    makeClickable(setting, "mod-navigable", () => this.#navigate([...this.#openPages, page.name]));
  }
}

function makeClickable({ settingEl }, cls, action) {
  const act = () => settingEl.hasClass("is-disabled") || action(settingEl);
  settingEl.addClass(cls);
  settingEl.tabIndex = 0;
  settingEl.addEventListener("click", (event) => event.target.closest(".clickable-icon") || act());
  settingEl.addEventListener("keydown", (event) => event.key === "Enter" && event.target === settingEl && act());
}

function addListButtons(setting, { onDelete, onReorder }, index) {
  const addButton = (icon, label, action) =>
    setting.addExtraButton((button) => button.setIcon(icon).setTooltip(label).onClick(action));
  if (onDelete) addButton("x", "Delete", () => onDelete(index));
  // A click on the handle stands for dragging the row up by one.
  if (onReorder) addButton("menu", "Move up", () => index > 0 && onReorder(index, index - 1));
}

function addAdder(group, { name, action }) {
  if (Platform.isMobile) return makeClickable(new Setting(group.listEl).setName(`+ ${name}`), "mod-action", action);
  group.addExtraButton((button) => {
    button.setIcon("plus").setTooltip(name);
    button.onClick(() => action(button.extraSettingsEl));
  });
}
