import { asList, asMap, asText } from "../../markdown/yaml/read";
import { oneLine } from "../../text/lines";
import type { Page } from "../page";

/** The user's own decision to rest nothing on a work. A publisher's retraction is a `Notice`. */
export interface Removal {
  reason: string;
  on: string | null;
}

/** The record keeps every retraction from the wiki. The one that holds is the one that was not `taken_back`. */
export function removalOf({ page }: { page: Page }): Removal | null {
  const entries = page.record.retracted_from_wiki;
  if (entries === undefined) return null;
  const entry = asList(entries)
    .map(asMap)
    .findLast(({ reason, taken_back }) => asText(reason) !== null && asText(taken_back) === null);
  return entry ? { reason: oneLine(asText(entry.reason) ?? ""), on: asText(entry.on) } : null;
}

/** "You retracted it from this wiki on 2026-03-31: wrong estuary." */
export function removalRemark(source: { page: Page }): string | null {
  const removal = removalOf(source);
  if (!removal) return null;
  const { reason, on } = removal;
  return `You retracted it from this wiki${on === null ? "" : ` on ${on}`}: ${reason}${/[.!?…。]$/.test(reason) ? "" : "."}`;
}
