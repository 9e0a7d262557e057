import { AbstractInputSuggest, type App } from "obsidian";
import { type Completion, completions } from "../../../core/papers/library/completions";
import type { Wiki } from "../../../core/wiki/wiki";

/** Offers the values of the filter that is being typed. */
export class FilterSuggest extends AbstractInputSuggest<Completion> {
  constructor(
    app: App,
    private readonly input: HTMLInputElement,
    private readonly wiki: () => Wiki | null,
  ) {
    super(app, input);
  }

  protected getSuggestions(text: string): Completion[] {
    const wiki = this.wiki();
    return wiki && this.input.selectionStart === text.length ? completions(wiki, text) : [];
  }

  renderSuggestion({ label }: Completion, el: HTMLElement): void {
    el.setText(label);
  }

  override selectSuggestion({ text }: Completion): void {
    this.setValue(text);
    this.input.dispatchEvent(new Event("input", { bubbles: true }));
    this.close();
  }
}
