import type { Work } from "./work";

const PREPRINT_DOI = /^10\.(48550\/|1101\/\d|64898\/|21203\/|2139\/|26434\/|3123\d\/|20944\/|36227\/)/;

const PREPRINT_SERVER = /rxiv|\bpreprints?\b|^(corr|ssrn( electronic journal)?|research square)$/i;

export function isPreprint({ doi, arxiv, venue }: Work): boolean {
  return isPreprintDoi(doi) || namesPreprintServer(venue) || (arxiv !== null && doi === null && venue === null);
}

export function isPreprintDoi(doi: string | null): boolean {
  return PREPRINT_DOI.test(doi ?? "");
}

export function namesPreprintServer(name: string | null): boolean {
  return PREPRINT_SERVER.test(name ?? "");
}

export function isPublished(work: Work): boolean {
  return !isPreprint(work) && (work.doi ?? work.venue) !== null;
}
