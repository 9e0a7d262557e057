import type { Gradual } from "../../task";
import type { Bibliography } from "../bibliography";
import { isObject, listOf } from "../records/json";
import { fileEntry, warn } from "../records/values";
import { entryOf } from "./entry";
import { type Item, itemsFrom } from "./items";

/** Pandoc and citeproc wrap the list in an object. */
const WRAPPERS = ["items", "references"];
const CSL_NAMES = ["issued", "container-title", "citation-key", "DOI", "ISBN", "PMID", "accessed", "URL"];
const CSL_TYPE =
  /^(?:article|book|chapter|paper-|thesis|report|webpage|post|manuscript|dataset|software|document|entry)/;

function isCslItem(value: unknown): boolean {
  if (!isObject(value) || "itemType" in value) return false;
  const hasNames = listOf(value.author).some((name) => isObject(name) && ("family" in name || "literal" in name));
  const hasType = typeof value.type === "string" && CSL_TYPE.test(value.type) && "title" in value;
  return hasNames || (hasType && !("authors" in value)) || ("type" in value && CSL_NAMES.some((name) => name in value));
}

/**
 * Reads the CSL-JSON that starts at an offset: a list, a wrapped list, one item, or one item to a line. `whole` is its
 * parsed value, or undefined when it is broken. Null when no item of CSL is there.
 */
export function* readCsl(text: string, offset: number, whole: unknown): Gradual<Bibliography | null> {
  if (Array.isArray(whole) && whole.length === 0) return { entries: [], lost: [] };
  const items = itemsOf(text, offset, whole);
  if (!items.some(({ value }) => isCslItem(value))) return null;
  const bibliography: Bibliography = { entries: [], lost: [] };
  for (const [index, { line, text: written, value, repaired }] of items.entries()) {
    yield [index, items.length];
    if (!isObject(value)) {
      const id = /"id"\s*:\s*"?([^",\n]{1,200})/.exec(written)?.[1] ?? null;
      const message = "The record is not valid JSON. Look for a missing comma, quotation mark or brace.";
      bibliography.lost.push({ id, line, message });
      continue;
    }
    const entry = entryOf(value, line);
    if (repaired) warn(entry, "A stray comma or line break in the record was passed over.");
    fileEntry(bibliography, entry);
  }
  return bibliography;
}

function itemsOf(text: string, offset: number, whole: unknown): Item[] {
  const isSound = whole !== undefined;
  if (text[offset] === "[" || isCslItem(whole)) return itemsFrom(text, offset, isSound);
  const wrapper = new RegExp(`"(${WRAPPERS.join("|")})"\\s*:\\s*\\[`).exec(text);
  if (!wrapper) return itemsFrom(text, offset, isSound);
  const items = itemsFrom(text, wrapper.index, isSound);
  return isObject(whole) ? items.slice(0, listOf(whole[wrapper[1] ?? ""]).length) : items;
}
