import { type App, type FuzzyMatch, FuzzySuggestModal, renderResults } from "obsidian";
import { Refusal } from "../../core/refusal";
import type { Term } from "../../core/wiki/vocabulary/term";

interface Picking<Item> {
  placeholder: string;
  items: readonly Item[];
  text(item: Item): string;
  /** Shown at the end of the row. */
  flair?(item: Item): string;
  searchesFlair?: boolean;
}

/** The item that the user picks from a filtered list, or null. */
export function pick<Item>(app: App, picking: Picking<Item>): Promise<Item | null> {
  return new Promise((resolve) => new Picker(app, picking, resolve).open());
}

export function pickTerm(
  app: App,
  placeholder: string,
  terms: readonly Term[],
  whenNone: string,
): Promise<Term | null> {
  if (terms.length === 0) throw new Refusal(whenNone);
  return pick(app, {
    placeholder,
    items: terms,
    text: ({ canonical, aliases }) => (aliases.length > 0 ? `${canonical} (${aliases.join(", ")})` : canonical),
    flair: ({ axis }) => axis,
  });
}

class Picker<Item> extends FuzzySuggestModal<Item> {
  constructor(
    app: App,
    private readonly picking: Picking<Item>,
    private readonly resolve: (item: Item | null) => void,
  ) {
    super(app);
    this.setPlaceholder(picking.placeholder);
  }

  getItems(): Item[] {
    return [...this.picking.items];
  }

  getItemText(item: Item): string {
    const { picking } = this;
    return picking.text(item) + (picking.searchesFlair ? ` ${picking.flair?.(item)}` : "");
  }

  override renderSuggestion(match: FuzzyMatch<Item>, el: HTMLElement): void {
    el.addClass("mod-complex");
    const text = this.picking.text(match.item);
    const inText = { ...match.match, matches: match.match.matches.filter(([, end]) => end <= text.length) };
    renderResults(el.createDiv("suggestion-content").createDiv("suggestion-title"), text, inText);
    el.createDiv("suggestion-aux").createSpan({ cls: "litwiki-flair", text: this.picking.flair?.(match.item) ?? "" });
  }

  onChooseItem(item: Item): void {
    this.resolve(item);
  }

  override onClose(): void {
    super.onClose();
    // The dialog closes before it reports the choice.
    window.setTimeout(() => this.resolve(null));
  }
}
