import { targetOf } from "../../markdown/links";
import { asText, asTexts } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { memoised } from "../../text/collections";
import { oneLine } from "../../text/lines";
import { folderOf, isInside, joinPath, nameOf, stemOf } from "../../text/paths";
import { listed } from "../../text/wording";
import { type Page, titleOf } from "../../wiki/page";
import { isInventory } from "../../wiki/roles";
import type { Wiki } from "../../wiki/wiki";

/** The values of each field, in the order in which records are listed. */
export const CHOICES = {
  kind: ["question", "task", "entity", "corpus", "item", "artifact", "watch", "candidate"],
  status: ["active", "blocked", "proposed", "done", "ingested", "superseded", "archived"],
  priority: ["p0", "p1", "p2", "p3", "p4"],
} as const;

export type Field = keyof typeof CHOICES;
export const FIELDS = Object.keys(CHOICES) as Field[];

/** Something to keep track of. A value that is not among the choices is given as it was written. */
export interface InventoryRecord extends Record<Field, string | null> {
  /** The path of its page, or for a candidate of the store its first id. */
  id: string;
  /** Null for a candidate of the store. */
  path: string | null;
  title: string;
  summary: string | null;
  nextAction: string | null;
  /** Addresses, and the targets of links. */
  links: string[];
}

const PLURALS: Record<string, string> = { entity: "entities", corpus: "corpora", watch: "watches" };

export function folderFor(kind: string): string {
  return PLURALS[kind] ?? `${kind}s`;
}

/** The choice that was meant, or else what was written. */
export function valueOf(field: Field, written: string): string {
  const plain = written.trim().toLowerCase();
  const meant = /^\d$/.test(plain) ? `p${plain}` : plain.replace(/^ingest[-_ ]/, "");
  return (
    CHOICES[field].find((choice) => choice === meant || (field === "kind" && folderFor(choice) === meant)) ?? written
  );
}

export function faultIn(field: Field, written: string): string | null {
  const choices: readonly string[] = CHOICES[field];
  if (choices.includes(valueOf(field, written))) return null;
  return `"${written}" is not a ${field} of the inventory. Use ${listed(choices, "or")}.`;
}

export function requireValue(field: Field, written: string): string {
  const fault = faultIn(field, written);
  if (fault) throw new Refusal(fault);
  return valueOf(field, written);
}

/** The name under which a page has a property, such as "Next action" for `next_action`. */
export function nameOn({ properties }: Page, name: string): string {
  return Object.keys(properties).find((each) => each.toLowerCase().replace(/[- ]/g, "_") === name) ?? name;
}

export function textOn(page: Page, name: string): string | null {
  return oneLine(asTexts(page.properties[nameOn(page, name)]).join(", ")) || null;
}

export const inventoryPages = memoised((wiki: Wiki): Record<"records" | "views", Page[]> => {
  const pages = wiki.otherPages.filter(
    (page) => isInventory(wiki, page) && !/^(_index|readme)$/i.test(stemOf(page.path)),
  );
  const isView = ({ path, properties }: Page): boolean =>
    asText(properties.type) === "inventory-view" ||
    "view" in properties ||
    isInside(path, joinPath(wiki.settings.paths.inventory, "views"));
  return { records: pages.filter((page) => !isView(page)), views: pages.filter(isView) };
});

/** A record that gives no kind has that of its folder, and one that gives no status is proposed. */
export function recordOf(page: Page): InventoryRecord {
  const given = (field: Field): string | null => {
    const written = textOn(page, field);
    return written && valueOf(field, written);
  };
  const folder = nameOf(folderOf(page.path));
  return {
    id: page.path,
    path: page.path,
    title: oneLine(titleOf(page)),
    kind: given("kind") ?? (faultIn("kind", folder) ? null : valueOf("kind", folder)),
    status: given("status") ?? "proposed",
    priority: given("priority"),
    summary: textOn(page, "summary"),
    nextAction: textOn(page, "next_action"),
    links: asTexts(page.properties[nameOn(page, "sources")]).map((link) => (isAddress(link) ? link : targetOf(link))),
  };
}

export function isAddress(link: string): boolean {
  return /^https?:\/\/\S+$/i.test(link);
}
