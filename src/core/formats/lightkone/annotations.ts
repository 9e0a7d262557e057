import { oneLine } from "../../text/lines";
import type { Entry } from "../bibliography";
import { type JsonObject, isObject, listOf, parseJson, textOf } from "../records/json";
import { LIGHTKONE_VERSION } from "./document";

export const ANNOTATIONS_FORMAT = "lightkone-annotations";

/** From the folder of library.json. Null for an id that is no plain name, and so could lead to any file. */
export function annotationsPath({ id }: Entry): string | null {
  return id !== null && /^[\w-]+$/.test(id) ? `annotations/${id}.json` : null;
}

/** Adds a paper's highlights, which lightkone saves in reading order. Gives the reason when the file is not theirs. */
export function addAnnotations(entry: Entry, text: string): string | null {
  const file = parseJson(text);
  if (file === undefined) return "it is not valid JSON";
  if (!isObject(file) || file.format !== ANNOTATIONS_FORMAT || textOf(file.paper) !== entry.id)
    return "it does not hold this paper's highlights";
  if (Number(file.version) > LIGHTKONE_VERSION) return "a newer lightkone saved it";
  for (const mark of listOf(file.highlights).filter(isObject)) addMark(entry, mark);
  return null;
}

/** A note on no text becomes one of the paper's, with its page. */
function addMark(entry: Entry, mark: JsonObject): void {
  const [text = "", note = ""] = [mark.text, mark.note].map((value) => oneLine(textOf(value) ?? ""));
  const page = /^[1-9]\d*$/.test(textOf(mark.page) ?? "") ? Number(mark.page) : null;
  const [id, file = null] = [textOf(mark.id) ?? `${page} ${text}`, entry.files[0]];
  if (text !== "") entry.highlights.push({ id, text, comment: note || null, page, pageLabel: null, file });
  else if (note !== "") entry.notes.push(page ? `${note} (PDF p. ${page})` : note);
}
