import { slugify } from "../../markdown/names";
import { asMap, asText } from "../../markdown/yaml/read";
import type { FileEntry } from "../../ports";
import { memoised } from "../../text/collections";
import { isInside, stemOf } from "../../text/paths";
import type { Page } from "../page";
import { SETTINGS_FILE, type Settings } from "../settings/settings";
import { sourceOf } from "../sources/source";
import { givenKey } from "./details";
import { evidenceOf } from "./evidence";

export const READ_ONLY = "it is read-only";

/**
 * The pages as an adopted folder reads them. Other tools go on making and rewriting notes there, so one that lies among
 * the sources and is plainly a paper's is read as if it had been adopted. So are those that could not be edited, whose
 * keys the settings page holds. A read-only page is read, and is left alone like any other that has a problem.
 */
export function withPlacedSources(
  pages: ReadonlyMap<string, Page>,
  files: ReadonlyMap<string, FileEntry>,
  settings: Settings,
): ReadonlyMap<string, Page> {
  if (settings.adopted === null) return pages;
  const listed = asMap(pages.get(SETTINGS_FILE)?.record.adopted_notes);
  const keyOf = (page: Page): string | null => {
    const source = sourceOf(page);
    if (source?.isAdopted) return null;
    if (asText(listed[page.path]) !== null) return asText(listed[page.path]);
    if (source) return asText(page.properties.type) === "source" ? null : source.key;
    if (!isInside(page.path, settings.paths.sources)) return null;
    const isPlain = ["keyed", "described"].includes(evidenceOf(page).verdict);
    return isPlain ? (givenKey(page) ?? keyFromName(page.path) ?? slugify(stemOf(page.path))) : null;
  };
  return new Map(
    [...pages].map(([path, page]) => {
      const key = keyOf(page);
      const placed = key === null ? page : asAdopted(page, key);
      return [path, files.get(path)?.isReadOnly && !page.problem ? asReadOnly(placed) : placed];
    }),
  );
}

/** A file name serves as a key when it could be typed in a citation. */
export function keyFromName(path: string): string | null {
  return /^[\p{L}\p{N}][\p{L}\p{N}\p{M}_.+-]*$/u.exec(stemOf(path))?.[0] ?? null;
}

// What is derived from a page is remembered with the object, so each page is given the same one every time.
const adopted = new WeakMap<Page, Page>();

function asAdopted(page: Page, citekey: string): Page {
  const known = adopted.get(page);
  if (known?.record.citekey === citekey) return known;
  const placed = { ...page, record: { ...page.record, citekey, adopted: "by place" } };
  adopted.set(page, placed);
  return placed;
}

const asReadOnly = memoised((page: Page): Page => ({
  ...page,
  problem: { part: "file", line: 1, message: READ_ONLY },
}));
