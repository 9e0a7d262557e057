import { fold, foldedWords } from "../../text/fold";
import { oneLine } from "../../text/lines";
import type { Work } from "../../wiki/sources/work";

const UNITS = "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth";
const ORDINAL = `\\d+(?:st|nd|rd|th)|(?:(?:twen|thir|for|fif|six)ty[- ])?(?:${UNITS})|tenth|eleventh|twelfth|\\w+teenth|\\w+tieth`;
const EDITION = new RegExp(`\\b(?:${ORDINAL})\\b(?![- ]century)|\\b(?:19|20)\\d\\d\\b|['’]\\d\\d\\b`, "gi");
/** In the name of anything else, as in "First Break" or "Third World Quarterly", an ordinal is part of the name. */
const MEETING = /\b(?:proc|conf|symp|workshop|meeting|congress|colloqui|annual)|\b(?:19|20)\d\d\b|['’]\d\d\b/i;

/** Null also for a book whose publisher only stands in for a venue. */
export function venueOf({ venue, publisher, entryType }: Work): string | null {
  return venue === publisher && entryType !== "article" ? null : venue;
}

/** The name without what changes from one meeting to the next, so that a series has one page. */
export function seriesName(venue: string): string {
  if (/^arxiv\b/i.test(venue)) return "arXiv";
  if (!MEETING.test(venue)) return oneLine(venue);
  const series = oneLine(venue.replace(EDITION, " "))
    .replace(/[\s,-]+(?=[),:])/g, "")
    .replace(/\( /g, "(")
    .replace(/ ?\(\)/g, "")
    .replace(/^[\s,:.-]+|[\s,:-]+$/g, "");
  return series || oneLine(venue);
}

export function venueId(venue: string): string {
  const words = foldedWords(seriesName(venue)).filter((word, index) => word !== "and" && (index > 0 || word !== "the"));
  return words.join("") || fold(venue);
}
