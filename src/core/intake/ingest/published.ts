import { readHeader, setProperties } from "../../markdown/properties";
import { asText } from "../../markdown/yaml/read";
import { unique } from "../../text/collections";
import { normaliseDoi, parseArxiv } from "../../text/identifiers";
import { setRecord } from "../../wiki/record";
import { isPreprint, isPreprintDoi, isPublished, namesPreprintServer } from "../../wiki/sources/preprints";
import { PROPERTY_OF_FIELD, workProperties } from "../../wiki/sources/properties";
import type { Source } from "../../wiki/sources/source";
import type { Work } from "../../wiki/sources/work";
import { hashed, sourceValues } from "./import/base";

/** The fields that say where a work appeared, and so differ between a preprint and its published version. */
const IMPRINT = ["entryType", "year", "date", "venue", "volume", "issue", "pages", "publisher", "doi"] as const;
type ImprintField = (typeof IMPRINT)[number];

const UNPUBLISHED_TYPE = /^(misc|online|electronic|unpublished|preprint)$/;
/** Libraries put a preprint's number in its volume, issue or pages. */
const PREPRINT_NUMBER = /rxiv|^abs\/|^\d{4}\.\d\d/i;

interface Joined {
  text: string;
  /** The properties that were taken from the published version. */
  taken: string[];
  /** The properties that are settled, and that the arrival must not fill either. */
  settled: string[];
}

/**
 * Makes one page of a preprint and its published version, whichever came first: the published details stand, and the
 * preprint's identifiers still find the work. `isGuess` marks details that were read from the layout of a PDF.
 */
export function joinVersions(text: string, source: Source, arrival: Work, isGuess = false): Joined {
  const fields = awaitsPublication(source, arrival) ? replaceable(source, arrival, isGuess) : [];
  const changes: Partial<Work> = Object.fromEntries(fields.map((field) => [field, arrival[field]]));
  const isLatePreprint = isPreprint(arrival) && isPublished(source.work);
  const arxiv = parseArxiv((isLatePreprint ? arrival : source.work).doi ?? "")?.id;
  const lacksArxiv = source.page.properties.arxiv === undefined && !source.record.typed.includes("arxiv");
  if (arxiv && lacksArxiv && (isLatePreprint || fields.includes("doi"))) changes.arxiv = arxiv;
  // arXiv's record of a preprint may carry the journal's DOI, which is welcome.
  const withheld = IMPRINT.filter((field) => isLatePreprint && (field !== "doi" || isPreprintDoi(arrival.doi)));
  const edited = Object.keys(changes).length > 0 ? setProperties(text, workProperties(changes)) : text;
  return {
    text: withOtherDoi(edited, source, arrival, isLatePreprint),
    taken: fields.filter((field) => arrival[field] !== null).map((field) => PROPERTY_OF_FIELD[field]),
    settled: [...fields, ...withheld].map((field) => PROPERTY_OF_FIELD[field]),
  };
}

/** Of a preprint's DOI and the published one, the record keeps whichever is not the page's own. */
export function withOtherDoi(text: string, { work, record }: Source, arrival: Work, isWithheld = false): string {
  const isPair = work.doi !== null && arrival.doi !== null && isPreprintDoi(work.doi) !== isPreprintDoi(arrival.doi);
  if (!isPair && !(isWithheld && isPreprintDoi(arrival.doi))) return text;
  const own = normaliseDoi(asText(readHeader(text).values.doi) ?? "")?.toLowerCase();
  const others = [work.doi, arrival.doi].flatMap((doi) => (doi && doi.toLowerCase() !== own ? [doi] : []));
  const ids = unique([...record.otherIds, ...others.map((doi) => `doi:${doi.toLowerCase()}`)]);
  return ids.length > record.otherIds.length ? setRecord(text, { other_ids: ids }) : text;
}

/** A page may have the journal's DOI already, from arXiv or from a PDF, and a preprint's details in all else. */
function awaitsPublication({ work, record, isAdopted }: Source, arrival: Work): boolean {
  if (isAdopted || !isPublished(arrival)) return false;
  const hadPreprint = work.arxiv !== null || record.otherIds.some((id) => isPreprintDoi(id.replace(/^doi:/, "")));
  const isAnother =
    work.doi !== null && !isPreprintDoi(work.doi) && work.doi.toLowerCase() !== (arrival.doi ?? work.doi).toLowerCase();
  const isUnplaced = work.venue === null || UNPUBLISHED_TYPE.test(work.entryType ?? "");
  return !isAnother && (isPreprint(work) || (hadPreprint && isUnplaced));
}

function replaceable(source: Source, arrival: Work, isGuess: boolean): ImprintField[] {
  const { work, record } = source;
  // A running head proves too little. One guess may replace another, when a printed DOI comes with it.
  if (isGuess && arrival.doi === null) return [];
  const offered: readonly ImprintField[] = isGuess && record.metadataFrom !== "pdf" ? ["doi"] : IMPRINT;
  const fields = offered.filter((field) => work[field] !== arrival[field] && !isUsers(source, field));
  const year = fields.includes("year") ? (arrival.year ?? work.year) : work.year;
  return fields.filter((field) => {
    if (field === "date") return year === arrival.year && (arrival.date !== null || year !== work.year);
    // What only the preprint had goes with its venue, but a work is not left without a year, a type or an identifier.
    const isDropped = !["entryType", "year", "doi"].includes(field) && arrival.venue !== null;
    return arrival[field] !== null || isDropped;
  });
}

/** Typed, changed since it was imported, or not what a preprint would have. */
function isUsers(source: Source, field: ImprintField): boolean {
  const { work, record, page } = source;
  const name = PROPERTY_OF_FIELD[field];
  if (record.typed.includes(name)) return true;
  if (work[field] === null) return (page.properties[name] ?? "") !== "";
  const imported = record.imports.flatMap(({ base }) => base[name] ?? []);
  if (imported.length > 0 && !imported.includes(hashed(sourceValues(source))[name]?.[0] ?? "")) return true;
  const value = String(work[field]);
  switch (field) {
    case "doi":
      return !isPreprintDoi(value);
    case "entryType":
      return !UNPUBLISHED_TYPE.test(value) && !/^(article|(tech)?report)$/.test(value);
    case "year":
    case "date":
      return work.date !== null && work.year !== null && !work.date.startsWith(String(work.year));
    case "venue":
      return !namesPreprintServer(value);
    case "publisher":
      return imported.length === 0 && !namesPreprintServer(value) && !/^cold spring harbor/i.test(value);
    default:
      return imported.length === 0 && !PREPRINT_NUMBER.test(value);
  }
}
