import type { Fingerprint } from "./fingerprint";
import type { Target } from "./target";

/** Titles of this many letters: below the first, one author may well use it twice; from the second, nobody else does. */
const DISTINCTIVE = 20;
const UNMISTAKABLE = 40;
/** How many years may lie between two dates of one paper: online and in print, or as a preprint and in print. */
const ONLINE_FIRST = 1;
const PREPRINT_FIRST = 3;

const BY = { id: 8000, possibleId: 4000, place: 2000, sameYear: 1000, title: 1 };

/** How strongly a reference names a work. It is 0 when the evidence is too little for a link. */
export function evidenceFor(reference: Fingerprint, work: Target): number {
  const hasName = reference.names.some((name) => work.names.includes(name));
  const hasTitle = work.title !== null && reference.titles.includes(work.title);
  const gap = work.year === null || reference.years.length === 0 ? null : yearGap(reference.years, work.year);
  const hasPlace = hasName && gap === 0 && work.place !== null && reference.place === work.place;
  const hasMainTitle = hasName && gap === 0 && work.mainTitle !== null && reference.titles.includes(work.mainTitle);
  const isOwn = (id: string): boolean => work.ids.includes(id);

  // A mistyped identifier can be another paper's. Then nothing else in the reference agrees.
  const isContradicted =
    !hasName && !hasTitle && work.names.length > 0 && reference.titles.length > 0 && (gap ?? 0) > ONLINE_FIRST;
  const byId = reference.ids.some(isOwn) && !isContradicted;
  const byPossibleId = (hasName || hasTitle) && reference.possibleIds.some(isOwn) && (hasTitle || gap === 0);
  const isSameKind = reference.isNotice === work.isNotice;
  const byTitle = isSameKind && (hasTitle ? titleSuffices(reference, work, hasName, gap) : hasMainTitle);
  const byPlace = hasPlace && (isSameKind || reference.isNotice);
  if (!byId && !byPossibleId && !byTitle && !byPlace) return 0;
  return (
    (byId ? BY.id : byPossibleId ? BY.possibleId : 0) +
    (byPlace ? BY.place : 0) +
    (gap === 0 ? BY.sameYear : 0) +
    // Of "Tides" and "Tides. A history", the reference that fits both names the longer.
    (hasTitle ? BY.title + Math.min(work.weight, BY.sameYear - 2) : 0)
  );
}

function yearGap(years: readonly number[], year: number): number {
  return Math.min(...years.map((other) => Math.abs(other - year)));
}

function titleSuffices(reference: Fingerprint, work: Target, hasName: boolean, gap: number | null): boolean {
  if (work.weight === 0 || isElsewhere(reference.place, work.place)) return false;
  if (!hasName) return work.names.length === 0 && work.weight >= UNMISTAKABLE && (gap ?? 0) <= ONLINE_FIRST;
  if (gap === 0) return true;
  if (work.weight < DISTINCTIVE || reference.namesEdition) return false;
  if (gap === null) return true;
  if (work.isBook) return false;
  if (reference.isPreprint || work.isPreprint) return gap <= PREPRINT_FIRST;
  // Online and in print, a paper has one DOI. Had it been this work's, it would have made the link.
  return gap <= ONLINE_FIRST && !(reference.hasDoi && work.hasDoi);
}

/** Both the volume and the page differ, as when a conference paper came out again in a journal. */
function isElsewhere(cited: string | null, own: string | null): boolean {
  return cited !== null && own !== null && cited.slice(0, 2) !== own.slice(0, 2) && cited.slice(2) !== own.slice(2);
}
