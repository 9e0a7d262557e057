import { ItemView, Menu, type PaneType, Scope, type ViewStateResult, type WorkspaceLeaf } from "obsidian";
import { asMap } from "../../../core/markdown/yaml/read";
import { filingOf, pdfOf } from "../../../core/papers/library/filing";
import { filterTerm, parseFilter } from "../../../core/papers/library/grammar";
import { SORTS, defaultSort, listWorks, prepareListing } from "../../../core/papers/library/listing";
import { prepareMatching, readsWords } from "../../../core/papers/library/matching";
import { queueReason } from "../../../core/papers/library/queue";
import { rehearse } from "../../../core/papers/library/rehearsal";
import { WordIndex } from "../../../core/papers/library/word-index";
import { Refusal } from "../../../core/refusal";
import { Cancelled } from "../../../core/task";
import type { Source } from "../../../core/wiki/sources/source";
import type { Wiki } from "../../../core/wiki/wiki";
import { addMenuItem } from "../../commands/kit";
import type { LiveWiki } from "../../live-wiki";
import { previewOnHover } from "../../ui/hover";
import { YieldingTask } from "../../ui/progress";
import { guarded } from "../../ui/toasts";
import { LIBRARY_VIEW, type Workbench } from "../../workbench";
import { MostCitedList } from "../citations/most-cited-list";
import { PicturesPane } from "../pictures/pane";
import { actionsFor } from "./actions";
import { drawNoMatch, drawNoPapers, drawNoWiki } from "./empty";
import { openedIn } from "./opened";
import { PaperList } from "./paper-list";
import { SelectionBar } from "./selection-bar";
import { type ListName, Toolbar } from "./toolbar";

export const LIBRARY_ICON = "book-copy";
/** The class of a tab whose papers' words have been indexed once. After an edit, the few new ones are read as they are met. */
const INDEXED = "is-indexed";

export class LibraryView extends ItemView {
  private readonly toolbar = new Toolbar(
    this.app,
    () => this.onFilter(),
    () => this.papers.resized(),
  );
  private readonly papers = new PaperList({
    open: guarded((source, what, pane) => this.openPaper(source, what, pane)),
    act: (key, sources) => this.act(key, sources),
    menu: (sources, at) => this.showMenu(sources, at),
    drawn: (row, { path }) => this.live && previewOnHover(this.app, row, this.live, path),
    selectionChanged: () => this.drawBar(),
    leave: () => this.focusFilter(),
  });
  private readonly bar = new SelectionBar(
    (isWanted) => this.papers.selectAll(isWanted),
    (key) => this.act(key, this.papers.selected),
    (at) => this.showMenu(this.papers.selected, at),
  );
  private readonly emptyEl = createDiv();
  private readonly mostCited: MostCitedList;
  private readonly pictures: PicturesPane;
  private live: LiveWiki | null = null;
  /** The one that is shown, which is the newest once that has been prepared. */
  private wiki: Wiki | null = null;
  private newest: Wiki | null = null;
  private words = new WordIndex();
  private isAwaitingWords = false;
  private preparing: YieldingTask | undefined;
  private isOutOfDate = true;
  /** The filter before and after a mark of a picture was chosen. */
  private detour: { before: string; after: string } | null = null;

  constructor(
    leaf: WorkspaceLeaf,
    private readonly bench: Workbench,
  ) {
    super(leaf);
    this.mostCited = new MostCitedList(bench);
    this.pictures = new PicturesPane(bench, {
      list: (filter) => this.narrowTo(filter),
      showMostCited: () => this.showList("most-cited"),
    });
    // Obsidian would otherwise take these keys before the list hears them.
    this.scope = new Scope(this.app.scope);
    this.scope.register(["Mod"], "f", () => (this.focusFilter(), false));
    this.scope.register([], "Escape", () => (this.stepBack(), false));
  }

  getViewType(): string {
    return LIBRARY_VIEW;
  }

  getDisplayText(): string {
    return "Library";
  }

  override getIcon(): string {
    return LIBRARY_ICON;
  }

  override getState(): Record<string, unknown> {
    const { text, sort, list } = this.toolbar;
    return { filter: text, sort, list, pictures: this.pictures.state };
  }

  override async setState(state: unknown, result: ViewStateResult): Promise<void> {
    const { filter, sort, list, pictures } = asMap(state);
    this.pictures.restore(pictures);
    this.toolbar.list = list === "most-cited" || list === "pictures" ? list : "papers";
    this.toolbar.sort = SORTS.find((each) => each === sort) ?? null;
    if (typeof filter === "string") this.toolbar.setText(filter);
    await super.setState(state, result);
  }

