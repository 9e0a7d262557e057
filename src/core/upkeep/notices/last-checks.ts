// When notices were last looked for is kept per device, so that a check that finds nothing changes no page.
import { asMap, asText } from "../../markdown/yaml/read";
import type { Cache } from "../../ports";
import { memoised, unique } from "../../text/collections";
import { compareText } from "../../text/fold";
import { numberHash } from "../../text/hash";
import { counted } from "../../text/wording";
import { type Source, identifiersOf } from "../../wiki/sources/source";
import { type Notice, noticesOf } from "../../wiki/standing/notices";
import { noticesPrint } from "./record";

const KEY = "notices-checked-1";

/**
 * Gives the day on which this device last had an answer about a work's notices, or null. An answer counts only while
 * the page has the identifiers that were asked about and the notices that were told, so not after a dry run or an undo.
 */
export async function lastChecks(cache: Cache): Promise<(source: Source) => string | null> {
  const days = asMap(await cache.get(KEY));
  const isEmpty = Object.keys(days).length === 0;
  return (source) => (isEmpty ? null : asText(days[presentEntry(source)]));
}

export async function noteChecks(cache: Cache, today: string, checked: readonly [Source, Notice[]][]): Promise<void> {
  const days = Object.fromEntries(checked.map(([source, notices]) => [entryFor(source, notices), today]));
  if (checked.length > 0) await cache.set(KEY, { ...asMap(await cache.get(KEY)), ...days });
}

/** One line for the check's coverage. `noun` is what the works are called, such as "cited work". */
export async function noticeCoverage(cache: Cache, works: readonly Source[], noun: string): Promise<string[]> {
  if (works.length === 0) return [];
  const days = works.map(await lastChecks(cache)).filter((day) => day !== null);
  const distinct = unique(days).sort(compareText);
  const [first, last, all] = [distinct[0], distinct.at(-1), counted(works.length, noun)];
  if (first === undefined) return [`Retractions and corrections: not looked for on this device, for ${all}.`];
  const when = first === last ? `on ${first}` : `between ${first} and ${last}`;
  const rest = days.length < works.length ? `; not known for the other ${works.length - days.length}` : "";
  return [`Retractions and corrections: last looked for on this device ${when}, for ${days.length} of ${all}${rest}.`];
}

const presentEntry = memoised((source: Source) => entryFor(source, noticesOf(source)));

function entryFor({ work }: Source, notices: readonly Notice[]): string {
  return `${identifiersOf(work).join()} ${notices.length > 0 ? numberHash(noticesPrint(notices)) : ""}`;
}
