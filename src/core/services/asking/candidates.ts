import { textOf } from "../../formats/records/json";
import { inferIdentifiers, personOf } from "../../formats/records/values";
import { unique } from "../../text/collections";
import { normaliseDoi } from "../../text/identifiers";
import type { Person, Work } from "../../wiki/sources/work";
import { type Notice, distinctNotices, retractionIn } from "../../wiki/standing/notices";
import { webAddress } from "../addresses";
import type { Candidate, OpenCopy, ServiceName } from "../service";
import { tamed } from "./markup";

type Extras = Partial<Omit<Candidate, "from" | "work" | "years" | "openCopies" | "notices">> & {
  years?: (number | null)[];
  openCopies?: { url: unknown; version: string | null }[];
  retracted?: boolean;
  updates?: Omit<Notice, "from">[];
  /** It retracts another work, so a mark in its title is about that one. */
  isNotice?: boolean;
};

/** Publishers put this before the title of a retracted paper. It is not part of what the paper is called. */
const RETRACTED = /^(?:RETRACTED|(WITHDRAWN))(?: ARTICLE| CHAPTER)?: +(?=\S)/i;

/** Finishes what a service's reader found: only web addresses stay, and nothing is listed twice. */
export function candidateOf(from: ServiceName, found: Work, extras: Extras = {}): Candidate {
  const { years = [], openCopies = [], retracted = false, updates = [], isNotice = false, ...known } = extras;
  const work = { ...found, title: found.title?.replace(RETRACTED, "") ?? null, url: addressOf(found.url) };
  inferIdentifiers(work);
  const mark = isNotice ? null : RETRACTED.exec(found.title ?? "");
  const told = updates.map((update) => ({ ...update, from }));
  const isBare = (retracted || mark) && !told.some(({ kind }) => kind === "retraction" || kind === "withdrawal");
  const bare: Notice = { kind: mark?.[1] && !retracted ? "withdrawal" : "retraction", id: null, on: null, from };
  const notices = distinctNotices(isBare ? [bare, ...told] : told);
  return {
    from,
    work,
    years: unique([work.year, ...years].filter((year) => year !== null)),
    version: null,
    openalex: null,
    zbmath: null,
    publishedAs: null,
    openCopies: copiesOf(openCopies),
    ...known,
    ...(notices.length > 0 ? { notices } : {}),
    ...(retractionIn(notices) ? { isRetracted: true } : {}),
  };
}

export function copiesOf(found: { url: unknown; version: string | null }[]): OpenCopy[] {
  const copies = new Map<string, OpenCopy>();
  for (const { url: written, version } of found) {
    const url = addressOf(written);
    if (url !== null && !copies.has(url)) copies.set(url, { url, version });
  }
  return [...copies.values()];
}

/** OpenAlex and Unpaywall write "acceptedVersion". */
export function versionOf(value: unknown): string | null {
  return /^(published|accepted|submitted)Version$/.exec(textOf(value) ?? "")?.[1] ?? null;
}

export function doiFrom(value: unknown): string | null {
  return normaliseDoi(textOf(value) ?? "");
}

export function peopleFrom(names: unknown[]): Person[] {
  return names.map((name) => personOf(tamed(name))).filter(({ family }) => family !== "");
}

export function withSubtitle(title: string | null, subtitle: string | null): string | null {
  if (title === null || subtitle === null || title.toLowerCase().includes(subtitle.toLowerCase())) return title;
  return `${title}${/[:?!.]$/.test(title) ? "" : ":"} ${subtitle}`;
}

/** One entry of a reference list, with its DOI at the end unless the words hold it. "" when nothing is known. */
export function referenceOf(words: string | null, doi: string | null): string {
  const text = words ?? "";
  return doi === null || text.toLowerCase().includes(doi.toLowerCase()) ? text : `${text} doi:${doi}`.trim();
}

function addressOf(value: unknown): string | null {
  return webAddress(textOf(value) ?? "")?.href ?? null;
}
