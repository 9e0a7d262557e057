import { memoised } from "../../text/collections";
import type { Source } from "../../wiki/sources/source";
import type { Work } from "../../wiki/sources/work";

/** What a writer is given: only what may leave the wiki. */
export interface Citable {
  key: string;
  work: Work;
  /** BibTeX fields that `work` has no place for, by lower-case name, as TeX. */
  fields: Record<string, string>;
}

/** Notes, places on the owner's disk, filing and reading state, as the common reference managers name them. */
const PRIVATE_FIELD = new RegExp(
  `^(?:${[
    "(?:lightkone|litwiki|bdsk|mendeley|zotero|paperpile|citeulike|ris|pubmed)-.*",
    "annote|annotations?|notes|(?:my|private|personal|research)[-_]?notes?|comments?|comment-.*|review",
    "files?|pdf|local-?(?:url|file)|attachments?|path",
    "owner|groups|folders?|collections?|projects?|starred|trashed|__markedentry",
    "read|readstatus|opened|rating|ranking|priority|relevance|printed|qualityassured",
    "timestamp|added|added-at|posted-at|date-?(?:added|modified|read)|creationdate|modificationdate",
  ].join("|")})$`,
);

export const citableOf = memoised(({ key, work, record }: Source): Citable => ({
  key,
  work,
  fields: publicFields(record.bibtex),
}));

export function isPrivateField(name: string): boolean {
  return PRIVATE_FIELD.test(name.toLowerCase());
}

export function publicFields(fields: Record<string, string>): Record<string, string> {
  const named = Object.entries(fields).map(([name, value]) => [name.toLowerCase(), value.trim()] as const);
  return Object.fromEntries(named.filter(([name, value]) => value !== "" && !isPrivateField(name)));
}

/** "Ida, Jr." is stored as one given name; most formats want the suffix apart. */
export function givenAndSuffix(stored: string): { given: string; suffix: string } {
  const [, given = stored, suffix = ""] = /^(.*), *([JS]n?r\.?|[IVX]+|\d+(?:nd|rd|th))$/.exec(stored) ?? [];
  return { given, suffix };
}

/** The year, month and day that are known. A date from another year than the work's is stale, and is passed over. */
export function dateParts({ year, date }: Work): number[] {
  const [inYear, month, day] = (date ?? "").split("-").map(Number);
  if (!inYear || (year !== null && year !== inYear)) return year === null ? [] : [year];
  if (!month || month > 12) return [inYear];
  return day && day <= 31 ? [inYear, month, day] : [inYear, month];
}

export function isoDate(work: Work): string {
  return dateParts(work)
    .map((part, index) => String(part).padStart(index === 0 ? 4 : 2, "0"))
    .join("-");
}

/** On one line, without the control characters that TeX and line-based formats stop at. */
export function flattened(text: string): string {
  return text
    .replace(/[^\S ]|\p{Cc}/gu, " ")
    .replace(/ {2,}/g, " ")
    .trim();
}
