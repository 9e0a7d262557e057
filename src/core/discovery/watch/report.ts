import { serviceTitle } from "../../intake/resolve/look-up";
import { counted } from "../../text/wording";
import type { StoredCandidate } from "../candidates/candidate";

export interface WatchResult {
  name: string;
  status: "looked" | "failed";
  service: string | null;
  /** The candidates that were not there before, closest first. */
  found: StoredCandidate[];
  /** Why it failed, or why another service answered. */
  message: string | null;
  /** How many works the service gave, how many were new to the watch, and how many a first look passed over as old. */
  returned: number;
  unseen: number;
  older: number;
  /** Everything in the window was new, so more may lie beyond it. */
  overflowed: boolean;
}

/** Such as "3 new papers from 2 watches; 1 watch failed". A failure is never told as "nothing new". */
export function tallyWatches(results: readonly WatchResult[]): string {
  const watches = (count: number): string => counted(count, "watch", "watches");
  const looked = results.filter(({ status }) => status === "looked").length;
  const found = new Set(results.flatMap((result) => result.found)).size;
  return [
    looked > 0 && `${found > 0 ? counted(found, "new paper") : "nothing new"} from ${watches(looked)}`,
    looked < results.length && `${watches(results.length - looked)} failed`,
  ]
    .filter(Boolean)
    .join("; ");
}

export function linesOn(result: WatchResult): string[] {
  const { name, service, found, message, returned, unseen, older } = result;
  if (service === null) return [`${name}: failed, and nothing was recorded. ${message}`];
  const parts = [
    found.length > 0 ? `${found.length} new` : "nothing new",
    unseen > found.length && `${unseen - found.length} already known or without an identifier`,
    older > 0 && `${counted(older, "older work")} marked as seen`,
  ];
  const sentences = [
    `${name}: ${parts.filter(Boolean).join(", ")}.`,
    result.overflowed &&
      `All of the newest ${returned} were new to it, so others may have been missed. Look more often, or watch something narrower.`,
    message && `${serviceTitle(service)} answered instead of OpenAlex. ${message}`,
  ];
  return [sentences.filter(Boolean).join(" ")];
}

/** Whether it has more to say than "nothing new". */
export function isNews({ message, unseen, older }: WatchResult): boolean {
  return unseen + older > 0 || message !== null;
}
