import { withoutLinks } from "../../markdown/links";
import { asList, asMap, asText, asTexts } from "../../markdown/yaml/read";
import { memoised } from "../../text/collections";
import { arxivYear, normaliseDoi, parseArxiv } from "../../text/identifiers";
import { stemOf } from "../../text/paths";
import type { Page } from "../page";
import { PROPERTY_FIELDS, PROPERTY_OF_FIELD, authorsFrom, workFromProperties } from "../sources/properties";
import type { Work } from "../sources/work";
import { namesInByline } from "./byline";
import { type Detail, LABELS, plainLabel } from "./stated";

const YEAR = /(?:^|[^\d.]|\D\.)(1[5-9]\d\d|20\d\d)(?!\d|\.\d{4})/;
/** What a template leaves where it had nothing to put. */
const UNFILLED = /\{\{|<%|^(n\/?a|none|null|undefined|unknown|tbd|-+|\?+)$|^Error: /i;
const ENTRY_TYPES: Record<string, string | undefined> = {
  ...{ article: "article", journalarticle: "article", conferencepaper: "inproceedings" },
  ...{ inproceedings: "inproceedings", book: "book", chapter: "incollection", booksection: "incollection" },
  ...{ thesis: "phdthesis", report: "techreport", preprint: "misc", web: "misc", webpage: "misc" },
  ...{ dataset: "dataset", repository: "software" },
};

const propertiesByLabel = memoised(({ properties }: Page) => {
  const entries = [...Object.entries(asMap(properties.identifiers)), ...Object.entries(properties)];
  return new Map(entries.filter(([, value]) => asList(value).length > 0).map(([name, v]) => [plainLabel(name), v]));
});

/** The values of a detail among a note's properties, whatever they are called there. */
export function inProperties(page: Page, detail: Detail): string[][] {
  return LABELS[detail]
    .split(" ")
    .map((label) => asList(propertiesByLabel(page).get(label)))
    .map((list) => (list.some((item) => asMap(item).name) ? list.map((item) => asMap(item).name ?? item) : list))
    .map((list) => asTexts(list).filter((text) => !UNFILLED.test(text)))
    .filter((texts) => texts.length > 0);
}

/** Every value of a detail: those of the properties, then that of the text. */
export function valuesOf(page: Page, detail: Detail): string[] {
  const stated = page.stated[detail];
  return [...inProperties(page, detail).flat(), ...(stated === undefined || UNFILLED.test(stated) ? [] : [stated])];
}

/** The key that another tool gave a note. */
export function givenKey(page: Page): string | null {
  const { key, kind } = page.properties;
  const named = /^@([^\s@]+)(?: - .*)?$/.exec(stemOf(page.path))?.[1];
  const candidates = [...valuesOf(page, "key"), kind === undefined ? null : asText(key), named];
  const cleaned = candidates.map((text) => text?.replace(/^[[`@]+|[\]`]+$/g, "") ?? "");
  return cleaned.find((text) => /^\S+$/.test(text)) ?? null;
}

/** What a note that we did not write says of its work. `typed` properties are taken as they stand, even when empty. */
export function foreignWork(page: Page, typed: readonly string[] = []): Work {
  const own = workFromProperties(page.properties);
  const first = (detail: Detail): string | undefined => valuesOf(page, detail).map(plain).find(Boolean);
  const url = valuesOf(page, "url").flatMap(addressesIn)[0] ?? page.stated.address ?? null;
  const places = [...valuesOf(page, "url").flatMap(addressesIn).slice(0, 1), page.stated.address ?? ""];
  const clues = (detail: Detail): string[] =>
    valuesOf(page, detail).flatMap((text) => [plain(text), ...addressesIn(text)]);
  const doi = [...clues("doi"), ...places].map(normaliseDoi).find(Boolean) ?? null;
  const arxiv = [...clues("arxiv"), ...places, doi ?? ""].map((text) => parseArxiv(text)?.id).find(Boolean) ?? null;
  const year = yearOf(page) ?? (arxiv === null ? null : arxivYear(arxiv));
  const found: Work = {
    ...own,
    entryType: own.entryType ?? ENTRY_TYPES[plainLabel(first("kind") ?? "")] ?? null,
    title: titleIn(page),
    ...authorsFrom(namesOn(page)),
    year,
    // In many templates `date` is the day on which the note was made.
    date: own.date?.startsWith(String(year)) ? own.date : null,
    venue: venueOf(page),
    doi,
    arxiv,
    pmid: /^\d+$/.exec(first("pmid") ?? "")?.[0] ?? null,
    url,
    abstract: page.abstract || (first("abstract") ?? null),
  };
  const kept = PROPERTY_FIELDS.filter((field) => typed.includes(PROPERTY_OF_FIELD[field]));
  return { ...found, ...Object.fromEntries(kept.map((field) => [field, own[field]])) };
}

function titleIn(page: Page): string | null {
  const stem = stemOf(page.path);
  const key = givenKey(page);
  const aliases = asTexts(page.properties.aliases ?? page.properties.alias).filter((alias) => alias.includes(" "));
  const heading = /^(notes?|summary|abstract|metadata|annotations|info|overview)$/i.test(page.heading ?? "")
    ? ""
    : (page.heading ?? "");
  const titles = [...inProperties(page, "title").flat(), ...[page.stated.title ?? "", heading, ...aliases].map(plain)];
  const isTitle = (text: string): boolean => text !== "" && text.replace(/^@/, "") !== key && !UNFILLED.test(text);
  return titles.find(isTitle) ?? (stem.startsWith("@") || stem === key ? null : stem);
}

function namesOn(page: Page): string[] {
  const [written = valuesOf(page, "authors")] = inProperties(page, "authors");
  const [only = ""] = written;
  if (written.length !== 1 || (Array.isArray(page.properties.authors) && only.split(",").length < 3)) {
    return written.map((name) => (name.startsWith("[[") ? plain(name) : name));
  }
  // Each link is one name, and brackets hold affiliations.
  const list = plain(only.replace(/\]\][\s,]*\[\[/g, "]]; [[")).replace(/\s?\([^()]*\)/g, "");
  return namesInByline(list);
}

function yearOf(page: Page): number | null {
  const stem = stemOf(page.path);
  const name = givenKey(page) ?? (/^\d{4}-?\d\d-?\d\d/.test(stem) ? "" : stem);
  const texts = [...valuesOf(page, "year"), ...valuesOf(page, "published"), ...valuesOf(page, "venue")];
  return Number([...texts, name].map((text) => YEAR.exec(text)?.[1]).find(Boolean)) || null;
}

/** The academic wiki's `venue` is a slug, so adopting puts the name under `journal`. */
function venueOf(page: Page): string | null {
  const venues = valuesOf(page, "venue").map(venueFrom).filter(Boolean);
  const isSlug = "paper-id" in page.properties && /^[a-z\d-]+$/.test(venues[0] ?? "");
  return (isSlug ? venues[1] : null) ?? venues[0] ?? null;
}

/** A tag such as #ICML/23 names a venue. The arXiv id and the dates that people put beside it do not. */
function venueFrom(text: string): string {
  return plain(text)
    .replace(/(^|\s)#([^\s/]+)\S*/g, "$1$2")
    .replace(/[;,(]? ?\barxiv: ?\S+( \[[\w., -]+\])?/gi, "")
    .replace(/ ?\([^()]{0,40}\b(19|20)\d\d[^()]{0,40}\)/g, "")
    .replace(/^[\s;,]+/, "")
    .trim();
}

function addressesIn(text: string): string[] {
  return text.match(/https?:\/\/(?:[^\s()<>[\]]|\([^\s()]*\))+/g) ?? [];
}

function plain(text: string): string {
  return withoutLinks(text)
    .replace(/\*\*|^[*_"“]+|[*_"”]+$/g, "")
    .trim();
}
