import { unique } from "../../text/collections";
import { normaliseDoi, normaliseUrl, parseArxiv } from "../../text/identifiers";
import { splitNames } from "../../wiki/sources/people";
import { type Work, emptyWork } from "../../wiki/sources/work";
import { parseIssued } from "../records/dates";
import { abstractOf, keywordsOf, lineOrNull, pagesOf, personOf, setAuthors } from "../records/values";
import { absolute, addressOf, baseOf } from "./address";
import { linkedData } from "./linked-data";
import { type Tag, named, parseHtml } from "./tree";

/** What a page says of itself in its head. */
export interface CitationTags {
  work: Work;
  /** Where it says that its PDF is. Absolute, and untrusted. */
  pdfUrl: string | null;
  version: string | null;
  /** Whether it has the tags of a scholarly work, and not only those that any page has. */
  isScholarly: boolean;
  /** Open Graph's title and summary, which may name the site or be cut short. */
  shared: { title: string | null; description: string | null; site: string | null };
}

/** The values of the first of these tags that is there. */
type Values = (...names: string[]) => string[];

const MOST_VALUES = 10_000;

/** Each field comes from the `citation_*` tags, else Dublin Core and PRISM, else JSON-LD, else Open Graph. */
export function citationTags(html: string, address: string | null = null): CitationTags {
  return tagsOf(parseHtml(html), address);
}

export function tagsOf(root: Tag, given: string | null): CitationTags {
  const all = valuesIn(root);
  const one = (...names: string[]): string | null => lineOrNull(all(...names)[0]);
  const url = addressOf(root, given, one("citation_public_url", "citation_abstract_html_url", "og_url"));
  const ids = ["citation_doi", "prism_doi", "dc_identifier_doi", "dc_identifier", "ld_id"].flatMap((name) => all(name));
  const doi = ids.map((id) => normaliseDoi(id.replace(/^info:doi\//, ""))).find(Boolean) ?? null;
  const arxivIds = [one("citation_arxiv_id"), url, doi].flatMap((id) => parseArxiv(id ?? "") ?? []);
  const [first, last] = [
    one("citation_firstpage", "prism_startingpage", "ld_pagestart"),
    one("citation_lastpage", "prism_endingpage", "ld_pageend"),
  ];
  const dates = DATES.map((name) => parseIssued(one(name) ?? ""));
  const keywords = all("citation_keywords", "citation_keyword", "dc_subject", "prism_keyword", "ld_keywords");
  const [venueTag, entryType] = VENUES.find(([name]) => one(name) !== null) ?? ["", null];
  const work: Work = {
    ...emptyWork(),
    ...dates.find(({ year }) => year !== null),
    entryType,
    title: one("citation_title", "dc_title", "prism_title", "ld_title"),
    venue: one(venueTag),
    volume: one("citation_volume", "prism_volume", "ld_volume"),
    issue: one("citation_issue", "prism_number", "ld_issue"),
    pages: pagesOf(first && last ? `${first}-${last}` : (first ?? undefined)),
    publisher: one("citation_publisher", "dc_publisher"),
    isbn: one("citation_isbn", "prism_isbn"),
    doi,
    arxiv: arxivIds[0]?.id ?? null,
    pmid: /^\d{1,9}$/.exec(one("citation_pmid") ?? "")?.[0] ?? null,
    url,
    abstract: abstractOf(all("citation_abstract", "dc_abstract", "dc_description_abstract", "ld_abstract")[0]),
    keywords: keywordsOf(keywords.flatMap((list) => list.split(keywords.length > 1 || list.includes(";") ? ";" : ","))),
    references: unique(all("citation_reference").flatMap((entry) => referenceOf(entry) ?? [])),
  };
  setAuthors(work, authorsIn(all).map(personOf));
  const pdfLink = named(root, "link").find(({ attributes }) => attributes.type === "application/pdf");
  const pdf = all("citation_pdf_url")[0] ?? pdfLink?.attributes.href;
  return {
    work,
    pdfUrl: pdf ? absolute(pdf, baseOf(root, url)) : null,
    version: arxivIds.find(({ version }) => version !== null)?.version ?? null,
    isScholarly: doi !== null || one("citation_title", "prism_publicationname") !== null,
    shared: {
      title: one("og_title", "twitter_title"),
      description: one("dc_description", "ld_description", "og_description", "description"),
      site: one("og_site_name"),
    },
  };
}

const DATES = (
  "citation_publication_date citation_date citation_cover_date citation_year citation_online_date " +
  "prism_publicationdate prism_coverdate dc_issued dc_date_issued dc_date dc_created ld_date article_published_time"
).split(" ");

const VENUES: [string, string | null][] = [
  ["citation_conference_title", "inproceedings"],
  ["citation_journal_title", "article"],
  ["citation_inbook_title", "incollection"],
  ["citation_book_title", "incollection"],
  ["citation_dissertation_institution", "phdthesis"],
  ["citation_technical_report_institution", "techreport"],
  ["prism_publicationname", "article"],
  ["ld_journal", "article"],
];

function valuesIn(root: Tag): Values {
  const values = new Map<string, string[]>();
  const written = named(root, "meta").map(({ attributes: { name, property, content } }): [string, string] => [
    (name ?? property ?? "")
      .trim()
      .toLowerCase()
      .replace(/[.:]/g, "_")
      .replace(/^bepress_/, "")
      .replace(/^dcterms_/, "dc_"),
    content?.trim() ?? "",
  ]);
  for (const [name, value] of [...written, ...linkedData(root)]) {
    const list = values.get(name) ?? [];
    if (value !== "" && list.length < MOST_VALUES) list.push(value);
    values.set(name, list);
  }
  return (...names) => names.map((name) => values.get(name) ?? []).find((list) => list.length > 0) ?? [];
}

/** One tag for each author may repeat a name, as large collaborations do. A whole list given twice is one list. */
function authorsIn(all: Values): string[] {
  const tags = all(
    "citation_author",
    "citation_authors",
    "dc_creator",
    "dc_creator_personalname",
    "ld_author",
    "author",
  );
  const names = tags.filter((name) => normaliseUrl(name) === null || name.includes(" "));
  if (names.length === 1) return splitNames(names[0]?.slice(0, 100_000) ?? "");
  const half = names.slice(0, names.length / 2);
  return [...half, ...half].join() === names.join() ? half : names;
}

/** The tag holds either the entry as it is printed, or fields: "citation_title=…; citation_author=…". */
function referenceOf(entry: string): string | null {
  const [, ...pieces] = entry.split(/(?:^|;) ?citation_(\w{1,30})=/);
  if (pieces.length === 0) return lineOrNull(entry);
  const field = (name: RegExp): string =>
    pieces
      .filter((_, index) => index % 2 === 1 && name.test(pieces[index - 1] ?? ""))
      .map((value) => value.trim().replace(/[;.]$/, ""))
      .join(", ");
  const year = parseIssued(field(/date$|^year$/)).year;
  const place = [field(/^(?:journal|conference|inbook|book)_title$|^publisher$/), field(/^volume$/), field(/pages?$/)];
  const doi = normaliseDoi(field(/^(?:doi|id)$/));
  const parts = [
    `${field(/^authors?$/)}${year ? ` (${year})` : ""}`,
    field(/^title$/),
    place.filter(Boolean).join(", "),
  ];
  return lineOrNull([...parts, doi && `doi:${doi}`].filter(Boolean).join(". "));
}
