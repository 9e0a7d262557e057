import { bindKeys, Scope } from "../keys.js";
import { ButtonComponent } from "../settings/components.js";
import { setIcon } from "./icons.js";

const FOCUSABLE = ":is(a[href], button, input, select, textarea, summary, [tabindex]):not(:disabled, [tabindex='-1'])";
const controlsIn = (el) => el.findAll(FOCUSABLE).filter((control) => control.checkVisibility());

export class Modal {
  shouldRestoreSelection = true;
  // Without a parent, so the app's hotkeys are off while a modal is open.
  scope = new Scope();
  #focusedBefore = null;
  #closeCallback;

  constructor(app) {
    this.app = app;
    this.containerEl = createDiv("modal-container mod-dim");
    this.containerEl.createDiv("modal-bg").addEventListener("click", () => this.close());
    this.modalEl = this.containerEl.createDiv("modal");
    const closeEl = this.modalEl.createDiv("modal-close-button clickable-icon");
    setIcon(closeEl, "x");
    closeEl.addEventListener("click", () => this.close());
    this.titleEl = this.modalEl.createDiv("modal-header").createDiv("modal-title");
    this.contentEl = this.modalEl.createDiv("modal-content");
    bindKeys(this.scope, { Escape: () => this.close() });
    this.containerEl.addEventListener("keydown", (event) => this.#keepFocusInside(event));
  }

  open() {
    if (this.containerEl.isConnected) return;
    this.#focusedBefore = document.activeElement;
    this.#focusedBefore.blur();
    this.app.keymap.pushScope(this.scope);
    document.body.append(this.containerEl);
    this.onOpen();
    // This follows onOpen and so overrides any focus given there, as in the app.
    controlsIn(this.modalEl)[0]?.focus({ preventScroll: true });
  }

  close() {
    if (!this.containerEl.isConnected) return;
    this.app.keymap.popScope(this.scope);
    this.containerEl.detach();
    if (this.shouldRestoreSelection) this.#focusedBefore.focus({ preventScroll: true });
    this.onClose();
    this.#closeCallback?.();
  }

  onOpen() {}
  onClose() {}

  setTitle(title) {
    this.titleEl.setText(title);
    return this;
  }

  setContent(content) {
    this.contentEl.setText(content);
    return this;
  }

  setCloseCallback(callback) {
    this.#closeCallback = callback;
    return this;
  }

  #keepFocusInside(event) {
    if (event.key !== "Tab") return;
    const controls = controlsIn(this.modalEl);
    if (event.shiftKey) controls.reverse();
    if (document.activeElement !== controls.at(-1)) return;
    event.preventDefault();
    controls[0].focus();
  }
}

export class ConfirmationButton extends ButtonComponent {
  #handler;
  #claimFocus;

  constructor(modal, claimFocus) {
    super(modal.buttonContainerEl);
    this.#claimFocus = claimFocus;
    super.onClick(async (event) => {
      if (!(await this.#handler?.(event))) modal.close();
    });
  }

  onClick(handler) {
    this.#handler = handler;
    return this;
  }

  setInitialFocus() {
    this.#claimFocus(this.buttonEl);
    return this;
  }

  setSecondary() {
    return this.setClass("mod-secondary");
  }

  setCancel() {
    return this.setClass("mod-cancel");
  }
}

export class ConfirmationModal extends Modal {
  #initialFocus;

  constructor(app) {
    super(app);
    this.containerEl.addClass("mod-confirmation");
    this.buttonContainerEl = this.modalEl.createDiv("modal-button-container");
  }

  open() {
    super.open();
    this.#initialFocus?.focus();
  }

  addClass(cls) {
    this.modalEl.addClass(cls);
    return this;
  }

  addCheckbox(label, onChange) {
    const labelEl = this.buttonContainerEl.createEl("label", { cls: "mod-checkbox", prepend: true });
    const box = labelEl.createEl("input", { type: "checkbox" });
    box.addEventListener("change", () => onChange(box.checked));
    labelEl.appendText(label);
    return this;
  }

  addButton(configure) {
    configure(new ConfirmationButton(this, (el) => (this.#initialFocus = el)));
    return this;
  }

  addCancelButton(text = "Cancel") {
    return this.addButton((button) => button.setButtonText(text).setCancel());
  }
}
