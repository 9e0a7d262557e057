import { readBibliography } from "../../formats/read-bibliography";
import type { Reading } from "../../formats/reading";
import { type Arrival, gatherArrivals, isNoteType } from "../../intake/ingest/arrivals";
import { documentFrom, includedFiles, isDocumentType } from "../../intake/ingest/clips";
import { pdfFrom } from "../../intake/ingest/pdfs";
import { bytesOf, isNamedPdf, textOf } from "../../intake/ingest/read-file";
import { Refusal } from "../../refusal";
import { gradually } from "../../task";
import { joinPath, nameOf } from "../../text/paths";
import type { Work } from "../../wiki/sources/work";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { type Member, placeOf } from "./members";

/** A file in an inbox. Both paths are from the vault's root. */
export interface Waiting {
  path: string;
  inbox: string;
  /** The paper in it, or why it cannot be judged as one. */
  paper: { work: Work; sha256: string } | string;
}

/** About the length of an abstract, for a paper that has none. */
const OPENING_READ = 1500;

export async function waitingIn(draft: WikiDraft, member: Member): Promise<Waiting[]> {
  const wiki = await draft.wiki();
  const { inbox } = wiki.settings.paths;
  const files = (await gatherArrivals(draft, wiki, [{ given: inbox, path: inbox }])).filter(({ request }) => !request);
  const paths = files.map(({ path }) => path);
  const [parts, waiting] = [await includedFiles(draft, paths), [] as Waiting[]];
  for (const [index, arrival] of files.entries()) {
    if (parts.has(arrival.path)) continue;
    await draft.task.step(`Reading ${nameOf(arrival.path)}`, index, files.length);
    const paper = await paperIn(draft, arrival).then(
      ({ reading: { work, prose }, sha256 }) => ({
        work: { ...work, abstract: work.abstract ?? prose.slice(0, OPENING_READ) },
        sha256,
      }),
      (error: unknown) => {
        if (error instanceof Refusal) return error.message;
        throw error;
      },
    );
    waiting.push({ path: joinPath(member.folder, arrival.path), inbox: placeOf(member, "inbox"), paper });
  }
  return waiting;
}

async function paperIn(draft: WikiDraft, arrival: Arrival): Promise<{ reading: Reading; sha256: string }> {
  const [{ path }, bytes] = [arrival, await bytesOf(draft, arrival)];
  if (isNamedPdf(arrival)) return pdfFrom(draft, arrival, bytes);
  const text = textOf(bytes);
  if (!isDocumentType(path) && (!isNoteType(path) || (await gradually(draft.task, "Reading", readBibliography(text)))))
    throw new Refusal("A bibliography may span subjects, so choose its wiki yourself.");
  return documentFrom({ path, bytes, text, draft });
}
