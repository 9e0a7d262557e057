import { arxivYear } from "../../../text/identifiers";
import type { Work } from "../../../wiki/sources/work";
import { type Fields, valueOf } from "../header";
import { plainText } from "../markup/plain";
import type { Page } from "../page";
import { type Citation, pageRange, parseCitation } from "./citation";

type Publication = Pick<Work, "entryType" | "year" | "venue" | "volume" | "issue" | "pages">;

const VENUE_FIELDS = [
  "journal",
  "venue",
  "publication",
  "publicationtitle",
  "containertitle",
  "booktitle",
  "conference",
  "publishedin",
];
const DATE_FIELDS = [
  "published",
  "publicationdate",
  "datepublished",
  "publishedat",
  "publishdate",
  "pubdate",
  "issued",
  "firstpublished",
  "dateofpublication",
  "publishedonline",
  "publishedon",
];
const MEETING =
  /\b(?:proc(?:eedings|\.)(?! of the (?:national|royal|ieee$|acm on)| natl| r\. soc)|conference|symposium|workshop|neural information processing systems|neurips|icml|iclr|cvpr|emnlp)\b/i;
const JOURNAL = /\b(?:journal|transactions|letters|reviews?|surveys|proceedings of the acm on)\b/i;
const ENTRY_TYPES =
  /^(?:article|book|inbook|incollection|inproceedings|mastersthesis|misc|online|phdthesis|techreport|unpublished)$/;

/** Where and when a work appeared. A property outranks the page's citation of itself, which outranks its address. */
export function readPublication(
  page: Page,
  lines: string[],
  titleVenue: string | null,
  arxiv: string | null,
): Publication {
  const { properties, facts, site } = page;
  const citations = lines.flatMap((line) => parseCitation(line) ?? []);
  const cited = <Key extends keyof Citation>(key: Key): Citation[Key] | null =>
    citations.find((citation) => citation[key] !== null)?.[key] ?? null;
  const named =
    stated(properties, ...VENUE_FIELDS) ??
    titleVenue ??
    cited("venue") ??
    stated(facts, ...VENUE_FIELDS) ??
    linkedVenue(page) ??
    site.venue;
  // IEEE follows the journal with "( Volume: 22, Issue: 3, March 2031)".
  const [, journal = named, namedVolume, namedIssue] =
    /^(.+?) \( ?Volume: (\d+)(?:, Issue: (\d+))?/.exec(named ?? "") ?? [];
  const venue = journal !== null && /^arxiv\b/i.test(journal) ? null : journal;
  const volume =
    stated(properties, "volume") ?? cited("volume") ?? short(stated(facts, "volume")) ?? namedVolume ?? site.volume;
  const arxivSubmission = arxiv === null ? null : arxivYear(arxiv);
  return {
    entryType: entryTypeOf(page, venue, volume) ?? (arxiv === null ? null : "misc"),
    year:
      yearIn(stated(properties, "year")) ??
      (site.isPreprintServer ? arxivSubmission : null) ??
      cited("year") ??
      yearIn(stated(facts, "year")) ??
      yearIn(stated(properties, ...DATE_FIELDS, "date")) ??
      yearIn(stated(facts, ...DATE_FIELDS, "date", "dateofconference", "datewritten", "posted")) ??
      printedYear(page, lines) ??
      site.year ??
      arxivSubmission,
    venue,
    volume,
    issue:
      stated(properties, "issue", "number") ??
      cited("issue") ??
      short(stated(facts, "issue", "number")) ??
      namedIssue ??
      site.issue,
    pages: pageRange(stated(properties, "pages")) ?? cited("pages") ?? pageRange(short(stated(facts, "pages"))),
  };
}

function stated(fields: Fields, ...names: string[]): string | null {
  return plainText(valueOf(fields, ...names)?.slice(0, 300) ?? "") || null;
}

function short(value: string | null): string | null {
  return value !== null && value.length <= 20 && /\d/.test(value) ? value : null;
}

function yearIn(text: string | null): number | null {
  return Number(/(?:^|\D)(1[5-9]\d\d|20\d\d)(?:[01]\d[0-3]\d)?(?!\d)/.exec(text ?? "")?.[1]) || null;
}

/** A date that says it is the date of publication, or that stands alone above the text, or the year of a citation. */
function printedYear({ outline, site }: Page, citations: string[]): number | null {
  const date =
    "(?:\\d\\d?(?:st|nd|rd|th)? )?(?:(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\\.?,? )(?:\\d\\d?(?:st|nd|rd|th)?,? )?(\\d{4})";
  const published = new RegExp(
    `\\b(?:published|posted)(?: online| on)?:? ${date}|^${date}\\.?$|^\\(?((?:19|20)\\d\\d)(?:-\\d\\d-\\d\\d)?\\)?$`,
    "i",
  );
  // On a publisher's page a lone number may be a count of downloads.
  const lines = outline.front.filter(({ text }) => text.length < 300 && !(site.host !== "" && /^\d+$/.test(text)));
  const dates = lines.flatMap(({ text, source }) => (site.host === "" ? source.split("\n").map(plainText) : [text]));
  const years = [
    ...dates.map((line) => published.exec(line)?.[0]),
    ...citations.map((line) => /\((?:\w+ )?\d{4}\)$/.exec(line)?.[0]),
  ];
  return (
    years.map((text) => yearIn(text ?? null)).find((year) => year !== null) ??
    yearIn(meetingOnOpenReview({ outline, site }))
  );
}

/** ScienceDirect names the journal only in the tooltip of its logo. */
function linkedVenue(page: Page): string | null {
  const tooltips = page.outline.front.map(({ source }) => /"Go to ([^"]{3,200}) on ScienceDirect"/.exec(source)?.[1]);
  return tooltips.find((venue) => venue !== undefined) ?? meetingOnOpenReview(page);
}

/** A paper that was only "submitted to" a meeting did not appear there. */
function meetingOnOpenReview({ outline, site }: Pick<Page, "outline" | "site">): string | null {
  if (site.host !== "openreview.net") return null;
  const lines = outline.front.map(
    ({ text }) =>
      /(?:^|\d{4} ?)([A-Z][A-Za-z]{2,9} 20\d\d\b.{0,60}?) (?:poster|oral|spotlight)/i.exec(text.slice(0, 200))?.[1],
  );
  return lines.find((line) => line !== undefined) ?? null;
}

function entryTypeOf({ properties, facts, site }: Page, venue: string | null, volume: string | null): string | null {
  const typed = [valueOf(properties, "entrytype", "itemtype", "type"), valueOf(facts, "entrytype")].find((type) =>
    ENTRY_TYPES.test(type ?? ""),
  );
  if (typed) return typed;
  if (venue !== null && MEETING.test(venue)) return "inproceedings";
  if (site.entryType !== null && (site.entryType !== "misc" || volume === null)) return site.entryType;
  const isJournal = properties.has("journal") || facts.has("journal") || JOURNAL.test(venue ?? "");
  return isJournal || (venue !== null && volume !== null) ? "article" : null;
}
