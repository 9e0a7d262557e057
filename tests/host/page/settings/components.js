import { setIcon, setTooltip } from "../ui/icons.js";

export class BaseComponent {
  disabled = false;

  /** This makes components thenable, as in the app: a promise resolved with one never settles. */
  then(callback) {
    callback(this);
    return this;
  }

  setDisabled(disabled) {
    this.disabled = disabled;
    return this;
  }
}

export class ValueComponent extends BaseComponent {}

export class ButtonComponent extends BaseComponent {
  #onClick;

  constructor(containerEl) {
    super();
    this.buttonEl = containerEl.createEl("button");
    this.buttonEl.addEventListener("click", (event) => this.#onClick?.(event));
  }

  setDisabled(disabled) {
    this.buttonEl.disabled = disabled;
    return super.setDisabled(disabled);
  }

  setClass(cls) {
    this.buttonEl.addClass(cls);
    return this;
  }

  setCta() {
    return this.setClass("mod-cta");
  }

  removeCta() {
    this.buttonEl.removeClass("mod-cta");
    return this;
  }

  setWarning() {
    return this.setClass("mod-warning");
  }

  setDestructive() {
    return this.setClass("mod-destructive");
  }

  setTooltip(tooltip, options) {
    setTooltip(this.buttonEl, tooltip, options);
    return this;
  }

  setButtonText(text) {
    this.buttonEl.setText(text);
    return this;
  }

  setIcon(icon) {
    setIcon(this.buttonEl, icon);
    return this;
  }

  onClick(callback) {
    this.#onClick = callback;
    return this;
  }
}

export class ExtraButtonComponent extends BaseComponent {
  #onClick;

  constructor(containerEl) {
    super();
    this.extraSettingsEl = containerEl.createDiv("clickable-icon extra-setting-button");
    this.extraSettingsEl.addEventListener("click", () => this.disabled || this.#onClick?.());
    this.setIcon("settings");
  }

  setDisabled(disabled) {
    this.extraSettingsEl.toggleClass("is-disabled", disabled);
    return super.setDisabled(disabled);
  }

  setTooltip(tooltip, options) {
    setTooltip(this.extraSettingsEl, tooltip, options);
    return this;
  }

  setIcon(icon) {
    setIcon(this.extraSettingsEl, icon);
    return this;
  }

  onClick(callback) {
    this.#onClick = callback;
    return this;
  }
}

export class AbstractTextComponent extends ValueComponent {
  #onChange;

  constructor(inputEl) {
    super();
    this.inputEl = inputEl;
    inputEl.spellcheck = false;
    inputEl.addEventListener("input", () => this.onChanged());
  }

  setDisabled(disabled) {
    this.inputEl.disabled = disabled;
    return super.setDisabled(disabled);
  }

  getValue() {
    return this.inputEl.value;
  }

  setValue(value) {
    if (typeof value === "string") this.inputEl.value = value;
    return this;
  }

  setPlaceholder(placeholder) {
    this.inputEl.placeholder = placeholder;
    return this;
  }

  onChanged() {
    this.#onChange?.(this.getValue());
  }

  onChange(callback) {
    this.#onChange = callback;
    return this;
  }
}

export class TextComponent extends AbstractTextComponent {
  constructor(containerEl) {
    super(containerEl.createEl("input", { type: "text" }));
  }
}

export class TextAreaComponent extends AbstractTextComponent {
  constructor(containerEl) {
    super(containerEl.createEl("textarea"));
  }
}

export class SearchComponent extends AbstractTextComponent {
  constructor(containerEl) {
    super(containerEl.createDiv("search-input-container").createEl("input", { type: "search" }));
    this.clearButtonEl = this.inputEl.parentElement.createDiv("search-input-clear-button");
    this.clearButtonEl.addEventListener("click", () => {
      this.setValue("").onChanged();
      this.inputEl.focus();
    });
  }
}

export class ToggleComponent extends ValueComponent {
  #onChange;

  constructor(containerEl) {
    super();
    this.toggleEl = containerEl.createEl("label", { cls: "checkbox-container", attr: { tabindex: 0 } });
    const box = this.toggleEl.createEl("input", { type: "checkbox", attr: { tabindex: -1 } });
    box.addEventListener("change", () => this.onClick());
    this.toggleEl.addEventListener("keydown", (event) => {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      this.onClick();
    });
  }

  setDisabled(disabled) {
    this.toggleEl.toggleClass("is-disabled", disabled);
    this.toggleEl.find("input").disabled = disabled;
    return super.setDisabled(disabled);
  }

  getValue() {
    return this.toggleEl.hasClass("is-enabled");
  }

  /** Alone among the components, a toggle reports a change that code makes. */
  setValue(on) {
    if (Boolean(on) === this.getValue()) return this;
    this.toggleEl.toggleClass("is-enabled", on);
    this.toggleEl.find("input").checked = on;
    this.#onChange?.(on);
    return this;
  }

  setTooltip(tooltip, options) {
    setTooltip(this.toggleEl, tooltip, options);
    return this;
  }

  onClick() {
    if (!this.disabled) this.setValue(!this.getValue());
  }

  onChange(callback) {
    this.#onChange = callback;
    return this;
  }
}

export class DropdownComponent extends ValueComponent {
  #onChange;

  constructor(containerEl) {
    super();
    this.selectEl = containerEl.createEl("select", "dropdown");
    this.selectEl.addEventListener("change", () => this.#onChange?.(this.getValue()));
  }

  setDisabled(disabled) {
    this.selectEl.disabled = disabled;
    return super.setDisabled(disabled);
  }

  addOption(value, text) {
    this.selectEl.createEl("option", { value, text });
    return this;
  }

  addOptions(options) {
    for (const [value, text] of Object.entries(options)) this.addOption(value, text);
    return this;
  }

  getValue() {
    return this.selectEl.value;
  }

  setValue(value) {
    this.selectEl.value = value;
    return this;
  }

  onChange(callback) {
    this.#onChange = callback;
    return this;
  }
}

export class ProgressBarComponent extends ValueComponent {
  #lineEl;
  #percent = 0;

  constructor(containerEl) {
    super();
    this.#lineEl = containerEl.createDiv("setting-progress-bar").createDiv("setting-progress-bar-inner");
  }

  getValue() {
    return this.#percent;
  }

  setValue(percent) {
    this.#percent = Math.max(0, Math.min(100, percent));
    this.#lineEl.setCssProps({ width: `${this.#percent}%` });
    return this;
  }
}
