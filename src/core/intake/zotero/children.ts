import type { Entry } from "../../formats/bibliography";
import { plainLine, plainParagraphs } from "../../formats/records/html-text";
import { isObject, parseJson, textOf } from "../../formats/records/json";
import type { ZoteroObject } from "../../services/zotero";
import { compareText } from "../../text/fold";

export function addNotes(entry: Entry, notes: readonly ZoteroObject[]): void {
  entry.notes = entry.notes.concat(notes.flatMap(({ data }) => plainParagraphs(textOf(data.note) ?? "")));
}

/** Adds what was marked in one attachment, in reading order. A comment on no text becomes a note with its page. */
export function addAnnotations(entry: Entry, annotations: readonly ZoteroObject[], file: string | null): void {
  const place = ({ data }: ZoteroObject): string => textOf(data.annotationSortIndex) ?? "";
  for (const { key, data } of annotations.toSorted((a, b) => compareText(place(a), place(b)))) {
    const text = plainLine(textOf(data.annotationText) ?? "");
    const comment = plainLine(textOf(data.annotationComment) ?? "") || null;
    const page = pageOf(data.annotationPosition);
    // Zotero writes a dash for a page whose label it does not know.
    const pageLabel = plainLine(textOf(data.annotationPageLabel) ?? "").replace(/^-$/, "") || null;
    const where = pageLabel ? ` (p. ${pageLabel})` : page ? ` (PDF p. ${page})` : "";
    if (text !== "") entry.highlights.push({ id: key, text, comment, page, pageLabel, file });
    else if (comment !== null) entry.notes.push(comment + where);
  }
}

/** The position is JSON inside a string, and counts pages from 0. That of an EPUB or a snapshot has none. */
function pageOf(written: unknown): number | null {
  const position = typeof written === "string" ? parseJson(written) : written;
  const index = isObject(position) ? position.pageIndex : undefined;
  return typeof index === "number" && Number.isInteger(index) && index >= 0 ? index + 1 : null;
}
