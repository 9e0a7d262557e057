import { isBareFamily, isDegree, isOrganisationName, parsePerson, splitNames } from "../../../wiki/sources/people";
import type { Person } from "../../../wiki/sources/work";
import { valueOf, valuesOf } from "../header";
import { roleOf } from "../headings";
import { plainText } from "../markup/plain";
import { letters, type Page } from "../page";
import { bylineNames, LONGEST_BYLINE, namesAfterTitle } from "./byline";
import { isName, isUnusualName, withoutMarks } from "./names";

const MOST_AUTHORS = 6000;
/** The Clipper keeps no more than this many authors. */
const CLIPPER_LIMIT = 10;

export function readAuthors(page: Page): Person[] {
  const listed = listedNames(page);
  const printed = printedNames(page);
  const continuesList =
    listed.length === CLIPPER_LIMIT &&
    printed.length > listed.length &&
    letters(printed[0] ?? "") === letters(listed[0] ?? "");
  const names = listed.length === 0 || continuesList ? printed : listed;
  return [...new Set(names.length > 0 ? names : creditedNames(page))].map(parsePerson);
}

/** The names in the header, where the Clipper may have put anything that the page marked as being about its authors. */
function listedNames({ properties, site, warn }: Page): string[] {
  const isSite = (piece: string): boolean =>
    site.isScholarly && !piece.includes(" ") && site.host.includes(piece.toLowerCase());
  const pieces = listedPieces(
    valuesOf(properties, "authors", "author", "creators", "creator"),
    properties.has("citationauthor"),
  ).filter((piece) => !isSite(piece));
  const names = pieces.filter(isName);
  // In an abstract that was split at its commas, "Monte Carlo" is not an author.
  const isProse = pieces.some((piece) => piece.split(" ").length >= 12) && names.length < pieces.length / 2;
  const isTidy = pieces.length <= 2 || names.length >= pieces.length / 2;
  const kept = isProse
    ? []
    : pieces.filter((piece) => isName(piece) || (isTidy && isUnusualName(piece, pieces.length === 1)));
  if (kept.length > 0 && kept.length < pieces.length)
    warn("The author list held other text, which was left out; some authors may be missing.");
  return kept;
}

/** A citation tag holds one name, even when it is the only one. */
function listedPieces(written: string[], areTags: boolean): string[] {
  const entries = written
    .slice(0, MOST_AUTHORS)
    .map((entry) =>
      withoutMarks(plainText(entry.slice(0, LONGEST_BYLINE).replace(/^\[\[([^[\]|]*)\]\]$/, "$1"))).trim(),
    );
  // The Clipper splits "Vale, Ida" at its comma.
  const isPaired =
    entries.length % 2 === 0 &&
    entries.every(
      (entry, index) => /^[^,;]*\p{Lu}[^,;]*$/u.test(entry.slice(0, 60)) && (index % 2 === 1 || isBareFamily(entry)),
    );
  if (isPaired) return entries.flatMap((entry, index) => (index % 2 === 0 ? [`${entry}, ${entries[index + 1]}`] : []));
  const isOneName = (entry: string): boolean =>
    (areTags || entries.length > 1) && /^[^,;&]+, [^,;&]+$/.test(entry) && !entry.includes(" and ");
  return entries
    .flatMap((entry) => (isOneName(entry) ? [entry] : splitNames(entry)))
    .filter((piece) => !isDegree(piece) && !/^(?:[JS]r\.?|I{2,3}|.)$/.test(piece));
}

function printedNames(page: Page): string[] {
  const labelled = valueOf(page.facts, "authors", "author", "by");
  const names = splitNames(withoutMarks(labelled?.slice(0, LONGEST_BYLINE) ?? ""));
  const stated = names.filter((name) => isName(name) || (names.length === 1 && isOrganisationName(name)));
  if (stated.length > 0) return stated;
  const byline = bylineNames(page);
  return byline.length > 0 ? byline : namesAfterTitle(page);
}

/** Elsevier's pages reach the Clipper without a byline, but their contribution statement names every author in order. */
function creditedNames({ outline: { blocks }, warn }: Page): string[] {
  const heading = blocks.findIndex(
    ({ kind, text }) => kind === "heading" && text.startsWith("CRediT") && roleOf(text) === "apparatus",
  );
  const statement = heading === -1 ? "" : (blocks[heading + 1]?.source ?? "");
  const names = Array.from(statement.matchAll(/\*\*([^*:]{3,60})(?::\*\*|\*\*:)/g), ([, name = ""]) =>
    plainText(name),
  ).filter(isName);
  if (names.length > 0) warn("The clip has no byline, so the authors were taken from its contribution statement.");
  return names;
}
