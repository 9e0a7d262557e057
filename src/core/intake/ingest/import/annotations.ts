import type { Entry } from "../../../formats/bibliography";
import { addAnnotations, annotationsPath } from "../../../formats/lightkone/annotations";
import { decodeText } from "../../../text/decode";
import type { Batch } from "../batch";
import { findNamed } from "./attachments";

/** Gives the papers of a lightkone library the highlights that lie beside it. `folder` is null when it is not known. */
export async function readAnnotations(batch: Batch, entries: readonly Entry[], folder: string | null): Promise<void> {
  const { task, warnings } = batch.draft;
  if (folder === null) {
    warnings.push("The picker does not say where a file lies. For its PDFs and highlights, type its full path.");
    return;
  }
  for (const [index, entry] of entries.entries()) {
    await task.step("Reading highlights", index, entries.length);
    const path = annotationsPath(entry);
    const found = path && (await findNamed(batch, path, folder));
    const fault = found && addAnnotations(entry, decodeText(found.bytes) ?? "");
    if (fault) warnings.push(`${path} is left out, since ${fault}. Import again once it can be read.`);
  }
}
