import type { BlockContent } from "../../markdown/block-edits";
import { inertLine } from "../../markdown/inert";
import { wikilink } from "../../markdown/links";
import { table } from "../../markdown/rows";
import { asMap, asText, asTexts } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { fold } from "../../text/fold";
import { stemOf } from "../../text/paths";
import { type Page, titleOf } from "../../wiki/page";
import type { Wiki } from "../../wiki/wiki";
import { type InventoryFilter, listInventory } from "./list";
import { type Field, type InventoryRecord, inventoryPages } from "./record";

const MOST_ROWS = 300;
const HEAD = ["Record", "Kind", "Status", "Priority", "Next action", "Summary"];

/** Other tools nest a view's filters, which Obsidian cannot edit. Both forms are read, and the flat one wins. */
export function filterOf({ properties }: Page): InventoryFilter {
  const values = (field: Field): string[] =>
    asTexts(properties[field] ?? asMap(properties.filters)[field]).flatMap((text) => text.split(/\s*[,|]\s*/));
  const view = asText(properties.view);
  const kind = view === "items" && values("kind").length === 0 ? ["item"] : values("kind");
  const all = asText(properties.closed) === "true";
  return { kind, status: values("status"), priority: values("priority"), actions: view === "actions", all };
}

export function viewNamed(wiki: Wiki, name: string): Page | undefined {
  const isNamed = (page: Page): boolean =>
    [page.path, stemOf(page.path), titleOf(page)].some((each) => fold(each) === fold(name));
  return inventoryPages(wiki).views.find(isNamed);
}

/** A view that another tool wrote keeps its own table until it is saved here. */
export function viewBlocks(wiki: Wiki): Map<string, BlockContent> {
  const ours = inventoryPages(wiki).views.filter(({ properties }) => asText(properties.type) === "inventory-view");
  return new Map(ours.map((page) => [page.path, { name: "", rows: rowsOf(wiki, page), isGenerated }]));
}

/** Words typed into a cell look like any others, so only a checksum can vouch for a record's row. */
function isGenerated(row: string, checksum: string): boolean {
  return checksum === "missing" && row.trim().startsWith("|");
}

function rowsOf(wiki: Wiki, page: Page): string[] {
  const cells = ({ path, title, kind, status, priority, nextAction, summary }: InventoryRecord): string[] => [
    path === null ? inertLine(title) : wikilink(page.path, path, title),
    ...[kind, status, priority, nextAction, summary].map((text) => inertLine(text ?? "")),
  ];
  try {
    const records = listInventory(wiki, filterOf(page));
    if (records.length === 0) return ["No record fits this view."];
    const rest = records.length > MOST_ROWS ? ["", `And ${records.length - MOST_ROWS} more.`] : [];
    return [...table(HEAD, records.slice(0, MOST_ROWS).map(cells)), ...rest];
  } catch (error) {
    // An unreadable store of candidates must not stop every regeneration.
    if (error instanceof Refusal) return [inertLine(error.message)];
    throw error;
  }
}
