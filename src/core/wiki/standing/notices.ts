import { asList, asMap, asText } from "../../markdown/yaml/read";
import { compareText } from "../../text/fold";
import type { Source } from "../sources/source";

/** Gravest first. */
export const NOTICE_KINDS = [
  "retraction",
  "withdrawal",
  "partial-retraction",
  "concern",
  "correction",
  "reinstatement",
  "published",
  "new-version",
] as const;
export type NoticeKind = (typeof NOTICE_KINDS)[number];

/** What a publisher or an archive has said of a work since it appeared. */
export interface Notice {
  kind: NoticeKind;
  /** The DOI of the notice or of the published version, or an arXiv version such as "v3". */
  id: string | null;
  /** When it was issued, as far as that is known: YYYY, YYYY-MM or YYYY-MM-DD. */
  on: string | null;
  /** The service that told of it. */
  from: string | null;
}

/** Those that are recorded. That there are none does not show that anyone has looked. */
export function noticesOf({ page }: Source): Notice[] {
  return asList(page.record.notices).flatMap((entry) => noticeFrom(entry) ?? []);
}

export function noticeFrom(stored: unknown): Notice | null {
  const entry = asMap(stored);
  const kind = NOTICE_KINDS.find((each) => each === asText(entry.kind)?.toLowerCase());
  return kind ? { kind, id: asText(entry.id), on: asText(entry.on), from: asText(entry.from) } : null;
}

/** The notice by which a work no longer stands. */
export function retractionOf(source: Source): Notice | null {
  return source.page.record.notices === undefined ? null : retractionIn(noticesOf(source));
}

export function retractionIn(notices: readonly Notice[]): Notice | null {
  return inForce(notices).find(({ kind }) => kind === "retraction" || kind === "withdrawal") ?? null;
}

/** "retracted" or "withdrawn", or null for a work that stands. */
export function retractedWord(source: Source): "retracted" | "withdrawn" | null {
  const kind = retractionOf(source)?.kind;
  return kind ? (kind === "retraction" ? "retracted" : "withdrawn") : null;
}

/** Without those that a reinstatement has lifted, which is all the grave ones that are not known to be later. */
export function inForce(notices: readonly Notice[]): Notice[] {
  const reinstatements = notices.filter(({ kind }) => kind === "reinstatement");
  const isLifted = ({ kind, on }: Notice): boolean =>
    NOTICE_KINDS.indexOf(kind) < NOTICE_KINDS.indexOf("correction") &&
    reinstatements.some((lift) => on === null || lift.on === null || on.slice(0, lift.on.length) <= lift.on);
  return distinctNotices(notices.filter((notice) => !isLifted(notice)));
}

/**
 * Each notice once, gravest and then oldest first. The publisher and Retraction Watch may both list one, under two
 * dates, and a bare mark says nothing that a notice of its kind does not.
 */
export function distinctNotices(notices: readonly Notice[]): Notice[] {
  const rank = ({ kind }: Notice): number => NOTICE_KINDS.indexOf(kind);
  const ordered = notices.toSorted(
    (a, b) => rank(a) - rank(b) || compareText(a.on ?? "~", b.on ?? "~") || compareText(a.id ?? "~", b.id ?? "~"),
  );
  const repeats = (notice: Notice, at: number, other: Notice, otherAt: number): boolean => {
    if (other.kind !== notice.kind) return false;
    if (notice.id !== null) return otherAt < at && other.id?.toLowerCase() === notice.id.toLowerCase();
    return (notice.on === null || notice.on === other.on) && (other.id !== null || otherAt < at);
  };
  return ordered.filter((notice, at) => !ordered.some((other, otherAt) => repeats(notice, at, other, otherAt)));
}
