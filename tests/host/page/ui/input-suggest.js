import { bindKeys, Scope } from "../keys.js";
import { placeOnScreen } from "./menu.js";
import { SuggestionList, withSuggestions } from "./suggestion-list.js";

export class AbstractInputSuggest {
  limit = 100;
  scope = new Scope();
  #inputEl;
  #popoverEl = createDiv("suggestion-container");
  #list = new SuggestionList(this, this.#popoverEl.createDiv("suggestion"), this.scope);
  #onSelect;

  constructor(app, inputEl) {
    this.app = app;
    this.#inputEl = inputEl;
    bindKeys(this.scope, { Escape: () => this.close() });
    for (const type of ["input", "focus"]) inputEl.addEventListener(type, () => this.#refresh());
    inputEl.addEventListener("blur", () => this.close());
  }

  open() {
    this.app.keymap.pushScope(this.scope);
    document.body.append(this.#popoverEl);
    const { left, bottom, width } = this.#inputEl.getBoundingClientRect();
    this.#popoverEl.setCssProps({ "min-width": `${width}px` });
    placeOnScreen(this.#popoverEl, left, bottom + 4);
  }

  close() {
    this.app.keymap.popScope(this.scope);
    this.#popoverEl.detach();
  }

  getValue() {
    return this.#inputEl.value;
  }

  setValue(value) {
    this.#inputEl.value = value;
  }

  onSelect(callback) {
    this.#onSelect = callback;
    return this;
  }

  /** Neither fills the input nor closes the list: the plugin must do both. */
  selectSuggestion(value, event) {
    this.#onSelect?.(value, event);
  }

  #refresh() {
    withSuggestions(this.getSuggestions(this.getValue()), this.limit, (values) => {
      this.#list.show(values);
      if (values.length > 0 && this.#inputEl.isActiveElement()) this.open();
      else this.close();
    });
  }
}
