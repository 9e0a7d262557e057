import { asText } from "../../markdown/yaml/read";
import { addTo, memoised, unique } from "../../text/collections";
import { normaliseDoi, parseArxiv } from "../../text/identifiers";
import { isbn13, isbnsIn } from "../../text/isbn";
import { type Source, identifiersOf } from "./source";

const ISBN = /^(?:isbn(?:-?1[03])?:?)?[\p{Pd}\d\s]{9,20}[\dx]$/iu;
const OPENALEX = /^(?:(?:https?:\/\/)?(?:api\.)?openalex\.org\/(?:works\/)?|openalex[\s:]*)?(W\d+)$/i;
/** Without its label, one could be an arXiv id or a PubMed id. */
const ZBMATH = /^(?:(?:https?:\/\/)?zbmath\.org\/(?:\?q=an(?::|%3A))?|(?:zbl|zbmath)[\s:]*)(\d{4}\.\d{5}|\d+)$/i;

function indexBy(namesOf: (source: Source) => string[]): (sources: readonly Source[]) => Map<string, Source[]> {
  return memoised((sources: readonly Source[]) => {
    const index = new Map<string, Source[]>();
    for (const source of sources) for (const name of unique(namesOf(source))) addTo(index, name, source);
    return index;
  });
}

/** By an identifier such as "doi:10.5555/silt.4", or "key:" and a former key. */
export const identifierIndex = indexBy(({ work, record }) => [
  ...identifiersOf(work),
  ...record.otherIds,
  ...[...record.formerKeys, ...record.arrivalKeys].map((key) => `key:${key}`),
]);

/** These only name a work. They are no sign that two are the same, since a book's chapters share its ISBN. */
const catalogueIndex = indexBy(({ work, page: { properties } }) => [
  ...isbnIds(work.isbn),
  ...catalogueIds(asText(properties.openalex) ?? "", asText(properties.zbmath)?.replace(/^(?=\d)/, "zbl ") ?? ""),
]);

function isbnIds(field: string | null): string[] {
  return isbnsIn(field).map((isbn) => `isbn:${isbn13(isbn)}`);
}

function catalogueIds(openalex: string, zbmath: string): string[] {
  return labelled({ openalex: OPENALEX.exec(openalex)?.[1], zbmath: ZBMATH.exec(zbmath)?.[1]?.replace(/^0+/, "") });
}

function labelled(ids: Record<string, string | null | undefined>): string[] {
  return Object.entries(ids).flatMap(([kind, id]) => (id ? `${kind}:${id.toLowerCase()}` : []));
}

/** The works that have what was typed as a former key or an identifier. */
export function worksIdentifiedBy(sources: readonly Source[], typed: string): Source[] {
  const ids = labelled({
    doi: normaliseDoi(typed),
    arxiv: parseArxiv(typed)?.id,
    pmid: typed.replace(/^pmid:\s*/i, ""),
  });
  const found = [`key:${typed}`, ...ids].flatMap((id) => identifierIndex(sources).get(id) ?? []);
  if (found.length > 0) return unique(found);
  const isbns = ISBN.test(typed) ? isbnIds(typed) : [];
  const named = unique(
    [...isbns, ...catalogueIds(typed, typed)].flatMap((id) => catalogueIndex(sources).get(id) ?? []),
  );
  // The ISBN that its chapters carry names the book, if the wiki has that.
  const books = named.filter(({ work }) => /^(mv)?(book|collection|proceedings)$/.test(work.entryType ?? ""));
  return isbns.length > 0 && books.length > 0 ? books : named;
}
