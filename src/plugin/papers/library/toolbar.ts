import { type App, Menu, SearchComponent } from "obsidian";
import { completions } from "../../../core/papers/library/completions";
import { foldersOf } from "../../../core/papers/library/filing";
import { type Filter, asks, filterTerm, withScope } from "../../../core/papers/library/grammar";
import { type Sort, defaultSort } from "../../../core/papers/library/listing";
import { filterRemarks } from "../../../core/papers/library/remarks";
import { Refusal } from "../../../core/refusal";
import type { Wiki } from "../../../core/wiki/wiki";
import { iconButton, textButton } from "../../ui/controls";
import { pick } from "../../ui/pick";
import { FilterSuggest } from "./filter-suggest";
import { drawHelp } from "./help";

const SORT_NAMES: Record<Sort, string> = {
  relevance: "Best match",
  added: "Newest added",
  year: "Year",
  title: "Title",
  cited: "Times cited here",
  queue: "Read next",
  opened: "Last opened",
};
const OTHER_LISTS = { "Most cited": "most-cited", Pictures: "pictures" } as const;
const QUICK_VIEWS = { Starred: "starred", Recent: "recent", Queue: "queued", Trash: "trash" } as const;

/** The papers that the filter selects, the works that they cite and the library lacks, or their pictures. */
export type ListName = "papers" | "most-cited" | "pictures";

/** The filter box, the sort menu and the quick views. A quick view only edits the filter, which says it all. */
export class Toolbar {
  readonly el = createDiv("litwiki-library-top");
  readonly input: HTMLInputElement;
  /** Null leaves it to the filter. */
  sort: Sort | null = null;
  list: ListName = "papers";
  private readonly search: SearchComponent;
  private readonly views = new Map<string, HTMLElement>();
  private readonly sortEl: HTMLElement;
  private readonly sortNameEl: HTMLElement;
  private readonly helpEl: HTMLElement;
  private readonly remarksEl: HTMLElement;
  private wiki: Wiki | null = null;

  constructor(
    private readonly app: App,
    private readonly onChange: () => void,
    private readonly onResize: () => void,
  ) {
    const line = this.el.createDiv("litwiki-library-line");
    this.search = new SearchComponent(line).setPlaceholder("Filter by words, author:vale, year:2021, read:full…");
    this.search.onChange(onChange);
    this.input = this.search.inputEl;
    this.input.setAttr("aria-label", "Filter the library");
    this.input.setAttr("autocapitalize", "off");
    new FilterSuggest(app, this.input, () => this.wiki);
    const help = iconButton(line, "help-circle", "Filters and keys", () => this.toggleHelp(help));
    help.setAttr("aria-expanded", false);
    this.helpEl = this.el.createEl("dl", "litwiki-library-help");

    const views = this.el.createDiv("litwiki-library-views");
    const addView = (name: string, action: () => unknown): void =>
      void this.views.set(name, textButton(views, name, action, "clickable-icon"));
    addView("All", () => {
      this.list = "papers";
      this.scopeTo("");
    });
    for (const [name, state] of Object.entries(QUICK_VIEWS)) addView(name, () => this.scopeTo(`is:${state}`));
    addView("Folders", () => this.chooseFolder());
    for (const [name, list] of Object.entries(OTHER_LISTS))
      addView(name, () => this.showList(this.list === list ? "papers" : list));
    this.sortEl = iconButton(views, "arrow-up-down", "Sort", () => this.chooseSort());
    this.sortEl.addClass("litwiki-library-sort");
    this.sortNameEl = this.sortEl.createSpan();
    this.remarksEl = this.el.createDiv({ cls: "litwiki-library-remarks", attr: { role: "status" } });
  }

  get text(): string {
    return this.search.getValue();
  }

  setText(text: string): void {
    this.search.setValue(text);
    this.onChange();
  }

  showList(list: ListName): void {
    if (list === this.list) return;
    this.list = list;
    this.onChange();
  }

  show(wiki: Wiki, filter: Filter): void {
    this.wiki = wiki;
    const active = Object.entries(QUICK_VIEWS).flatMap(([name, state]) => (asks(filter, state) ? [name] : []));
    if (filter.conditions.some(({ field }) => field === "in")) active.push("Folders");
    for (const [name, list] of Object.entries(OTHER_LISTS)) if (this.list === list) active.push(name);
    for (const [name, button] of this.views) {
      const isActive = active.includes(name) || (name === "All" && active.length === 0);
      button.toggleClass("is-active", isActive);
      button.setAttr("aria-pressed", isActive);
    }
    this.sortEl.toggle(this.list === "papers");
    showText(this.sortNameEl, SORT_NAMES[this.sort ?? defaultSort(filter)]);
    const isUnfinished = this.text.endsWith(":") || completions(wiki, this.text).length > 0;
    showText(this.remarksEl, isUnfinished ? "" : filterRemarks(wiki, filter).join(" "));
  }

  private scopeTo(scope: string): void {
    this.setText(withScope(this.text, scope));
  }

  private toggleHelp(button: HTMLElement): void {
    const opens = this.helpEl.childElementCount === 0;
    button.setAttr("aria-expanded", opens);
    if (opens && this.wiki) drawHelp(this.helpEl, this.wiki.settings);
    else this.helpEl.empty();
    this.onResize();
  }

  private async chooseFolder(): Promise<void> {
    const folders = foldersOf(this.wiki?.sources ?? []);
    if (folders.length === 0) throw new Refusal("There are no folders yet. Select some papers, then choose Folder.");
    const folder = await pick(this.app, {
      placeholder: "Show the folder…",
      items: folders,
      text: ({ name }) => name,
      flair: ({ count }) => String(count),
    });
    if (folder) this.scopeTo(filterTerm("in", folder.name));
  }

  private chooseSort(): void {
    const menu = new Menu();
    const choices = [[null, "Automatic"], ...Object.entries(SORT_NAMES)] as [Sort | null, string][];
    for (const [sort, name] of choices) {
      const choose = (): void => {
        this.sort = sort;
        this.onChange();
      };
      menu.addItem((item) =>
        item
          .setTitle(name)
          .setChecked(sort === this.sort)
          .onClick(choose),
      );
    }
    const { left, bottom } = this.sortEl.getBoundingClientRect();
    menu.showAtPosition({ x: left, y: bottom }, this.sortEl.ownerDocument);
  }
}

/** Setting even the same text would have the toolbar laid out again at each key. */
function showText(el: HTMLElement, text: string): void {
  if (el.textContent !== text) el.setText(text);
}
