import { webAddress } from "../../services/addresses";
import type { Identifier } from "../../services/service";
import { decodePercents, normaliseDoi, parseArxiv } from "../../text/identifiers";
import { isbn13, isbnsIn } from "../../text/isbn";
import type { Work } from "../../wiki/sources/work";

const ISBN = /^(isbn(?:-?1[03])?:?\s*)?((?:\d[ -]?){9}(?:(?:\d[ -]?){3}\d|[\dx]))$/i;
/** What publishers put after a DOI in the address of one view of a paper. */
const VIEW =
  /(?:\/(?:full|abstract|abs|meta|html|e?pdf|fulltext(?:\.html)?|references)|\.(?:full|abstract|pdf|html))+$/i;
const NOT_AN_OWNER = /^(orgs|topics|features|settings|marketplace|sponsors|collections|about)\//;

const IN_ADDRESSES: [Identifier["kind"], RegExp][] = [
  [
    "pmid",
    /^(?:pubmed\.ncbi\.nlm\.nih\.gov|ncbi\.nlm\.nih\.gov\/pubmed|europepmc\.org\/(?:abstract|article)\/med)\/(\d+)/i,
  ],
  ["openalex", /^(?:api\.)?openalex\.org\/(?:works\/)?(W\d+)/i],
  ["zbmath", /^zbmath\.org\/(?:\?q=an:)?(\d{4}\.\d{5}|\d{7,8})$/i],
  ["isbn", /^openlibrary\.org\/isbn\/([\dx-]+)/i],
  ["github", /^github\.com\/([\w-]+\/[\w.-]+?)(?:\.git|\/tree\/[^/]+)?\/?(?:\?.*)?$/i],
];

const LABELLED: [Identifier["kind"], RegExp][] = [
  ["pmid", /^(?:pmid|pubmed)[\s:]*(\d{1,9})$/i],
  ["openalex", /^(?:openalex[\s:]*)?(W\d{6,12})$/i],
  ["zbmath", /^(?:zbl|zbmath)[\s:]*(\d{4}\.\d{5}|\d{7,8})$/i],
  ["github", /^github:\s*([\w-]+\/[\w.-]+)$/i],
];

/** The identifier that a text is, as a whole. An ISBN whose check digit is wrong gives the sentence that says so. */
export function identifierOf(text: string): Identifier | { fault: string } | null {
  const isOneWord = !/\s/.test(text.replace(/^(doi|arxiv)[\s:]+/i, "").replace(/ ?\[[\w.-]+\]$/, ""));
  const identifier = isOneWord ? (arxivIn(text) ?? doiIn(text)) : null;
  if (identifier) return identifier;
  const labelled = firstMatch(LABELLED, text);
  if (labelled) return labelled;
  const [, label, digits] = ISBN.exec(text) ?? [];
  if (digits === undefined) return null;
  const isbn = isbn13(digits);
  if (isbn) return { kind: "isbn", value: digits.replace(/[ -]/g, "").toUpperCase() };
  const isMeant = label !== undefined || /^97[89]|-/.test(digits);
  return isMeant ? { fault: "It is not a valid ISBN: its check digit does not fit. Look for a mistyped digit." } : null;
}

/** The identifier that an address hides, as a publisher's page of a paper often does. */
export function identifierInAddress(address: string): Identifier | null {
  const url = webAddress(address);
  if (!url) return null;
  const place = `${url.hostname.replace(/^www\./, "")}${decodePercents(url.pathname + url.search)}`;
  const known = arxivIn(address) ?? doiIn(address) ?? firstMatch(IN_ADDRESSES, place);
  if (known) return known.kind === "github" && NOT_AN_OWNER.test(known.value) ? null : known;
  const nature = /^nature\.com\/articles\/([a-z][\w-]+)/.exec(place)?.[1];
  const doi = nature ? `10.1038/${nature}` : /[/=](10\.\d{4,9}\/[^?&\s]+)/.exec(place)?.[1]?.replace(VIEW, "");
  return doi ? doiIn(/rxiv\.org\//.test(place) ? doi.replace(/v\d+$/, "") : doi) : null;
}

/** The identifier that a reference gives for its work. */
export function identifierInReference(reference: string): Identifier | null {
  const doi = /\b10\.\d{4,9}\/\S+/.exec(reference)?.[0];
  const arxiv = /\b(?:arxiv(?:\.org\/(?:abs|pdf)\/|[\s:]{1,3})|abs\/)([a-z.-]{0,20}\/?\d[\d.]+(?:v\d+)?)/i.exec(
    reference,
  )?.[1];
  const pmid = /\bPMID[\s:]{0,3}(\d{1,9})\b/i.exec(reference)?.[1];
  const isbn = /\bISBN(?:-1[03])?[\s:]{0,3}(\d[\d-]{8,15}[\dx])\b/i.exec(reference)?.[1];
  const named = [doi, arxiv, pmid && `pmid:${pmid}`, isbn].map((text) => (text ? identifierOf(text) : null));
  return named.find((each): each is Identifier => each !== null && "kind" in each) ?? null;
}

/** Those by which a work can be asked for, the surest first. A chapter's ISBN names the book, and so is left out. */
export function identifiersOfWork({ doi, arxiv, pmid, isbn, entryType, url }: Work): Identifier[] {
  const isBook = entryType === null || /^(mv)?(book|collection|proceedings)$/.test(entryType);
  const texts = [doi, arxiv, pmid && `pmid:${pmid}`, isBook ? isbnsIn(isbn)[0] : null];
  const own = texts.map((text) => (text ? identifierOf(text) : null));
  const found = own.filter((each): each is Identifier => each !== null && "kind" in each);
  const repository = found.length === 0 && url ? identifierInAddress(url) : null;
  return repository ? [repository] : found;
}

function arxivIn(text: string): Identifier | null {
  const arxiv = parseArxiv(text);
  return arxiv && { kind: "arxiv", value: arxiv.id + (arxiv.version ?? "") };
}

function doiIn(text: string): Identifier | null {
  const value = normaliseDoi(text);
  return value === null ? null : { kind: "doi", value };
}

function firstMatch(patterns: typeof LABELLED, text: string): Identifier | null {
  for (const [kind, pattern] of patterns) {
    const value = pattern.exec(text)?.[1];
    if (value) return { kind, value: kind === "openalex" ? value.toUpperCase() : value };
  }
  return null;
}
