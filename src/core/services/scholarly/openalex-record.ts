import { parseIssued } from "../../formats/records/dates";
import { type JsonObject, isObject, listOf, lookUp, textOf } from "../../formats/records/json";
import { pagesOf } from "../../formats/records/values";
import { parseArxiv } from "../../text/identifiers";
import { type Work, emptyWork } from "../../wiki/sources/work";
import { candidateOf, doiFrom, peopleFrom, versionOf } from "../asking/candidates";
import { abstractFrom, lineFrom } from "../asking/markup";
import { at, objectsOf } from "../asking/replies";
import type { Candidate, Signals } from "../service";

/** Its keywords are left out, being a classifier's guesses, and its references, being bare ids. */
export const FIELDS = (
  "id doi ids title type publication_year publication_date authorships biblio is_retracted " +
  "primary_location best_oa_location locations abstract_inverted_index cited_by_count"
).split(" ");

const TYPES: Record<string, string> = {
  article: "article",
  review: "article",
  letter: "article",
  editorial: "article",
  erratum: "article",
  retraction: "article",
  "conference-paper": "inproceedings",
  book: "book",
  "book-chapter": "incollection",
  dissertation: "phdthesis",
  report: "techreport",
  dataset: "dataset",
  software: "software",
};
const MOST_AUTHORS = 100;

/** Null when the record has no id. */
export function openalexCandidate(record: JsonObject): Candidate | null {
  const openalex = /(?:^|\/)(W\d+)$/.exec(textOf(record.id) ?? "")?.[1];
  if (openalex === undefined) return null;
  const { biblio, primary_location: primary } = record;
  const authorships = objectsOf(record.authorships);
  const locations = objectsOf([record.best_oa_location, primary, ...listOf(record.locations)]);
  const pages = [at(biblio, "first_page"), at(biblio, "last_page")].map(lineFrom).filter(Boolean);
  // It only looks like an address: a "#" in it is part of the DOI.
  const doi = doiFrom(textOf(record.doi ?? at(record, "ids", "doi"))?.replace("https://doi.org/", ""));
  const landings = locations.map(({ landing_page_url: page }) => textOf(page) ?? "");
  const isInProceedings = at(primary, "raw_type") === "proceedings-article";
  const work: Work = {
    ...emptyWork(),
    ...issuedOf(record),
    entryType: isInProceedings ? "inproceedings" : (lookUp(TYPES, textOf(record.type)) ?? "misc"),
    title: lineFrom(record.title ?? record.display_name),
    // The name as printed, since the profile that it was matched to may be someone else's.
    authors: peopleFrom(authorships.map((one) => textOf(one.raw_author_name) ?? at(one, "author", "display_name"))),
    etAl: authorships.length === MOST_AUTHORS || record.is_authors_truncated === true,
    venue: venueOf(primary),
    volume: lineFrom(at(biblio, "volume")),
    issue: lineFrom(at(biblio, "issue")),
    pages: pagesOf(pages.join("-")),
    doi,
    arxiv: landings.map((page) => parseArxiv(page)?.id).find(Boolean) ?? null,
    pmid: /(?:^|\/)(\d+)\/?$/.exec(textOf(at(record, "ids", "pmid")) ?? "")?.[1] ?? null,
    url: doi === null ? (textOf(at(primary, "landing_page_url")) ?? null) : null,
    abstract: abstractFrom(uninverted(record.abstract_inverted_index).replace(/^Abstract:? (?=\p{Lu})/u, "")),
  };
  const open = locations.filter((location) => location.is_oa !== false);
  return candidateOf("openalex", work, {
    openalex,
    openCopies: open.map(({ pdf_url: url, version }) => ({ url, version: versionOf(version) })),
    retracted: record.is_retracted === true,
  });
}

export function withSignals(record: JsonObject): Candidate | null {
  const candidate = openalexCandidate(record);
  const [first = [], ...others] = objectsOf(record.authorships).map(({ institutions }) =>
    objectsOf(institutions).flatMap(({ type, display_name: name }) => (type === "company" && lineFrom(name)) || []),
  );
  const signals: Signals = {
    kind: textOf(record.type) ?? null,
    outlet: textOf(at(record, "primary_location", "source", "type")) ?? null,
    cited: typeof record.cited_by_count === "number" ? record.cited_by_count : null,
    company: first.find((name) => others.every((names) => names.includes(name))) ?? null,
  };
  return candidate && { ...candidate, signals };
}

/** 1 January stands for a day that is not known. */
function issuedOf({ publication_date: date, publication_year: year }: JsonObject): Pick<Work, "year" | "date"> {
  const issued = parseIssued(textOf(date)?.replace(/-01-01$/, "") ?? "");
  return issued.year === null ? parseIssued(textOf(year) ?? "") : issued;
}

/** A repository is named with its owner: "bioRxiv (Cold Spring Harbor Laboratory)". */
function venueOf(location: unknown): string | null {
  const name = lineFrom(at(location, "source", "display_name") ?? at(location, "raw_source_name"));
  return at(location, "source", "type") === "repository" ? (name?.replace(/ \([^()]*\)$/, "") ?? null) : name;
}

/** A Map, since "constructor" is a word and a position may be any number. */
function uninverted(index: unknown): string {
  const words = new Map<number, string>();
  for (const [word, places] of Object.entries(isObject(index) ? index : {}))
    for (const place of listOf(places)) if (typeof place === "number") words.set(place, word);
  return [...words]
    .sort(([first], [second]) => first - second)
    .map(([, word]) => word)
    .join(" ");
}
