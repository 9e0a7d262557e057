import { type YamlMap, asList, asMap, asText, asTexts } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import type { Signals } from "../../services/service";
import { unique } from "../../text/collections";
import { compareText } from "../../text/fold";
import { stemOf } from "../../text/paths";
import type { Page } from "../../wiki/page";
import { isSearchPage } from "../../wiki/roles";
import type { Wiki } from "../../wiki/wiki";
import { type StoredCandidate, readCandidate, writtenCandidate } from "../candidates/candidate";

export const KINDS = ["topic", "question", "thesis"] as const;
export type Kind = (typeof KINDS)[number];

const SEARCHED = ["openalex", "arxiv", "crossref"] as const;
const COUNTS = ["got", "had", "aside", "unrelated", "left"] as const;
/** Of what a search got: those in the wiki, set aside, off the subject, and new but beyond the round's limit. */
export type Counts = Record<(typeof COUNTS)[number], number>;

/** One request to one service, planned or made. */
export interface Search extends Counts {
  round: number;
  /** Such as "Reviews", a sub-question, or "Cites Vale 2021". */
  angle: string;
  service: (typeof SEARCHED)[number];
  /** Bare words. With `follow`, the identifier of a paper. */
  words: string;
  /** A result must also have one of these. */
  cues: string[];
  filter: string | null;
  sort: string | null;
  follow: "cites" | "cited_by" | null;
  most: number;
  /** The day that it was answered, or refused for good. Until then it is due. */
  on: string | null;
  failure: string | null;
}

/** A work that was found. Its number is its place in the list, from 1, and never changes. */
export interface Row {
  candidate: StoredCandidate;
  signals: Signals;
  /** Each search that gave it, by its number from 1. The first brought it in. */
  sightings: { search: number; rank: number }[];
}

export interface Research {
  path: string;
  /** Its rows are listed, and are not put in Review. */
  isCatalogue: boolean;
  subject: string;
  kind: Kind;
  rounds: number;
  perRound: number;
  /** The model that split the question. */
  model: string | null;
  searches: Search[];
  rows: Row[];
}

export const LIMITS = { rounds: 10, perRound: 500 };
export const USUAL = { research: { rounds: 3, perRound: 20 }, catalogue: { rounds: 1, perRound: 50 } };

const ASKS =
  /[?？؟]|^¿|^(what|why|how|when|where|which|who|whether|is|are|does|do|did|can|could|should|find out|explain)\s/i;

export function kindOf(subject: string): Kind {
  return ASKS.test(subject.trim()) ? "question" : "topic";
}

/** The claim of a filed thesis, from which a research can start. */
export function claimOn(page: Page | undefined): string | null {
  return asText(page?.properties.type) === "thesis" ? asText(page?.properties.question) : null;
}

export function searchPagesIn(wiki: Wiki): Page[] {
  return [...wiki.pages.values()].filter(isSearchPage).sort((a, b) => compareText(a.path, b.path));
}

/** By its page's path or name. */
export function requireResearch(wiki: Wiki, reference: string): Research {
  const named = searchPagesIn(wiki).filter(
    ({ path }) => [`${reference}.md`, reference].includes(path) || stemOf(path) === reference,
  );
  const page = wiki.pages.get(reference) ?? named[0];
  if (page?.problem)
    throw new Refusal(`${page.path} cannot be read at line ${page.problem.line}: ${page.problem.message}. Correct it.`);
  if (!page || !isSearchPage(page)) throw new Refusal(`"${reference}" is not the page of a research or a catalogue.`);
  if (named.length > 1)
    throw new Refusal(`Several pages are named "${reference}". Give its path, such as ${page.path}.`);
  return researchOn(page);
}

