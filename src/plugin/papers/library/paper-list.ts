import { Keymap, type PaneType } from "obsidian";
import type { Source } from "../../../core/wiki/sources/source";
import { drawRow, partClicked } from "./row";
import { VirtualList } from "./virtual-list";

interface ListListener {
  open(source: Source, what: "page" | "pdf", pane: PaneType | boolean): void;
  /** Runs the action that has this key, and says whether there is one. */
  act(key: string, sources: Source[]): boolean;
  menu(sources: Source[], at: { x: number; y: number }): void;
  drawn(row: HTMLElement, source: Source): void;
  selectionChanged(): void;
  /** The cursor was moved up from the first row. */
  leave(): void;
}

let listsMade = 0;

/** The rows, with a cursor and a selection that the mouse and the keyboard both work. */
export class PaperList {
  readonly el = createDiv({
    cls: "litwiki-library-list",
    attr: { role: "listbox", tabindex: 0, "aria-multiselectable": true },
  });
  private readonly id = `litwiki-library-list-${++listsMade}`;
  private readonly rows = new VirtualList<Source>(
    this.el,
    (row, source, index) => this.draw(row, source, index),
    (row, { key }, index) => {
      row.setAttr("aria-selected", String(this.keys.has(key)));
      row.setAttr("aria-busy", String([...this.busy].some((keys) => keys.has(key))));
      row.toggleClass("has-cursor", index === this.cursor);
    },
  );
  private sources: readonly Source[] = [];
  private keys = new Set<string>();
  private readonly busy = new Set<ReadonlySet<string>>();
  private reasonFor: ((source: Source) => string) | undefined;
  private cursor = 0;
  /** Where a range starts, and what was selected before it. */
  private range: { from: number; besides: ReadonlySet<string> } | null = null;

  constructor(private readonly listener: ListListener) {
    this.el.addEventListener("keydown", (event) => {
      if (!event.defaultPrevented && !event.altKey && this.onKey(event)) event.preventDefault();
    });
  }

  get listed(): readonly Source[] {
    return this.sources;
  }

  get selected(): Source[] {
    return this.keys.size === 0 ? [] : this.sources.filter(({ key }) => this.keys.has(key));
  }

  /** What is no longer listed leaves the selection, so that no action reaches a paper out of sight. */
  show(sources: readonly Source[], fromTop: boolean, reasonFor?: (source: Source) => string): void {
    this.reasonFor = reasonFor;
    const atCursor = this.sources[this.cursor]?.key;
    const moved = fromTop ? -1 : sources.findIndex(({ key }) => key === atCursor);
    this.cursor = fromTop ? 0 : moved >= 0 ? moved : Math.max(0, Math.min(this.cursor, sources.length - 1));
    this.sources = sources;
    this.range = null;
    this.rows.show(sources, fromTop);
    this.select(this.selected.map(({ key }) => key));
  }

  selectAll(isWanted: boolean): void {
    this.range = null;
    this.select(isWanted ? this.sources.map(({ key }) => key) : []);
  }

  /** Dims some rows until work on them ends, which in a large library is not at once. */
  async whileBusy(sources: readonly Source[], work: () => unknown): Promise<void> {
    const keys = new Set(sources.map(({ key }) => key));
    this.busy.add(keys);
    this.rows.markAll();
    try {
      await work();
    } finally {
      this.busy.delete(keys);
      this.rows.markAll();
    }
  }

  resized(): void {
    this.rows.resized();
  }

  private draw(row: HTMLElement, source: Source, index: number): void {
    row.setAttr("role", "option");
    row.id = `${this.id}-${index}`;
    drawRow(row, source, this.reasonFor?.(source));
    this.listener.drawn(row, source);
    row.addEventListener("click", (event) => this.onClick(event, source, index));
    row.addEventListener("auxclick", (event) => {
      if (event.button === 1) this.listener.open(source, "page", "tab");
    });
    row.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      this.moveTo(index, false);
      this.listener.menu(this.keys.has(source.key) ? this.selected : [source], event);
    });
  }

  private onClick(event: MouseEvent, source: Source, index: number): void {
    const part = partClicked(event);
    this.moveTo(index, event.shiftKey);
    if (event.shiftKey) return;
    if (part === "star") this.listener.act("s", [source]);
    else if (part === "pdf") this.listener.open(source, "pdf", Keymap.isModEvent(event));
    else if (part === "select" || Keymap.isModifier(event, "Mod")) this.toggle(source);
    else this.listener.open(source, "page", false);
  }

  /** Says whether the key meant something. */
  private onKey(event: KeyboardEvent): boolean {
    const source = this.sources[this.cursor];
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const page = this.rows.rowsInSight;
    const steps: Record<string, number> = {
      ...{ ArrowDown: 1, PageDown: page, End: Infinity },
      ...{ ArrowUp: -1, PageUp: -page, Home: -Infinity },
    };
    const step = steps[key];
    if (!source) return false;
    if (Keymap.isModifier(event, "Mod") && key === "a") this.selectAll(true);
    else if (key === "Enter") this.listener.open(source, "page", Keymap.isModEvent(event));
    else if (event.ctrlKey || event.metaKey) return false;
    else if (key === "/" || (key === "ArrowUp" && this.cursor === 0 && !event.shiftKey)) this.listener.leave();
    else if (step !== undefined) this.moveTo(this.cursor + step, event.shiftKey);
    else if (key === " ") this.toggle(source);
    else if (key === "p") this.listener.open(source, "pdf", false);
    else if (key === "ContextMenu" || (key === "F10" && event.shiftKey)) this.showMenu(source);
    else return !event.repeat && this.listener.act(key === "Backspace" ? "Delete" : key, this.targets(source));
    return true;
  }

  private targets(atCursor: Source): Source[] {
    return this.keys.size > 0 ? this.selected : [atCursor];
  }

  private showMenu(source: Source): void {
    this.rows.reveal(this.cursor);
    const { left, bottom } = (this.rows.rowAt(this.cursor) ?? this.el).getBoundingClientRect();
    this.listener.menu(this.targets(source), { x: left, y: bottom });
  }

  private moveTo(index: number, isExtending: boolean): void {
    this.range = isExtending ? (this.range ?? { from: this.cursor, besides: this.keys }) : null;
    this.cursor = Math.max(0, Math.min(index, this.sources.length - 1));
    this.rows.reveal(this.cursor);
    if (!this.range) return this.select(this.keys);
    const { from, besides } = this.range;
    const between = this.sources.slice(Math.min(from, this.cursor), Math.max(from, this.cursor) + 1);
    this.select([...besides, ...between.map(({ key }) => key)]);
  }

  private toggle({ key }: Source): void {
    this.range = null;
    this.select(this.keys.has(key) ? [...this.keys].filter((other) => other !== key) : [...this.keys, key]);
  }

  private select(keys: Iterable<string>): void {
    this.keys = new Set(keys);
    this.el.setAttr("aria-activedescendant", this.sources.length > 0 ? `${this.id}-${this.cursor}` : null);
    this.rows.markAll();
    this.listener.selectionChanged();
  }
}
