import { AbstractInputSuggest, type App } from "obsidian";
import { compareText, fold } from "../../core/text/fold";

/** Suggests paths under a text field. Any other path may still be typed. */
export class PathSuggest extends AbstractInputSuggest<string> {
  constructor(
    app: App,
    private readonly input: HTMLInputElement,
    private readonly paths: () => string[],
  ) {
    super(app, input);
  }

  protected getSuggestions(query: string): string[] {
    const typed = fold(query.trim());
    const paths = this.paths();
    return paths.includes(query.trim()) ? [] : paths.filter((path) => fold(path).includes(typed)).sort(compareText);
  }

  renderSuggestion(path: string, el: HTMLElement): void {
    el.setText(path);
  }

  override selectSuggestion(path: string): void {
    this.setValue(path);
    this.input.dispatchEvent(new Event("input", { bubbles: true }));
    this.close();
  }
}

export function vaultFolders(app: App): string[] {
  return app.vault.getAllFolders(false).map(({ path }) => path);
}
