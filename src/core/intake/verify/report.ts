import { capitalised, counted, shortened } from "../../text/wording";
import { fieldName, listedFields } from "../resolve/field-names";
import type { Offer } from "../resolve/offers";
import type { Difference } from "./differences";

export interface Verification {
  key: string;
  path: string;
  /** A look-up that failed or found nothing is "unknown". A page is written to only when it is verified, or its record was picked. */
  verdict: "verified" | "picked" | "mismatch" | "unknown";
  /** The names of the services that agree. */
  by: string[];
  differences: Difference[];
  /** What the page lacked and now has. */
  filled: string[];
  /** Its key was provisional, and its details now give a proper one. */
  hasBetterKey: boolean;
  message: string;
  /** The sentences of the message that matter even though the page was completed, such as a retraction. */
  cautions: string[];
  /** Records that did not pass, the nearest first. The user may pick one. */
  candidates: Offer[];
}

const LONGEST_VALUE = 160;

export function isSettled({ verdict }: Verification): boolean {
  return verdict === "verified" || verdict === "picked";
}

/** "3 papers verified, 1 at odds with its record". */
export function verifiedTally(results: readonly Verification[]): string {
  const count = (wanted: Verification["verdict"]): number => results.filter(({ verdict }) => verdict === wanted).length;
  const parts = [
    `${counted(count("verified"), "paper")} verified`,
    `${count("picked")} completed from your pick`,
    counted(count("mismatch"), "mismatch", "mismatches"),
    `${count("unknown")} unknown`,
  ];
  return parts.filter((part) => !part.startsWith("0 ")).join(", ") || "nothing to verify";
}

/** A sentence for each change to a page, and for each difference that is left standing. */
export function changesIn({ differences, filled }: Verification): string[] {
  const quoted = (value: string): string => `“${shortened(value, LONGEST_VALUE)}”`;
  return [
    ...differences.map(({ field, page, service, taken }) =>
      taken
        ? `${capitalised(fieldName(field))}: ${quoted(page)} becomes ${quoted(service)}.`
        : `${capitalised(fieldName(field))}: ${quoted(page)} stays, though the service has ${quoted(service)}.`,
    ),
    ...(filled.length > 0 ? [`It gains the ${listedFields(filled)}.`] : []),
  ];
}
