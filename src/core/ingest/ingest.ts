import type { Bibliography } from "../formats/bibliography";
import { LARGEST_PDF, isPdf, tooLarge } from "../formats/pdf/open";
import { readBibliography } from "../formats/read-bibliography";
import type { Reading } from "../formats/reading";
import { freeName, safeName } from "../markdown/names";
import { Refusal, messageOf } from "../refusal";
import { partOf } from "../task";
import { decodeText } from "../text/decode";
import { hash } from "../text/hash";
import { extensionOf, folderOf, joinPath, nameOf, stemOf } from "../text/paths";
import type { Operation, WikiDraft } from "../wiki/wiki-draft";
import { type Arrival, type Input, bibliographyFolder, gatherArrivals, isNoteType, readAnywhere } from "./arrivals";
import { Batch, type ImportOptions } from "./batch";
import { clipFrom, fileClip } from "./clips";
import { attachmentName } from "./import/attachments";
import { EntryImport } from "./import/entries";
import { discardFromInbox, isInInbox, takeFromInbox } from "./inbox";
import { filePdf, pdfFrom } from "./pdfs";
import { type Filed, type IngestResult, failure, resultOf } from "./report";

/** Ten times a library of ten thousand works with abstracts. */
const LARGEST_FILE = 200_000_000;

/** A note may speak of PDFs near its start, so under a note's name only a file that opens as one does is one. */
const PERCENT = 0x25;

const NOT_A_BIBLIOGRAPHY = "It is not a bibliography in BibTeX, BibLaTeX, RIS, CSL-JSON, PubMed or lightkone format.";

/** Ingests files and folders, or the inbox when none is given. One that fails does not stop the others. */
export function ingest(inputs: readonly Input[], options?: ImportOptions): Operation<IngestResult[]> {
  const arrivalsIn = async (draft: WikiDraft): Promise<Arrival[]> => {
    const wiki = await draft.wiki();
    const { inbox } = wiki.settings.paths;
    return gatherArrivals(draft, wiki, inputs.length > 0 ? inputs : [{ given: inbox, path: inbox }]);
  };
  return {
    name: "ingest",
    async prepare(draft) {
      const pdfs = (await arrivalsIn(draft)).filter(isNamedPdf);
      for (const [index, arrival] of pdfs.entries()) {
        const task = partOf(draft.task, index, pdfs.length);
        try {
          await pdfFrom({ host: draft.host, task }, arrival, await bytesOf(draft, arrival));
        } catch (error) {
          // It is reported when the file's turn comes.
          if (!(error instanceof Refusal)) throw error;
        }
      }
    },
    async run(draft) {
      const arrivals = await arrivalsIn(draft);
      const batch = new Batch(draft, await draft.wiki(), options);
      const results = new Map(arrivals.map((arrival): [Arrival, IngestResult[]] => [arrival, []]));
      // PDFs come last, since the other files give better details and a bibliography may name them.
      const inOrder = arrivals.toSorted((a, b) => Number(isNamedPdf(a)) - Number(isNamedPdf(b)));
      for (const [index, arrival] of inOrder.entries()) {
        await draft.task.step(`Reading ${nameOf(arrival.path)}`, index, arrivals.length);
        if (!batch.pdfs.claimed.has(arrival.path)) results.set(arrival, (await ingestFile(batch, arrival)).results);
      }
      return batch.outcome([...results.values()].flat());
    },
  };
}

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
  try {
    const bytes = await bytesOf(batch.draft, arrival);
    if (!only && (isNamedPdf(arrival) || (isPdf(bytes) && (!isNoteType(path) || bytes[0] === PERCENT)))) {
      const pdf = await pdfFrom(batch.draft, arrival, bytes);
      return await filed(pdf.reading, () => filePdf(batch, pdf));
    }
    const text = textOf(bytes);
    const bibliography = readBibliography(text);
    if (bibliography) return await importFile(batch, arrival, bytes, bibliography);
    if (only || content || !isNoteType(path)) throw new Refusal(NOT_A_BIBLIOGRAPHY);
    const clip = clipFrom(path, bytes, text);
    return await filed(clip.reading, () => fileClip(batch, clip));
  } catch (error) {
    if (error instanceof Refusal) return { results: [failure(given, error.message)], dropped: [] };
    throw error;
  }
}

function isNamedPdf({ path }: Arrival): boolean {
  return extensionOf(path) === "pdf";
}

async function bytesOf(draft: WikiDraft, arrival: Arrival): Promise<Uint8Array> {
  const { path, content, refusal, size = 0 } = arrival;
  if (refusal !== null) throw new Refusal(refusal);
  const requireWithinLimit = (length: number): void => {
    if (isNamedPdf(arrival) && length > LARGEST_PDF) throw tooLarge(length);
    if (length > LARGEST_FILE) throw new Refusal(`It is larger than ${LARGEST_FILE / 1e6} MB, the limit for a file.`);
  };
  requireWithinLimit(size);
  const bytes =
    content ??
    (await readAnywhere(draft, path).catch((error: unknown) => {
      throw new Refusal(`It cannot be read: ${messageOf(error)}`);
    }));
  if (!bytes) throw new Refusal("There is no such file on this device.");
  requireWithinLimit(bytes.length);
  return bytes;
}

function textOf(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (text === null) throw new Refusal("It is not text, whatever its name says.");
  if (text.trim() === "") throw new Refusal("The file is empty.");
  return text;
}

async function importFile(
  batch: Batch,
  { given, path, content }: Arrival,
  bytes: Uint8Array,
  bibliography: Bibliography,
): ReturnType<typeof ingestFile> {
  if (bibliography.entries.length + bibliography.lost.length === 0)
    throw new Refusal("It is a bibliography with no entries.");
  const origin = { name: attachmentName(path), given, folder: content ? null : folderOf(path.replace(/\\/g, "/")) };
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
