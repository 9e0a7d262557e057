import type { Bibliography } from "../formats/bibliography";
import { readBibliography } from "../formats/read-bibliography";
import { freeName, safeName } from "../markdown/names";
import { Refusal, messageOf } from "../refusal";
import { decodeText } from "../text/decode";
import { hash } from "../text/hash";
import { extensionOf, folderOf, joinPath, nameOf, stemOf } from "../text/paths";
import type { Operation } from "../wiki/wiki-draft";
import { type Arrival, type Input, bibliographyFolder, gatherArrivals, isNoteType } from "./arrivals";
import { Batch, type ImportOptions } from "./batch";
import { clipFrom, fileClip } from "./clips";
import { attachmentName, readAnywhere } from "./import/attachments";
import { EntryImport } from "./import/entries";
import { discardFromInbox, isInInbox, takeFromInbox } from "./inbox";
import { type IngestResult, failure, resultOf } from "./report";

/** Ten times a library of ten thousand works with abstracts. */
const LARGEST_FILE = 200_000_000;

const NOT_A_BIBLIOGRAPHY = "It is not a bibliography in BibTeX, BibLaTeX, RIS, CSL-JSON, PubMed or lightkone format.";

/** Ingests files and folders, or the inbox when none is given. One that fails does not stop the others. */
export function ingest(inputs: readonly Input[], options?: ImportOptions): Operation<IngestResult[]> {
  return {
    name: "ingest",
    async run(draft) {
      const wiki = await draft.wiki();
      const { inbox } = wiki.settings.paths;
      const arrivals = await gatherArrivals(draft, wiki, inputs.length > 0 ? inputs : [{ given: inbox, path: inbox }]);
      const batch = new Batch(draft, wiki, options);
      const results = new Map<Arrival, IngestResult[]>();
      for (const [index, arrival] of arrivals.entries()) {
        await draft.task.step(`Reading ${nameOf(arrival.path)}`, index, arrivals.length);
        results.set(arrival, (await ingestFile(batch, arrival)).results);
      }
      // A PDF that came with a bibliography has not failed, though it cannot be ingested alone.
      return batch.outcome([...results].flatMap(([{ path }, ofFile]) => (batch.pdfs.claimed.has(path) ? [] : ofFile)));
    },
  };
}

/** A file is told by its content, whatever its name. `dropped` lists works that a bibliography no longer has. */
export async function ingestFile(
  batch: Batch,
  arrival: Arrival,
  only?: "bibliography",
): Promise<{ results: IngestResult[]; dropped: string[] }> {
  const { given, path, refusal, content } = arrival;
  try {
    if (refusal !== null) throw new Refusal(refusal);
    const { bytes, text } = await readText(batch, arrival);
    const bibliography = readBibliography(text);
    if (bibliography) return await importFile(batch, arrival, bytes, bibliography);
    if (only || content || !isNoteType(path)) throw new Refusal(NOT_A_BIBLIOGRAPHY);
    const clip = clipFrom(path, bytes, text);
    const about = { input: given, entry: null, title: clip.reading.work.title };
    return { results: [await resultOf(about, () => fileClip(batch, clip))], dropped: [] };
  } catch (error) {
    if (error instanceof Refusal) return { results: [failure(given, error.message)], dropped: [] };
    throw error;
  }
}

async function readText({ draft }: Batch, { path, content }: Arrival): Promise<{ bytes: Uint8Array; text: string }> {
  const bytes =
    content ??
    (await readAnywhere(draft, path).catch((error: unknown) => {
      throw new Refusal(`It cannot be read: ${messageOf(error)}`);
    }));
  if (!bytes) throw new Refusal("There is no such file on this device.");
  if (bytes.length > LARGEST_FILE)
    throw new Refusal(`It is larger than ${LARGEST_FILE / 1e6} MB, the limit for a file.`);
  const text = decodeText(bytes);
  if (text === null) throw new Refusal("It is not text, whatever its name says.");
  if (text.trim() === "") throw new Refusal("The file is empty.");
  return { bytes, text };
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
