import { stemOf } from "../../../core/text/paths";
import { type Row, markedAgainst } from "../../../core/upkeep/tidy/comparison";
import type { Group } from "../../../core/upkeep/tidy/groups";
import type { Page } from "../../../core/wiki/page";
import { sourceOf } from "../../../core/wiki/sources/source";
import { appendMarked, iconButton, textButton } from "../../ui/controls";

/** A group can be large, as when hundreds of works are titled "Editorial". */
const COLUMNS_AT_A_TIME = 20;

interface Choices {
  keep(page: Page): unknown;
  include(page: Page, isIncluded: boolean): unknown;
  open(page: Page): unknown;
  preview(el: HTMLElement, page: Page): void;
  /** More columns have been drawn, and do not show the choice yet. */
  grown(): unknown;
}

/** Shows which page is kept and which are included. */
export function showChoice(parent: HTMLElement, { pages }: Group, keeper: Page, included: ReadonlySet<Page>): void {
  for (const [index, column] of parent.findAll(".litwiki-tidy-page").entries()) {
    const page = pages[index] ?? keeper;
    column.toggleClass("is-kept", page === keeper);
    column.toggleClass("is-left-out", !included.has(page));
    const box = column.querySelector<HTMLInputElement>("input[type=checkbox]");
    if (box) box.checked = included.has(page);
  }
}

/** A column for each page and a row for each detail. A narrow screen stacks the columns. */
export function drawSideBySide(parent: HTMLElement, group: Group, rows: readonly Row[], choices: Choices): void {
  const grid = parent.createDiv("litwiki-tidy-grid");
  grid.setCssProps({ "--litwiki-rows": String(rows.length + 1) });
  const labels = grid.createDiv({ cls: "litwiki-tidy-labels", attr: { "aria-hidden": "true" } });
  for (const text of ["", ...rows.map(({ label }) => label)]) labels.createDiv({ text });

  const drawColumn = (page: Page, index: number): void => {
    const name = (group.kind === "conflict" ? null : sourceOf(page)?.key) ?? stemOf(page.path);
    const column = grid.createDiv({ cls: "litwiki-tidy-page", attr: { role: "group", "aria-label": name } });
    drawHead(column, name, page, group, choices);
    for (const row of rows) {
      const cell = column.createDiv("litwiki-tidy-cell");
      cell.toggleClass("mod-differs", row.differs);
      cell.toggleClass("mod-repeated", index > 0 && row.values.every((value) => value === row.values[0]));
      cell.createSpan({ cls: "litwiki-tidy-label", text: row.label });
      const value = cell.createSpan("litwiki-tidy-value");
      if (row.values[index]) appendMarked(value, markedAgainst(row, index));
      else value.createSpan({ cls: "litwiki-quiet", text: "none" });
    }
  };
  let shown = 0;
  const grow = (): void => {
    for (const page of group.pages.slice(shown, shown + COLUMNS_AT_A_TIME)) drawColumn(page, shown++);
    more.setText(`Show more (${group.pages.length - shown} left)`);
    if (shown === group.pages.length) more.detach();
  };
  const more = textButton(parent, "", () => (grow(), choices.grown()), "litwiki-more");
  grow();
}

function drawHead(column: HTMLElement, name: string, page: Page, { kind, pages }: Group, choices: Choices): void {
  const head = column.createDiv("litwiki-tidy-head");
  const title = head.createDiv("litwiki-tidy-name");
  choices.preview(title, page);
  title.createSpan({ text: name });
  iconButton(title, "file-text", `Open ${name}`, () => choices.open(page));
  const options = head.createDiv("litwiki-tidy-options");
  const option = (type: string, text: string, isChecked: boolean): HTMLInputElement => {
    const label = options.createEl("label", `mod-${type}`);
    const input = label.createEl("input", { type, attr: { name: `litwiki-tidy-${type}` } });
    input.checked = isChecked;
    label.appendText(text);
    return input;
  };
  // A copy goes into its original, whose name every link and every other device knows.
  if (kind === "conflict") options.createSpan({ cls: "litwiki-quiet", text: page === pages[0] ? "Stays" : "Copy" });
  else {
    option("radio", "Keep this one", page === pages[0]).addEventListener("change", () => choices.keep(page));
  }
  if (pages.length < 3) return;
  const box = option("checkbox", "Include", false);
  box.addEventListener("change", () => choices.include(page, box.checked));
}
