import { asList, asMap, asText } from "../markdown/yaml/read";
import type { Source } from "./source";

/** Gravest first. */
export const NOTICE_KINDS = ["retraction", "withdrawal", "concern", "correction", "published", "new-version"] as const;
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
  return asList(page.record.notices)
    .map(asMap)
    .flatMap((entry) => {
      const kind = NOTICE_KINDS.find((each) => each === entry.kind);
      return kind ? [{ kind, id: asText(entry.id), on: asText(entry.on), from: asText(entry.from) }] : [];
    });
}

/** The notice by which a work no longer stands. */
export function retractionOf(source: Source): Notice | null {
  if (source.page.record.notices === undefined) return null;
  return noticesOf(source).find(({ kind }) => kind === "retraction" || kind === "withdrawal") ?? null;
}
