import { isPdf } from "../../formats/pdf/open";
import { OtherJson, type Recognised, readBibliography } from "../../formats/read-bibliography";
import type { Reading } from "../../formats/reading";
import { freeName, safeName } from "../../markdown/names";
import { Refusal } from "../../refusal";
import { gradually } from "../../task";
import { hash } from "../../text/hash";
import { extensionOf, folderOf, joinPath, stemOf } from "../../text/paths";
import { type Arrival, bibliographyFolder, isNoteType } from "./arrivals";
import type { Batch } from "./batch";
import { documentFrom, fileClip, isDocumentType } from "./clips";
import { WHERE_DATA_GOES, tableRefusal } from "./data-files";
import { readAnnotations } from "./import/annotations";
import { attachmentName } from "./import/attachments";
import { EntryImport } from "./import/entries";
import { discardFromInbox, isInInbox, takeFromInbox } from "./inbox";
import { fileLookedUpPdf } from "./look-ups/file-copy";
import { pdfFrom } from "./pdfs";
import { bytesOf, isNamedPdf, textOf } from "./read-file";
import { type Filed, type IngestResult, failure, resultOf } from "./report";

/** A note may speak of PDFs near its start, so under a note's name only a file that opens as one does is one. */
const PERCENT = 0x25;

const NOT_A_BIBLIOGRAPHY = "It is not a bibliography in BibTeX, BibLaTeX, RIS, CSL-JSON, PubMed or lightkone format.";

/** A file is told by its content, whatever its name. `dropped` lists works that a bibliography no longer has. */
export async function ingestFile(
  batch: Batch,
  arrival: Arrival,
  only?: "bibliography",
): Promise<{ results: IngestResult[]; dropped: string[] }> {
  const { given, path, content } = arrival;
  const filed = async ({ work }: Reading, file: () => Promise<Filed>): ReturnType<typeof ingestFile> => {
    return { results: [await resultOf({ input: given, entry: null, title: work.title }, file)], dropped: [] };
  };
  // Set while only the name speaks of what a file is: a bibliography may be saved under any.
  let ifUnread: string | null = null;
  try {
    const bytes = await bytesOf(batch.draft, arrival);
    if (!only && (isNamedPdf(arrival) || (isPdf(bytes) && (!isNoteType(path) || bytes[0] === PERCENT)))) {
      const pdf = await pdfFrom(batch.draft, arrival, bytes);
      return await filed(pdf.reading, () => fileLookedUpPdf(batch, pdf));
    }
    ifUnread = tableRefusal(path);
    const text = textOf(bytes);
    // A page or a LaTeX source may quote a BibTeX entry.
    const bibliography =
      isDocumentType(path) && !only && !content
        ? null
        : await gradually(batch.draft.task, "Reading the bibliography", readBibliography(text));
    if (bibliography) {
      ifUnread = null;
      return await importFile(batch, arrival, bytes, bibliography);
    }
    if (only || content || !(isNoteType(path) || isDocumentType(path))) throw new Refusal(NOT_A_BIBLIOGRAPHY);
    const clip = await documentFrom({ path, bytes, text, draft: batch.draft });
    return await filed(clip.reading, () => fileClip(batch, clip));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const message = error instanceof OtherJson ? `${error.message} ${WHERE_DATA_GOES}` : error.message;
    return { results: [failure(given, ifUnread ?? message)], dropped: [] };
  }
}

async function importFile(
  batch: Batch,
  { given, path, content }: Arrival,
  bytes: Uint8Array,
  bibliography: Recognised,
): ReturnType<typeof ingestFile> {
  if (bibliography.entries.length + bibliography.lost.length === 0)
    throw new Refusal("It is a bibliography with no entries.");
  const origin = { name: attachmentName(path), given, folder: content ? null : folderOf(path.replace(/\\/g, "/")) };
  if (bibliography.format === "lightkone") await readAnnotations(batch, bibliography.entries, origin.folder);
  const imported = await new EntryImport(batch, origin).run(bibliography);
  const isWaiting = !content && isInInbox(batch.wiki, path);
  if (isWaiting && imported.results.some(({ status }) => status !== "failed"))
    await keepBibliography(batch, path, bytes);
  return imported;
}

/** It leaves the inbox, and is kept because it may hold entries that could not be read. */
async function keepBibliography({ draft, wiki }: Batch, path: string, bytes: Uint8Array): Promise<void> {
  const placeOf = (stem: string): string => joinPath(bibliographyFolder(wiki), `${stem}.${extensionOf(path) || "txt"}`);
  const stem = safeName(stemOf(path));
  const [sha256, kept] = [hash(bytes), await draft.bytes(placeOf(stem))];
  if (kept && hash(kept) === sha256) return discardFromInbox(draft, wiki, path);
  takeFromInbox(draft, wiki, path, placeOf(freeName(stem, (name) => draft.isTaken(placeOf(name)))), undefined, sha256);
}