export function researchOn({ path, properties, record, heading }: Page): Research {
  const isCatalogue = asText(properties.type) === "catalogue";
  const usual = USUAL[isCatalogue ? "catalogue" : "research"];
  return {
    ...{ path, isCatalogue, subject: asText(properties.subject) ?? heading ?? stemOf(path) },
    kind: KINDS.find((kind) => kind === properties.kind) ?? "topic",
    rounds: Math.min(wholeOf(properties.rounds) || usual.rounds, LIMITS.rounds),
    perRound: Math.min(wholeOf(properties.per_round) || usual.perRound, LIMITS.perRound),
    model: asText(record.split_by),
    searches: asList(record.searches).map(asMap).map(readSearch),
    rows: asList(record.rows).map(asMap).flatMap(readRow),
  };
}

export function recordOf({ model, searches, rows }: Research): YamlMap {
  const withoutZeros = (search: Search): YamlMap =>
    Object.fromEntries(Object.entries(search).filter(([, value]) => value !== 0));
  return {
    split_by: model,
    searches: searches.map(withoutZeros),
    rows: rows.map(({ candidate, signals, sightings }) => {
      return { ...writtenCandidate(candidate), closeness: null, ...signals, seen: sightings };
    }),
  };
}

export function roundOf({ searches }: Research): number {
  return Math.max(0, ...searches.map(({ round }) => round));
}

export function searchesOf({ searches }: Research, { sightings }: Row): Search[] {
  return sightings.flatMap(({ search }) => searches[search - 1] ?? []);
}

/** "Most relevant, Reviews". */
export function anglesOf(research: Research, row: Row): string {
  return unique(searchesOf(research, row).map(({ angle }) => angle)).join(", ");
}

export function rowsOfRound(research: Research, round = roundOf(research)): Row[] {
  return research.rows.filter((row) => searchesOf(research, row)[0]?.round === round);
}

/** "cut": searches are due. "open": another round can follow. "dry": the last round brought nothing new. */
export function stateOf(research: Research): "cut" | "open" | "dry" | "done" {
  if (research.searches.some(({ on }) => on === null)) return "cut";
  if (roundOf(research) >= research.rounds) return "done";
  // A first round may have been too narrow, which the second mends.
  return roundOf(research) > 1 && rowsOfRound(research).length === 0 ? "dry" : "open";
}

export function describeState(research: Research): string {
  const end = {
    cut: "is unfinished",
    open: "is done",
    dry: "brought nothing new, so it ends here",
    done: "was the last",
  };
  return `Round ${roundOf(research)} of ${research.rounds} ${end[stateOf(research)]}.`;
}

function wholeOf(value: unknown): number {
  return Number(/^\d{1,9}$/.exec(asText(value) ?? "") ?? 0);
}

function readSearch(written: YamlMap): Search {
  const { round, angle, service, words, cues, filter, sort, follow, most, on, failure } = written;
  return {
    ...{ round: wholeOf(round) || 1, angle: asText(angle) ?? "" },
    service: SEARCHED.find((name) => name === service) ?? "openalex",
    ...{ words: asText(words) ?? "", cues: asTexts(cues), filter: asText(filter), sort: asText(sort) },
    follow: follow === "cites" || follow === "cited_by" ? follow : null,
    ...{ most: Math.min(wholeOf(most) || 1, LIMITS.perRound), on: asText(on), failure: asText(failure) },
    ...(Object.fromEntries(COUNTS.map((name) => [name, wholeOf(written[name])])) as Counts),
  };
}

function readRow(written: YamlMap): Row[] {
  const [candidate, { kind, outlet, cited, company, seen }] = [readCandidate(written), written];
  const signals = {
    ...{ kind: asText(kind), outlet: asText(outlet), company: asText(company) },
    cited: asText(cited) === null ? null : wholeOf(cited),
  };
  const sightings = asList(seen)
    .map(asMap)
    .map(({ search, rank }) => ({ search: wholeOf(search), rank: wholeOf(rank) }));
  return candidate ? [{ candidate, signals, sightings }] : [];
}
