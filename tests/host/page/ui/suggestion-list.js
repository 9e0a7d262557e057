import { bindKeys } from "../keys.js";

/** The rows of a prompt or popover. `owner` renders a value and is told of the chosen one. */
export class SuggestionList {
  #owner;
  #containerEl;
  #rows = [];
  #selected = 0;

  constructor(owner, containerEl, scope) {
    this.#owner = owner;
    this.#containerEl = containerEl;
    bindKeys(scope, {
      ArrowDown: () => this.#step(1),
      ArrowUp: () => this.#step(-1),
      Enter: (event) => this.choose(event),
    });
    // The input keeps the focus while a row is clicked.
    containerEl.addEventListener("mousedown", (event) => event.preventDefault());
  }

  show(values) {
    this.#containerEl.empty();
    this.#rows = values.map((value, index) => {
      const el = this.#containerEl.createDiv("suggestion-item");
      el.addEventListener("mousemove", () => this.#select(index));
      el.onClickEvent((event) => {
        if (event.defaultPrevented) return;
        this.#select(index);
        this.choose(event);
      });
      this.#owner.renderSuggestion(value, el);
      return { value, el };
    });
    this.#containerEl.scrollTop = 0;
    this.#select(0);
  }

  choose(event) {
    const row = this.#rows[this.#selected];
    if (row) this.#owner.selectSuggestion(row.value, event);
  }

  #step(by) {
    if (this.#rows.length === 0) return;
    this.#select((this.#selected + by + this.#rows.length) % this.#rows.length);
    this.#rows[this.#selected].el.scrollIntoView({ block: "nearest" });
  }

  #select(index) {
    this.#selected = index;
    this.#rows.forEach(({ el }, at) => el.toggleClass("is-selected", at === index));
  }
}

/** Answers are shown as they arrive, so a slow one replaces a newer one unless the plugin prevents it. */
export function withSuggestions(answer, limit, show) {
  const showFirst = (values) => show(limit > 0 ? values.slice(0, limit) : values);
  if (Array.isArray(answer)) showFirst(answer);
  else answer.then(showFirst);
}
