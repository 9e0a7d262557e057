import { catalogueOf } from "../../compile/catalogue";
import { filingOf } from "../../papers/library/filing";
import { quickHash } from "../../text/hash";
import { plainText } from "../../wiki/page";
import { readExtracts } from "../../wiki/sources/extracts";
import { type Source, byYear } from "../../wiki/sources/source";
import { setAsideOf } from "../../wiki/standing/evidence";
import { retractedWord } from "../../wiki/standing/notices";
import type { Wiki } from "../../wiki/wiki";

/** Nobody reads a longer page, and each of these papers is opened. */
export const MOST_PAPERS = 150;

/** Of too many, those that the user has worked on or that the wiki cites most, and then the newest. */
export function chosenOf(wiki: Wiki, selected: readonly Source[]): Source[] {
  if (selected.length <= MOST_PAPERS) return [...selected];
  const { cites } = catalogueOf(wiki).inbound;
  const ranked = selected.map((source) => {
    const [{ isStarred, grade }, { extracts, gist }] = [filingOf(source), source.page];
    const marks = [extracts.length > 0, isStarred, grade === "full" || grade === "parts", gist !== ""];
    return { source, merit: 10 * marks.filter(Boolean).length + Math.min(cites.get(source)?.length ?? 0, 9) };
  });
  ranked.sort((a, b) => b.merit - a.merit || byYear(a.source, b.source));
  return ranked.slice(0, MOST_PAPERS).map(({ source }) => source);
}

/** What each part of a print stands for. */
export const PRINTED = ["details", "gist or abstract", "extracts", "relations", "standing"];

/** `extracts` is the `extractsPrint` of its page. Links are left out, since moving a page rewrites them. */
export function printOf(wiki: Wiki, source: Source, extracts: string): string {
  const { label, work, page } = source;
  const related = (["extends", "contradicts", "supersedes"] as const).map((relation) =>
    wiki.related(source, relation).map((other) => other.label),
  );
  const standing = [retractedWord(source), setAsideOf(source)?.reason];
  const parts = [[label, work.title], [plainText(page.gist), page.abstract], extracts, related, standing];
  return parts.map((part) => quickHash(JSON.stringify(part)).slice(-4)).join(".");
}

export function extractsPrint(text: string): string {
  const said = readExtracts(text).map(({ id, locator, quotations, labelled }) => {
    return [id, locator, quotations.map((each) => each.text), labelled.Restated, labelled.Caveat, labelled.Unanchored];
  });
  return said.length === 0 ? "" : quickHash(JSON.stringify(said));
}
