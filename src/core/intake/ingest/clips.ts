import { type DocumentKind, decodeDocument, kindOf, readDocument } from "../../formats/read-document";
import { readHeader } from "../../markdown/properties";
import { Refusal } from "../../refusal";
import { decodeText } from "../../text/decode";
import { hash } from "../../text/hash";
import { extensionOf, nameOf } from "../../text/paths";
import { recordFence } from "../../wiki/record";
import type { WikiDraft } from "../../wiki/wiki-draft";
import type { Batch } from "./batch";
import { isDocumentType, wholeSource } from "./belongings";
import type { Clip } from "./copies";
import { type Paper, filePaper } from "./filing";
import type { Filed } from "./report";

export { includedFiles, isDocumentType } from "./belongings";

/** The longest clips are a quarter of a megabyte. */
export const LARGEST_NOTE = 20_000_000;

const NOUNS: Record<DocumentKind, string> = { clip: "clip", web: "page", latex: "source" };

interface DocumentFile {
  /** Empty for a page that was downloaded. */
  path: string;
  bytes: Uint8Array;
  text: string;
  /** Where it was downloaded from. */
  address?: string;
  /** Lets a LaTeX source read the files that it names. */
  draft?: WikiDraft;
}

/** Reads a clip, a note, a web page or a LaTeX source, whichever its content is. */
export async function documentFrom({ path, bytes, text, address, draft }: DocumentFile): Promise<Clip> {
  if (!draft || path === "" || bytes.length > LARGEST_NOTE || kindOf(text) !== "latex")
    return clipFrom(path, bytes, text, address);
  const whole = await wholeSource(draft, path, bytes);
  const isJoined = whole.bytes !== bytes;
  const clip = clipFrom(path, whole.bytes, isJoined ? (decodeText(whole.bytes) ?? text) : text);
  return { ...clip, isJoined, belongings: isJoined ? [path, ...whole.named] : whole.named };
}

export function noteTooLarge(kind: DocumentKind): Refusal {
  const noun = kind === "clip" ? "note" : NOUNS[kind];
  return new Refusal(`It is larger than ${LARGEST_NOTE / 1e6} MB, the limit for a ${noun}.`);
}

/** For a file that is read alone. */
export function clipFrom(path: string, bytes: Uint8Array, text: string, address?: string): Clip {
  const kind = kindOf(text);
  if (bytes.length > LARGEST_NOTE) throw noteTooLarge(kind);
  if (recordFence(text) && "citekey" in readHeader(text).values) {
    throw new Refusal(
      "It is the source page of a wiki, not a paper. Move it into this wiki's folder to make it part of it.",
    );
  }
  if (kind === "clip" && isDocumentType(path) && !extensionOf(path).includes("htm"))
    throw new Refusal(
      "It has no \\documentclass, so it is not a whole LaTeX source. Ingest the file that includes it.",
    );
  const declared = kind === "clip" ? text : (decodeDocument(bytes) ?? text);
  const { reading, markdown, isWall } = readDocument(declared, nameOf(path), address);
  if (isWall) {
    throw new Refusal(
      "It is a sign-in page, a check for robots or an error page, not a paper. " +
        "Open the paper in your browser, and clip it or save its PDF.",
    );
  }
  return { kind, path, bytes, text, markdown, sha256: hash(bytes), reading, address: reading.work.url ?? address };
}

export function fileClip(batch: Batch, clip: Clip): Promise<Filed> {
  const { known } = batch;
  return filePaper(batch, clipPaper(batch, clip), known.withFile(clip.sha256) ?? known.sameWork(clip.reading.work));
}

export function clipPaper({ clips }: Batch, clip: Clip): Paper {
  const notes = {
    full: [],
    partial: [`The ${NOUNS[clip.kind]} holds only part of the paper.`],
    empty: [`The ${NOUNS[clip.kind]} holds none of the paper's text.`],
  };
  return {
    reading: clip.reading,
    record: { metadata_from: clip.kind },
    notes: notes[clip.reading.completeness],
    keep: ({ key, path, copies }) => clips.keep(clip, key, path, copies),
    async repeats(source) {
      const copy = await clips.repeated(clip, source);
      return copy && { isRestored: await clips.restore(clip, copy, source.path) };
    },
  };
}
