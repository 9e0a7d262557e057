// What Crossref's records say has happened to a work since it appeared.
import { issuedFrom } from "../../formats/records/dates";
import { type JsonObject, listOf, textOf } from "../../formats/records/json";
import type { Notice, NoticeKind } from "../../wiki/standing/notices";
import { doiFrom } from "../asking/candidates";
import { lineFrom } from "../asking/markup";
import { at, objectsOf } from "../asking/replies";

const KINDS: [RegExp, NoticeKind][] = [
  [/^partial.retraction/i, "partial-retraction"],
  [/^retract/i, "retraction"],
  [/^(withdraw|removal)/i, "withdrawal"],
  [/concern/i, "concern"],
  [/^(correct|corrigend|errat|addend|clarif)/i, "correction"],
  [/^reinstat/i, "reinstatement"],
  [/^new.(version|edition)/i, "new-version"],
];
const TITLE_OF_NOTICE = /^(retraction|(notice|statement) of retraction|withdrawal|correction|corrigendum|erratum)\b/i;

type Update = Omit<Notice, "from">;

/** A work lists its notices under `updated-by`, and a notice its works under `update-to`. */
export function updatesIn(record: JsonObject, doi: string): { updates: Update[]; isNotice: boolean } {
  const named = objectsOf(record["update-to"]).filter(({ DOI }) => doiFrom(DOI) !== null);
  const [by, to] = [updatesAt(record["updated-by"], doi), updatesAt(named, doi)];
  const ofOthers = to.filter(({ id }) => id !== null);
  // Some publishers enter the pair on both records, and then only the title tells which is the notice.
  const isMirrored = (update: Update): boolean =>
    TITLE_OF_NOTICE.test(lineFrom(record.title) ?? "") &&
    (update.id === null ? ofOthers.length > 0 : ofOthers.some(({ id }) => id === update.id));
  // A paper that was retracted in place updates itself. A new version of itself is no news.
  const updates = [...by, ...to.filter(({ id }) => id === null)].filter(
    (update) => !isMirrored(update) && (update.kind !== "new-version" || update.id !== null),
  );
  return { updates, isNotice: ofOthers.some(({ kind }) => kind === "retraction" || kind === "withdrawal") };
}

/** The id is null where an entry names the work itself. */
function updatesAt(entries: unknown, own: string): Update[] {
  return objectsOf(entries).flatMap((entry) => {
    const kind = KINDS.find(([type]) => type.test(textOf(entry.type) ?? ""))?.[1];
    const id = doiFrom(entry.DOI)?.toLowerCase() ?? null;
    const [year = NaN, month, day] = listOf(listOf(at(entry, "updated", "date-parts"))[0]).map(Number);
    const issued = issuedFrom(year, month, day);
    return kind
      ? { kind, id: id === own.toLowerCase() ? null : id, on: issued.date ?? issued.year?.toString() ?? null }
      : [];
  });
}
