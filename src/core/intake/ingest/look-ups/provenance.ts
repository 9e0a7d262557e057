import { inertLine } from "../../../markdown/inert";
import { setProperties } from "../../../markdown/properties";
import { appendToSection } from "../../../markdown/sections";
import { asText, asTexts } from "../../../markdown/yaml/read";
import type { Candidate } from "../../../services/service";
import { unique } from "../../../text/collections";
import { noticesIn, withNotices } from "../../../upkeep/notices/record";
import { readRecord, setRecord } from "../../../wiki/record";
import type { Source } from "../../../wiki/sources/source";

/** Adds the identifiers that are no field of a work, where the page lacks them, and the record's notices. */
export function withFurtherIds(text: string, source: Source, found: Candidate, otherIds: readonly string[]): string {
  const further = Object.entries({ openalex: found.openalex, zbmath: found.zbmath }).filter(
    ([name, id]) => id !== null && asText(source.page.properties[name]) === null,
  );
  const edited = withNotices(setProperties(text, Object.fromEntries(further)), noticesIn(found, source));
  const added = otherIds.filter((id) => id !== `doi:${source.work.doi?.toLowerCase()}`);
  if (added.length === 0) return edited;
  return setRecord(edited, { other_ids: unique([...asTexts(readRecord(edited).values.other_ids), ...added]) });
}

/** Notes that a service supplied some of the details of a page that began elsewhere. */
export function completedFrom(text: string, service: string): string {
  const { metadata_from: origin, completed_from: earlier } = readRecord(text).values;
  return origin === service ? text : setRecord(text, { completed_from: unique([...asTexts(earlier), service]) });
}

/** Adds a line of plain words to a page's notes, once. */
export function withNote(text: string, note: string): string {
  const line = inertLine(note);
  const isThere = text.split(/\r?\n/).includes(line);
  return isThere ? text : appendToSection(text, "Notes", line, (heading) => heading === "Extracts");
}
