// Crossref's own records and the CSL that doi.org hands on differ so little that one reader takes both.
import { entryOf } from "../../formats/csl/entry";
import { type JsonObject, textOf, textsOf } from "../../formats/records/json";
import type { Work } from "../../wiki/sources/work";
import { candidateOf, doiFrom, referenceOf, withSubtitle } from "../asking/candidates";
import { abstractFrom, lineFrom, tamed } from "../asking/markup";
import { at, objectsOf } from "../asking/replies";
import type { Candidate, ServiceName } from "../service";
import { updatesIn } from "./updates";

/** The rest of CSL, such as `note`, carries instructions for an import, which a service has no business giving. */
const CSL_NAMES = ["type", "author", "editor", "volume", "issue", "page", "ISBN", "DOI", "URL", "categories", "genre"];
const DATES = ["issued", "published-print", "published-online", "published", "posted", "approved"];

/** Null when the record names no DOI. */
export function registryCandidate(from: ServiceName, record: JsonObject): Candidate | null {
  const csl = Object.fromEntries(CSL_NAMES.map((name) => [name, record[name]]));
  const dates = DATES.map((name) => cslWork({ issued: record[name] })).filter(({ year }) => year !== null);
  const work = cslWork({ ...csl, "container-title": venueOf(record), publisher: tamed(record.publisher) });
  if (work.doi === null) return null;
  work.title = withSubtitle(lineFrom(record.title), lineFrom(record.subtitle));
  work.year = dates[0]?.year ?? null;
  work.date = dates[0]?.date ?? null;
  work.pages ??= lineFrom(record["article-number"]);
  work.abstract = abstractFrom(record.abstract);
  work.references = objectsOf(record.reference).map(referenceFrom).filter(Boolean);
  // The resolver's address says nothing that the DOI does not.
  if (doiFrom(work.url) !== null) work.url = null;
  const published = objectsOf(at(record, "relation", "is-preprint-of")).map(({ id }) => doiFrom(id));
  return candidateOf(from, work, {
    years: dates.map(({ year }) => year),
    publishedAs: published.find((doi) => doi !== null && doi.toLowerCase() !== work.doi?.toLowerCase()) ?? null,
    ...updatesIn(record, work.doi),
  });
}

function cslWork(item: JsonObject): Work {
  return entryOf(item, 0).work;
}

/** A chapter lists its series before its book, and a preprint names its server as an institution. */
function venueOf(record: JsonObject): string {
  const containers = textsOf(record["container-title"]);
  const isInBook = /^(?:book-chapter|proceedings-article)$/.test(textOf(record.type) ?? "");
  const server = record.type === "posted-content" ? objectsOf(record.institution)[0]?.name : undefined;
  return tamed(containers.at(isInBook ? -1 : 0) ?? server);
}

function referenceFrom(reference: JsonObject): string {
  const part = (name: string): string | null => lineFrom(reference[name]);
  const joined = (parts: (string | null)[], gap: string): string => parts.filter(Boolean).join(gap);
  const year = part("year");
  const sentences = [
    joined([part("author"), year && `(${year})`], " "),
    part("article-title") ?? part("volume-title"),
    joined([joined([part("journal-title") ?? part("series-title"), part("volume")], " "), part("first-page")], ", "),
  ].flatMap((sentence) => (sentence ? [/[.?!]$/.test(sentence) ? sentence : `${sentence}.`] : []));
  return referenceOf(part("unstructured") ?? sentences.join(" "), doiFrom(reference.DOI));
}
