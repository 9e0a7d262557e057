import { oneLine } from "../../text/lines";
import type { RawEntry } from "./macros";
import { standardType } from "./types";

/** These tell one work from another, or are the user's own, so a chapter does not take them from its book. */
const NOT_INHERITED =
  /^(?:ids|key|label|doi|url|urldate|ee|biburl|eprint\w*|archiveprefix|arxiv\w*|pmid|pmcid|abstract|keywords?|mendeley-.*|file|pdf|local-url|bdsk-.*|annot\w+|note|comment|groups|collections|timestamp|date-\w+|short(?:title|hand)|sort\w+|indextitle|options|related\w*|pages|pagetotal)$/;
const DEEPEST = 16;

/** Fills each entry's gaps from its `xdata` and `crossref` parents, wherever they stand. Gives back the parents. */
export function inherit(entries: RawEntry[]): Set<RawEntry> {
  const byKey = new Map<string, RawEntry>();
  for (const entry of entries.toReversed()) if (entry.key !== null) byKey.set(entry.key.toLowerCase(), entry);
  const parents = new Set<RawEntry>();
  const visited = new Set<RawEntry>();

  function resolve(child: RawEntry, depth: number): void {
    if (visited.has(child) || depth > DEEPEST) return;
    visited.add(child);
    for (const link of ["xdata", "crossref"]) {
      const written = child.values.get(link);
      if (written === undefined) continue;
      child.values.delete(link);
      for (const key of new Set(written.split(",").map(oneLine))) {
        const parent = byKey.get(key.toLowerCase());
        if (parent && parent !== child) {
          parents.add(parent);
          resolve(parent, depth + 1);
          fill(child, link === "xdata" ? parent.values : bequest(parent, child));
        } else if (key !== "") {
          child.values.set(link, written);
          child.warnings.push(`Line ${child.lines.get(link) ?? child.line}: the ${link} "${key}" is not in this file.`);
        }
      }
    }
  }

  for (const entry of entries) resolve(entry, 0);
  return parents;
}

function fill({ values }: RawEntry, inherited: Map<string, string>): void {
  const isDated = values.has("year") || values.has("date");
  for (const [name, value] of inherited) {
    const isLeftOut = ["crossref", "xdata", "ids"].includes(name) || (isDated && (name === "year" || name === "date"));
    if (!isLeftOut && !values.has(name)) values.set(name, value);
  }
}

/** The title of the whole becomes the part's book or journal. A part with no title is known by the whole's. */
function bequest(parent: RawEntry, child: RawEntry): Map<string, string> {
  const values = new Map([...parent.values].filter(([name]) => !NOT_INHERITED.test(name)));
  if (!child.values.has("title")) return values;
  const type = standardType(child.type);
  const whole =
    type === "article" ? "journal" : /^(?:mv)?(?:book|collection|proceedings)$/.test(type) ? "main" : "book";
  const hasWhole = values.has(`${whole}title`) || values.has(whole) || child.values.has(whole);
  for (const name of ["title", "subtitle", "titleaddon"]) {
    const value = values.get(name);
    values.delete(name);
    if (value !== undefined && !hasWhole) values.set(whole + name, value);
  }
  return values;
}
