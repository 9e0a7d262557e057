const SPARE_ROWS = 6;
/** Until a row has been measured. */
const LIKELY_HEIGHT = 52;

/** A scrolling list of rows of one height. Only those in or near sight exist. */
export class VirtualList<Item> {
  private readonly canvasEl: HTMLElement;
  private readonly rows = new Map<number, HTMLElement>();
  private items: readonly Item[] = [];
  private rowHeight = LIKELY_HEIGHT;
  private isMeasured = false;
  /** A hidden element forgets how far it was scrolled. */
  private scrolled = 0;

  /** `draw` fills a row once. `mark` gives it the state that can change while it stays in sight. */
  constructor(
    private readonly el: HTMLElement,
    private readonly draw: (row: HTMLElement, item: Item, index: number) => void,
    private readonly mark: (row: HTMLElement, item: Item, index: number) => void,
  ) {
    this.canvasEl = el.createDiv({ cls: "litwiki-library-rows", attr: { role: "presentation" } });
    el.addEventListener("scroll", () => {
      if (el.clientHeight > 0) this.scrolled = el.scrollTop;
      this.fill();
    });
  }

  get rowsInSight(): number {
    return Math.max(1, Math.floor(this.el.clientHeight / this.rowHeight));
  }

  /** A list that starts from the top follows a key press, so it gets just the rows in sight and is not laid out here. */
  show(items: readonly Item[], fromTop: boolean): void {
    const { rowsInSight } = this;
    if (fromTop) this.scrolled = this.el.scrollTop = 0;
    this.items = items;
    this.rows.clear();
    this.canvasEl.empty();
    this.canvasEl.setCssProps({ "--litwiki-count": String(items.length) });
    if (fromTop && this.isMeasured) this.showRows(0, rowsInSight + 1);
    else this.scrollTo(this.scrolled);
  }

  resized(): void {
    this.scrollTo(this.el.scrollTop || this.scrolled);
  }

  reveal(index: number): void {
    const top = index * this.rowHeight;
    this.scrollTo(Math.min(top, Math.max(this.el.scrollTop, top + this.rowHeight - this.el.clientHeight)));
  }

  rowAt(index: number): HTMLElement | undefined {
    return this.rows.get(index);
  }

  markAll(): void {
    for (const [index, row] of this.rows) this.mark(row, this.items[index] as Item, index);
  }

  private fill(): void {
    const first = Math.max(0, Math.floor(this.el.scrollTop / this.rowHeight) - SPARE_ROWS);
    const last = this.showRows(first, first + this.rowsInSight + 2 * SPARE_ROWS);
    const measured = last?.getBoundingClientRect().height ?? 0;
    this.isMeasured ||= measured > 0;
    if (measured === 0 || Math.abs(measured - this.rowHeight) < 0.1) return;
    this.rowHeight = measured;
    this.fill();
  }

  /** Gives the last. Rows that stay in sight are kept, since a click is lost when its row is replaced under the pointer. */
  private showRows(first: number, end: number): HTMLElement | undefined {
    for (const [index, row] of this.rows) {
      if (index >= first && index < end) continue;
      row.detach();
      this.rows.delete(index);
    }
    let previous: HTMLElement | undefined;
    for (const [offset, item] of this.items.slice(first, end).entries()) {
      const row = this.rows.get(first + offset) ?? this.addRow(item, first + offset, previous);
      this.mark(row, item, first + offset);
      previous = row;
    }
    return previous;
  }

  private addRow(item: Item, index: number, previous: HTMLElement | undefined): HTMLElement {
    const row = createDiv({
      cls: "litwiki-library-row",
      attr: { "aria-posinset": index + 1, "aria-setsize": this.items.length },
    });
    row.setCssProps({ "--litwiki-index": String(index) });
    this.draw(row, item, index);
    if (previous) previous.after(row);
    else this.canvasEl.prepend(row);
    this.rows.set(index, row);
    return row;
  }

  private scrollTo(top: number): void {
    this.scrolled = this.el.scrollTop = top;
    this.fill();
  }
}
