import { Refusal } from "../../refusal";
import { storedName } from "../../wiki/sources/properties";
import type { Work } from "../../wiki/sources/work";
import { serviceTitle } from "./look-up";
import type { Rejected } from "./resolver";

export interface Offer extends Pick<Work, "title" | "year" | "venue" | "doi" | "arxiv"> {
  /** From 1. */
  number: number;
  /** The service's name. */
  from: string;
  authors: string[];
  disagreements: string[];
  /** It agrees in title, first author and year, and is in doubt for another reason. */
  agrees: boolean;
}

/** A candidate that the user takes although it did not pass. */
export interface Choice {
  /** From 1, as it was offered. */
  number: number;
  reason: string;
}

const AUTHORS_OFFERED = 4;

export function offerOf(
  { candidate: { work, from }, check: { disagreements, passes } }: Rejected,
  index: number,
): Offer {
  const { title, year, venue, doi, arxiv } = work;
  const names = work.authors.slice(0, AUTHORS_OFFERED).map(storedName);
  const authors = work.authors.length > names.length ? [...names, "et al."] : names;
  return { number: index + 1, from, title, authors, year, venue, doi, arxiv, disagreements, agrees: passes };
}

export function requireReasons(picks: ReadonlyMap<string, Choice>): void {
  if ([...picks.values()].some(({ reason }) => reason.trim() === ""))
    throw new Refusal("A pick needs a reason, which is kept in the page's notes.");
}

/** What a page's notes say of a pick. `wanted` is what had been asked for. */
export function noteOnPick(wanted: string, { candidate, check }: Rejected, { reason }: Choice): string {
  const picked = `Picked from ${serviceTitle(candidate.from)} for “${wanted}”, although it did not pass the identity check.`;
  return [picked, ...check.disagreements, `Reason: ${reason.trim()}`].join(" ");
}