  override onOpen(): Promise<void> {
    this.contentEl.addClass("litwiki-library");
    this.contentEl.append(
      this.toolbar.el,
      this.bar.el,
      this.emptyEl,
      this.papers.el,
      this.mostCited.el,
      this.pictures.el,
    );
    this.registerDomEvent(this.toolbar.input, "keydown", (event) => {
      if (!["ArrowDown", "Enter"].includes(event.key) || event.defaultPrevented || event.isComposing) return;
      event.preventDefault();
      if (this.toolbar.list === "pictures") return this.pictures.focus();
      (this.toolbar.list === "papers" ? this.papers.el : this.mostCited.el.querySelector("button"))?.focus();
    });
    this.bench.wikis.onChange(this, () => this.refresh());
    this.registerEvent(this.app.workspace.on("layout-change", () => this.onResize()));
    this.registerEvent(this.app.workspace.on("active-leaf-change", () => this.onResize()));
    this.refresh();
    return Promise.resolve();
  }

  override onClose(): Promise<void> {
    this.preparing?.cancel();
    this.mostCited.cancel();
    this.pictures.show(null);
    return Promise.resolve();
  }

  /** A hidden tab that comes back into sight catches up here too. */
  override onResize(): void {
    if (this.isOutOfDate) this.refresh();
    this.papers.resized();
    this.pictures.resized();
  }

  showList(list: ListName): void {
    this.toolbar.showList(list);
  }

  showQueue(): void {
    this.toolbar.sort = null;
    this.toolbar.setText(`${filterTerm("is", "queued")} `);
  }

  focusFilter(): void {
    this.toolbar.input.focus();
    this.toolbar.input.select();
  }

  refresh(): void {
    // A tab that nobody can see does no work.
    this.isOutOfDate = !this.contentEl.isShown();
    if (this.isOutOfDate) return;
    const live = this.bench.wikis.current;
    const isAnother = live !== this.live;
    if (isAnother) {
      this.papers.selectAll(false);
      [this.live, this.words] = [live, new WordIndex()];
      this.contentEl.removeClass(INDEXED);
    }
    const wiki = live?.latest ?? null;
    const isNew = wiki !== this.newest;
    this.newest = wiki;
    if (isNew) this.preparing?.cancel();
    if (isAnother || !wiki) this.wiki = null;
    if (!isNew || !this.wiki) this.draw(isAnother);
    if (isNew && wiki) guarded(() => this.prepare(wiki))();
  }

  /** The list comes first. Words that are typed before the index is ready wait for it, or they would hold up the keys. */
  private async prepare(wiki: Wiki): Promise<void> {
    const task = (this.preparing = new YieldingTask());
    const { sort, text } = this.toolbar;
    try {
      await prepareListing(wiki, sort ?? defaultSort(parseFilter(text, wiki.settings)), task);
      if (wiki !== this.newest) return;
      this.wiki = wiki;
      this.draw(false);
      await prepareMatching(wiki, this.words, task);
      if (!this.isAwaitingWords && !this.contentEl.hasClass(INDEXED))
        await rehearse(wiki, task, (typed) =>
          listWorks(wiki, parseFilter(typed, wiki.settings), { words: this.words }),
        );
      this.contentEl.addClass(INDEXED);
      if (this.isAwaitingWords) this.draw(true);
    } catch (error) {
      if (!(error instanceof Cancelled)) throw error;
    }
  }

  /** Lists the papers behind a mark of a picture. */
  private narrowTo(filter: string): void {
    const { toolbar } = this;
    const before = toolbar.text;
    toolbar.list = "papers";
    toolbar.setText(`${[before.trim(), filter.trim()].join(" ").trim()} `.trimStart());
    this.detour = { before, after: toolbar.text };
    this.papers.el.focus();
  }

  private onFilter(): void {
    const { detour, toolbar } = this;
    this.detour = null;
    // Going straight back to a picture shows it as it was left, and not of the one mark's papers.
    if (toolbar.list === "pictures" && toolbar.text === detour?.after) return toolbar.setText(detour.before);
    this.draw(true);
    this.app.workspace.requestSaveLayout();
  }

