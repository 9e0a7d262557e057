import { prepareFuzzySearch, renderResults } from "./fuzzy.js";
import { Modal } from "./modal.js";
import { SuggestionList, withSuggestions } from "./suggestion-list.js";

export class SuggestModal extends Modal {
  limit = 100;
  emptyStateText = "No results found.";
  #list;
  #instructionsEl = createDiv("prompt-instructions");

  constructor(app) {
    super(app);
    // The title and content elements leave the page, so what is written to them is not seen.
    this.modalEl.empty();
    this.modalEl.className = "prompt";
    const inputRow = this.modalEl.createDiv("prompt-input-container");
    this.inputEl = inputRow.createEl("input", { cls: "prompt-input", type: "text", attr: { spellcheck: false } });
    inputRow.createDiv("prompt-input-cta");
    this.resultContainerEl = this.modalEl.createDiv("prompt-results");
    this.#list = new SuggestionList(this, this.resultContainerEl, this.scope);
    this.inputEl.addEventListener("input", () => this.#refresh());
  }

  /** A subclass that overrides this without calling it gets no list until the first key. */
  onOpen() {
    this.inputEl.value = "";
    this.inputEl.focus();
    this.#refresh();
  }

  setPlaceholder(placeholder) {
    this.inputEl.placeholder = placeholder;
  }

  setInstructions(instructions) {
    this.#instructionsEl.empty();
    for (const { command, purpose } of instructions) {
      const el = this.#instructionsEl.createDiv("prompt-instruction");
      el.createSpan({ cls: "prompt-instruction-command", text: command });
      el.createSpan({ text: purpose });
    }
    if (instructions.length > 0) this.modalEl.append(this.#instructionsEl);
    else this.#instructionsEl.detach();
  }

  onNoSuggestion() {
    this.#list.show([]);
    this.resultContainerEl.createDiv({ cls: "suggestion-empty", text: this.emptyStateText });
  }

  /** Closes first, so `onClose` runs before the choice is known. */
  selectSuggestion(value, event) {
    this.close();
    this.onChooseSuggestion(value, event);
  }

  selectActiveSuggestion(event) {
    this.#list.choose(event);
  }

  #refresh() {
    const query = this.inputEl.value;
    withSuggestions(this.getSuggestions(query), this.limit, (values) => {
      this.#list.show(values);
      // An empty list for an empty query stays blank.
      if (values.length === 0 && query !== "") this.onNoSuggestion();
    });
  }
}

export class FuzzySuggestModal extends SuggestModal {
  getSuggestions(query) {
    const search = prepareFuzzySearch(query);
    const scored = this.getItems().map((item) => ({ item, match: search(this.getItemText(item)) }));
    return scored.filter(({ match }) => match).sort((a, b) => b.match.score - a.match.score);
  }

  renderSuggestion({ item, match }, el) {
    renderResults(el, this.getItemText(item), match);
  }

  onChooseSuggestion({ item }, event) {
    this.onChooseItem(item, event);
  }
}
