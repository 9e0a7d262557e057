import { identifiersOfWork } from "../../intake/resolve/identifiers";
import { identifierKey } from "../../intake/resolve/look-up";
import { type YamlMap, asList, asMap, asText, asTexts } from "../../markdown/yaml/read";
import type { Candidate } from "../../services/service";
import { unique } from "../../text/collections";
import { oneLine } from "../../text/lines";
import { shortened } from "../../text/wording";
import { type Work, emptyWork, namedPeople, shortCitation } from "../../wiki/sources/work";

/** How a candidate came to be found. */
export interface Lead {
  /** "watch", "research" or "inventory". */
  by: string;
  /** The watch's name, or the topic. */
  name: string;
  on: string;
  /** Such as "Cites Vale 2021". */
  why: string;
}

/** A work that was found and is not in the wiki. It is never evidence. */
export interface StoredCandidate {
  /** Such as "doi:10.5555/silt.4" or "openalex:w12", in lower case. The first names it. */
  ids: [string, ...string[]];
  title: string;
  /** The family names of the first few. */
  authors: string[];
  year: number | null;
  venue: string | null;
  /** The start of its abstract. */
  opening: string | null;
  isRetracted: boolean;
  leads: Lead[];
  /** From 0 to 100, against the library as it was when it was found, and why. */
  closeness: number;
  closeBecause: string | null;
  /** Given by research, with a phrase for each point. */
  credibility: { score: number; reasons: string[] } | null;
  /** "p0" to "p4", given in the inventory. */
  priority: string | null;
  setAside: { reason: string; on: string | null } | null;
  /** The entry as it was read, so that what a later version added is kept. */
  written?: YamlMap;
}

const AUTHORS_KEPT = 3;
const OPENING_LENGTH = 280;

/** Empty for a record that nothing could find again. */
export function idsOf({ work, openalex }: Candidate): string[] {
  const ids = identifiersOfWork(work).map(identifierKey);
  const named = unique([...ids, ...(openalex === null ? [] : [`openalex:${openalex.toLowerCase()}`])]);
  return named.length === 0 && work.url !== null ? [`url:${work.url}`] : named;
}

/** Null for a record that has no identifier or no title. */
export function candidateFrom(record: Candidate): StoredCandidate | null {
  const { work } = record;
  const [first, ...others] = idsOf(record);
  if (first === undefined || work.title === null) return null;
  return {
    ids: [first, ...others],
    title: work.title,
    authors: namedPeople(work)
      .slice(0, AUTHORS_KEPT)
      .map(({ family }) => family),
    year: work.year,
    venue: work.venue,
    opening: work.abstract && shortened(oneLine(work.abstract), OPENING_LENGTH),
    isRetracted: record.isRetracted === true,
    leads: [],
    closeness: 0,
    closeBecause: null,
    credibility: null,
    priority: null,
    setAside: null,
  };
}

/** As much of the work as the store knows. */
export function workOf({ ids, title, authors, year, venue }: StoredCandidate): Work {
  const idOf = (kind: string): string | null =>
    ids.find((id) => id.startsWith(`${kind}:`))?.slice(kind.length + 1) ?? null;
  return {
    ...{ ...emptyWork(), title, year, venue, authors: authors.map((family) => ({ family, given: "" })) },
    ...{ doi: idOf("doi"), arxiv: idOf("arxiv"), pmid: idOf("pmid"), url: idOf("url") },
  };
}

/** Such as "Vale et al. 2021". */
export function labelOf(candidate: StoredCandidate): string {
  return shortCitation(workOf(candidate), candidate.ids[0]);
}

/** Null for an entry without an id. */
export function readCandidate(written: YamlMap): StoredCandidate | null {
  const [first, ...others] = asTexts(written.ids).map((id) => (id.startsWith("url:") ? id : id.toLowerCase()));
  if (first === undefined) return null;
  const [score, reason] = [asText(written.credibility), asText(written.set_aside)];
  return {
    ids: [first, ...others],
    title: asText(written.title) ?? first,
    authors: asTexts(written.authors),
    year: Number(asText(written.year)) || null,
    venue: asText(written.venue),
    opening: asText(written.opening),
    isRetracted: asText(written.retracted) === "true",
    leads: asList(written.found).map(asMap).map(readLead),
    closeness: Number(asText(written.closeness)) || 0,
    closeBecause: asText(written.close_because),
    credibility: score === null ? null : { score: Number(score) || 0, reasons: asTexts(written.credible_because) },
    priority: asText(written.priority),
    setAside: reason === null ? null : { reason, on: asText(written.set_aside_on) },
    written,
  };
}

export function writtenCandidate(candidate: StoredCandidate): YamlMap {
  const { ids, title, authors, year, venue, setAside, credibility } = candidate;
  return {
    ...candidate.written,
    ...{ ids, title, authors, year, venue },
    retracted: candidate.isRetracted,
    found: candidate.leads,
    closeness: candidate.closeness,
    close_because: candidate.closeBecause,
    credibility: credibility?.score ?? null,
    credible_because: credibility?.reasons ?? null,
    priority: candidate.priority,
    set_aside: setAside?.reason ?? null,
    set_aside_on: setAside?.on ?? null,
    // What is set aside stays for good, so it is kept short.
    opening: setAside ? null : candidate.opening,
  };
}

function readLead({ by, name, on, why }: YamlMap): Lead {
  return { by: asText(by) ?? "", name: asText(name) ?? "", on: asText(on) ?? "", why: asText(why) ?? "" };
}
