import { bindKeys, Scope } from "../keys.js";
import { shell } from "../shell.js";
import { placeOnScreen } from "./menu.js";
import { SuggestionList, withSuggestions } from "./suggestion-list.js";

/** The parts of each suggester that a plugin cannot reach. */
const parts = new WeakMap();

export class EditorSuggest {
  context = null;
  limit = 100;
  scope = new Scope(shell.app.scope);
  #popoverEl = createDiv("suggestion-container");
  #instructionsEl = createDiv("prompt-instructions");

  constructor(app) {
    this.app = app;
    const list = new SuggestionList(this, this.#popoverEl.createDiv("suggestion"), this.scope);
    parts.set(this, { list, popoverEl: this.#popoverEl });
    bindKeys(this.scope, { Escape: () => this.close() });
  }

  setInstructions(instructions) {
    this.#instructionsEl.empty();
    for (const { command, purpose } of instructions) {
      const el = this.#instructionsEl.createDiv("prompt-instruction");
      el.createSpan({ cls: "prompt-instruction-command", text: command });
      el.createSpan({ text: purpose });
    }
    if (instructions.length > 0) this.#popoverEl.append(this.#instructionsEl);
    else this.#instructionsEl.detach();
  }

  open() {
    this.app.keymap.pushScope(this.scope);
    document.body.append(this.#popoverEl);
  }

  close() {
    this.context = null;
    this.app.keymap.popScope(this.scope);
    this.#popoverEl.detach();
  }
}

/** Asks the registered suggesters about a view's editor. The first that is triggered has the keys. */
export function followEditor(view, areaEl) {
  const closeAll = () => shell.editorSuggests.forEach((suggest) => suggest.close());
  const ask = () => {
    const { editor, file } = view;
    let triggered = null;
    for (const suggest of shell.editorSuggests) {
      const mayRun = !triggered && editor.hasFocus() && !editor.somethingSelected();
      const trigger = mayRun ? suggest.onTrigger(editor.getCursor(), editor, file) : null;
      if (trigger) show((triggered = suggest), { ...trigger, editor, file }, areaEl);
      else suggest.close();
    }
  };
  const isAnyOpen = () => [...shell.editorSuggests].some(({ context }) => context?.editor === view.editor);
  let asked;
  const place = () => `${areaEl.selectionStart} ${areaEl.selectionEnd}`;
  areaEl.addEventListener("input", () => {
    // A change is followed once whoever made it has also placed the cursor.
    queueMicrotask(() => {
      asked = place();
      ask();
    });
  });
  view.registerDomEvent(document, "selectionchange", () => {
    if (isAnyOpen() && asked !== place()) ask();
    asked = place();
  });
  areaEl.addEventListener("blur", closeAll);
}

function show(suggest, context, areaEl) {
  const { list, popoverEl } = parts.get(suggest);
  suggest.context = context;
  withSuggestions(suggest.getSuggestions(context), suggest.limit, (values) => {
    if (values.length === 0) return suggest.close();
    list.show(values);
    suggest.open();
    const { left, top } = areaEl.getBoundingClientRect();
    const lineHeight = parseFloat(getComputedStyle(areaEl).lineHeight) || 24;
    return placeOnScreen(popoverEl, left, top + (context.start.line + 1) * lineHeight + 4);
  });
}