  private draw(fromTop: boolean): void {
    const { live, wiki, toolbar, words } = this;
    this.emptyEl.empty();
    this.mostCited.cancel();
    this.mostCited.el.toggle(wiki !== null && toolbar.list === "most-cited");
    // The box stays while the wiki is being read, and with it the focus and whatever is typed meanwhile.
    toolbar.el.toggle(live !== null && live.failure === null);
    const filter = wiki && parseFilter(toolbar.text, wiki.settings);
    this.isAwaitingWords = filter !== null && readsWords(filter) && !this.contentEl.hasClass(INDEXED);
    if (!live || !wiki || !filter || this.isAwaitingWords) {
      this.showPapers([], true);
      this.pictures.show(null);
      return drawNoWiki(this.emptyEl, this.bench, live);
    }
    const opened = openedIn(this.app, live);
    const sources = listWorks(wiki, filter, { sort: toolbar.sort, opened, words });
    toolbar.show(wiki, filter);
    const isPictured = toolbar.list === "pictures" && sources.length > 0;
    this.pictures.show(isPictured ? { live, wiki, sources, filter: toolbar.text } : null);
    if (isPictured) return this.showPapers([], true);
    if (toolbar.list === "most-cited") {
      this.showPapers([], true);
      return guarded(() => this.mostCited.show(live, wiki, sources, fromTop))();
    }
    const isQueue = (toolbar.sort ?? defaultSort(filter)) === "queue";
    this.showPapers(sources, fromTop, isQueue ? (source) => queueReason(wiki, source) : undefined);
    if (sources.length > 0) return;
    if (wiki.everySource.length === 0) return drawNoPapers(this.emptyEl, this.bench, live, wiki);
    const trashed = `is:trash ${toolbar.text}`;
    const inTrash = listWorks(wiki, parseFilter(trashed, wiki.settings), { opened, words }).length;
    drawNoMatch(this.emptyEl, filter, inTrash, (to) => {
      toolbar.setText(to === "trash" ? trashed : "");
      this.papers.el.focus();
    });
  }

  private showPapers(sources: readonly Source[], fromTop: boolean, reasonFor?: (source: Source) => string): void {
    if (sources.length === 0 && this.papers.el.isActiveElement()) this.toolbar.input.focus();
    this.papers.el.toggle(sources.length > 0);
    this.papers.show(sources, fromTop, reasonFor);
  }

  private drawBar(): void {
    const place = this.live && this.bench.wikis.all.length > 1 ? ` · ${this.live.name}` : "";
    this.bar.show(this.papers.listed.length, this.papers.selected, place);
  }

  private stepBack(): void {
    if (this.papers.selected.length > 0) this.papers.selectAll(false);
    else if (this.detour) this.showList("pictures");
    else if (this.toolbar.input.isActiveElement()) this.toolbar.setText("");
    else this.focusFilter();
  }

  private async openPaper(source: Source, what: "page" | "pdf", pane: PaneType | boolean): Promise<void> {
    if (!this.live || !this.wiki) return;
    const path = what === "pdf" ? pdfOf(this.wiki, source) : source.path;
    const lack = filingOf(source).hasPdf ? "has a PDF, but it is not on this device" : "has no PDF";
    if (path === null) throw new Refusal(`${source.label} ${lack}.`);
    await this.bench.openPage(this.live, path, 1, pane);
  }

  private act(key: string, sources: Source[]): boolean {
    const { bench, live } = this;
    const action = actionsFor(sources).find((each) => each.key === key);
    if (!action || !live || sources.length === 0) return false;
    const filter = sources.length > 1 && sources.length === this.papers.listed.length ? this.toolbar.text : undefined;
    // Dialogs give the focus back to where it was, and the bar's buttons may be gone by then.
    this.papers.el.focus();
    guarded(() => this.papers.whileBusy(sources, () => action.run({ bench, live, sources, filter })))();
    return true;
  }

  private showMenu(sources: Source[], at: { x: number; y: number }): void {
    const menu = new Menu();
    const [only, other] = sources;
    if (only && !other) {
      const opening = (what: "page" | "pdf"): (() => void) => guarded(() => this.openPaper(only, what, "tab"));
      addMenuItem(menu, { name: "Open in new tab", icon: "file-plus" }, opening("page"));
      if (filingOf(only).hasPdf) addMenuItem(menu, { name: "Open the PDF", icon: "file-text" }, opening("pdf"));
    }
    for (const { label, icon, key } of actionsFor(sources))
      addMenuItem(menu, { name: label, icon }, () => this.act(key, sources));
    menu.showAtPosition({ x: at.x, y: at.y }, this.contentEl.ownerDocument);
  }
}
