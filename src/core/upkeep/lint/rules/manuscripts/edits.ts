import { linkTarget } from "../../../../markdown/links";
import { type Range, type Splice, applySplices } from "../../../../markdown/splice";
import { Refusal } from "../../../../refusal";
import { memoised } from "../../../../text/collections";
import type { Source } from "../../../../wiki/sources/source";
import type { Wiki } from "../../../../wiki/wiki";
import { citedKey } from "../../../../writing/citing/citations";
import type { Citation, Manuscript } from "../../../../writing/manuscript/manuscript";
import type { PageFault } from "../../../../writing/manuscript/pages";
import type { Fix, Repair } from "../../rule";

/** What the fixes of one operation have changed so far in each file, by offsets in the text that was checked. */
const madeBy = memoised<Repair, Map<string, Splice[]>>(() => new Map());

/** It changes the user's own writing, so it always waits to be chosen. */
export function editing(label: string, { files }: Manuscript, path: string, splices: readonly Splice[]): Fix {
  return {
    label,
    needsChoice: true,
    async apply(repair) {
      const [checked, earlier] = [files.get(path) ?? "", madeBy(repair).get(path) ?? []];
      const overlaps = splices.some((a) => earlier.some((b) => a.from < b.to && b.from < a.to));
      if (overlaps || (await repair.draft.text(path)) !== applySplices(checked, earlier))
        throw new Refusal(`Another fix has changed ${path}. Check it again, and then choose this one.`);
      await repair.draft.edit(path, () => applySplices(checked, [...earlier, ...splices]));
      madeBy(repair).set(path, [...earlier, ...splices]);
    },
  };
}

/** Puts another work's key in a citation. There is no fix where the key cannot simply be swapped. */
export function citingInstead(
  wiki: Wiki,
  manuscript: Manuscript,
  citation: Citation,
  source: Source,
  also: readonly Splice[] = [],
): Fix[] {
  const { path, from, to, key, syntax } = citation;
  const offset = manuscript.files.get(path)?.slice(from, to).indexOf(key) ?? -1;
  const insert = syntax === "wikilink" ? linkTo(wiki, source, path) : citedKey(wiki, source);
  if (syntax === "author-year" || syntax === "number" || offset < 0 || insert === key) return [];
  const splice = { from: from + offset, to: from + offset + key.length, insert };
  return [editing(`Cite ${source.key}`, manuscript, path, [splice, ...also])];
}

/** A locator as it is written, with one page or one range: what leads, "p" or "pp", what follows that, and the end. */
const WRITTEN = /^(\D*?)(?:\b(pp?)\b(\D*))?\d+(?:\s*[-–—]+\s*\d+)?(\D*)$/;

/** Other pages in the writer's own form. Null for a list of pages. */
export function repaging(
  { files, format }: Manuscript,
  path: string,
  { from, to }: Range,
  { first, last }: PageFault,
): Splice | null {
  const written = WRITTEN.exec(files.get(path)?.slice(from, to) ?? "");
  const [, lead = "", word, gap = "", tail = ""] = written ?? [];
  const pages = first === last ? first : `${first}${format === "latex" ? "--" : "–"}${last}`;
  return written && { from, to, insert: `${lead}${word ? (first === last ? "p" : "pp") : ""}${gap}${pages}${tail}` };
}

/** Takes a locator out, with its comma, or with brackets that hold nothing else. */
export function unpaging({ files }: Manuscript, path: string, { from, to }: Range): Splice {
  const text = files.get(path) ?? "";
  const before = text.slice(Math.max(0, from - 12), from);
  // Of two notes in LaTeX the second must stay, or the first would take its place.
  const enclosing = /^[\])}]/.test(text.charAt(to)) && !before.endsWith("][") ? /,? ?[[({]$/.exec(before) : null;
  const lead = (enclosing ?? /[,:]?\s*$/.exec(before))?.[0].length ?? 0;
  return { from: from - lead, to: to + (enclosing ? 1 : 0), insert: "" };
}

function linkTo({ links }: Wiki, source: Source, fromPage: string): string {
  const isEnough = links.candidates(source.key, fromPage).join() === source.path;
  return isEnough ? source.key : linkTarget(fromPage, source.path);
}
