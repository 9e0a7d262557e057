import { asList } from "../../markdown/yaml/read";
import type { Candidate } from "../../services/service";
import { readRecord, setRecord } from "../../wiki/record";
import { isPreprint } from "../../wiki/sources/preprints";
import type { Source } from "../../wiki/sources/source";
import { type Notice, distinctNotices, noticeFrom } from "../../wiki/standing/notices";
import { hasPublishersDoi } from "./standing";

/** What a service's record says of a work. The withdrawal of a preprint says nothing against the published paper. */
export function noticesIn(found: Candidate, source: Source): Notice[] {
  return isPreprint(found.work) && hasPublishersDoi(source) && found.work.doi !== source.work.doi
    ? []
    : (found.notices ?? []);
}

/** `complete` names the services that have told all they know, so that what they no longer list is dropped. */
export function updatedNotices(
  had: readonly Notice[],
  told: readonly Notice[],
  complete: readonly string[] = [],
): Notice[] {
  return distinctNotices([...had.filter(({ from }) => !complete.includes(from ?? "")), ...told]);
}

export function areSameNotices(a: readonly Notice[], b: readonly Notice[]): boolean {
  return noticesPrint(a) === noticesPrint(b);
}

export function noticesPrint(notices: readonly Notice[]): string {
  return distinctNotices(notices)
    .map(({ kind, id, on, from }) => [kind, id, on, from].join())
    .join();
}

/** A page whose notices stay the same is left as it is. Entries of a kind that is not known here are kept. */
export function withNotices(text: string, told: readonly Notice[], complete: readonly string[] = []): string {
  const stored = asList(readRecord(text).values.notices);
  const had = stored.flatMap((entry) => noticeFrom(entry) ?? []);
  const notices = updatedNotices(had, told, complete);
  if (areSameNotices(had, notices)) return text;
  const asStored = (notice: Notice): unknown =>
    stored.find((entry) => JSON.stringify(noticeFrom(entry)) === JSON.stringify(notice)) ?? notice;
  return setRecord(text, { notices: [...notices.map(asStored), ...stored.filter((entry) => !noticeFrom(entry))] });
}
