import { Component } from "../events.js";
import { bindKeys, Scope } from "../keys.js";
import { Platform } from "../platform.js";
import { shell } from "../shell.js";
import { setIcon } from "./icons.js";

export function placeOnScreen(el, x, y) {
  const within = (at, room) => `${Math.max(0, Math.min(at, room - 4))}px`;
  el.setCssProps({ left: within(x, innerWidth - el.offsetWidth), top: within(y, innerHeight - el.offsetHeight) });
}

export class MenuItem {
  dom = createDiv("menu-item tappable");
  #iconEl = this.dom.createDiv("menu-item-icon");
  #titleEl = this.dom.createDiv("menu-item-title");
  #callback;

  constructor(menu) {
    this.dom.addEventListener("click", (event) => {
      if (this.dom.matches(".is-disabled, .is-label")) return;
      menu.hide();
      this.#callback?.(event);
    });
  }

  setTitle(title) {
    this.#titleEl.setText(title);
    return this;
  }

  setIcon(icon) {
    if (icon) setIcon(this.#iconEl, icon);
    else this.#iconEl.empty();
    return this;
  }

  setChecked(checked) {
    this.dom.find(".menu-item-icon.mod-checked")?.detach();
    if (checked) setIcon(this.dom.createDiv("menu-item-icon mod-checked"), "check");
    return this.#mark("mod-checked", checked);
  }

  setDisabled(disabled) {
    return this.#mark("is-disabled", disabled);
  }

  setWarning(isWarning) {
    return this.#mark("is-warning", isWarning);
  }

  setIsLabel(isLabel) {
    return this.#mark("is-label", isLabel);
  }

  setSection(section) {
    this.dom.dataset.section = section;
    return this;
  }

  onClick(callback) {
    this.#callback = callback;
    return this;
  }

  #mark(cls, on) {
    this.dom.toggleClass(cls, on);
    return this;
  }
}

export class Menu extends Component {
  #el = createDiv("menu");
  #listEl = this.#el.createDiv("menu-scroll");
  #scope = new Scope();
  #onHide;

  constructor() {
    super();
    bindKeys(this.#scope, {
      Escape: () => this.hide(),
      ArrowDown: () => this.#step(1),
      ArrowUp: () => this.#step(-1),
      Enter: () => this.#el.find(".selected")?.click(),
    });
  }

  /** An item added after the menu is shown, as from an asynchronous `file-menu` handler, never appears. */
  addItem(configure) {
    const item = new MenuItem(this);
    configure(item);
    if (!this.#el.isConnected) this.#listEl.append(item.dom);
    return this;
  }

  addSeparator() {
    this.#listEl.createDiv("menu-separator");
    return this;
  }

  setNoIcon() {
    this.#el.addClass("mod-no-icon");
    return this;
  }

  showAtMouseEvent(event) {
    return this.showAtPosition({ x: event.clientX, y: event.clientY });
  }

  showAtPosition({ x, y }) {
    if (!this.#el.find(".menu-item")) return this;
    document.body.append(this.#el);
    if (!Platform.isPhone) placeOnScreen(this.#el, x + 2, y + 2);
    shell.app.keymap.pushScope(this.#scope);
    this.load();
    this.registerDomEvent(window, "mousedown", (event) => this.#el.contains(event.target) || this.hide());
    return this;
  }

  hide() {
    if (!this.#el.isConnected) return this;
    this.#el.detach();
    shell.app.keymap.popScope(this.#scope);
    this.unload();
    this.#onHide?.();
    return this;
  }

  close() {
    this.hide();
  }

  onHide(callback) {
    this.#onHide = callback;
  }

  #step(by) {
    const items = this.#el.findAll(".menu-item:not(.is-disabled, .is-label)");
    const current = items.findIndex((el) => el.hasClass("selected"));
    const next = items.at((current < 0 && by < 0 ? -1 : current + by) % items.length);
    for (const el of items) el.toggleClass("selected", el === next);
  }
}
