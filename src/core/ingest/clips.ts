import { readClip } from "../formats/clip";
import { readHeader } from "../markdown/properties";
import { Refusal } from "../refusal";
import { hash } from "../text/hash";
import { extensionOf, nameOf } from "../text/paths";
import { recordFence } from "../wiki/record";
import type { WikiDraft } from "../wiki/wiki-draft";
import type { Batch } from "./batch";
import type { Clip } from "./copies";
import { type Paper, filePaper } from "./filing";
import type { Filed } from "./report";

/** The longest clips are a quarter of a megabyte. */
export const LARGEST_NOTE = 20_000_000;

const COMPLETENESS_NOTES = {
  full: [],
  partial: ["The clip holds only part of the paper."],
  empty: ["The clip holds none of the paper's text."],
};

export function clipFrom(path: string, bytes: Uint8Array, text: string): Clip {
  if (bytes.length > LARGEST_NOTE)
    throw new Refusal(`It is larger than ${LARGEST_NOTE / 1e6} MB, the limit for a note.`);
  if (recordFence(text) && "citekey" in readHeader(text).values) {
    throw new Refusal(
      "It is the source page of a wiki, not a paper. Move it into this wiki's folder to make it part of it.",
    );
  }
  return { path, bytes, text, sha256: hash(bytes), reading: readClip(text, nameOf(path)) };
}

export interface DocumentFile {
  /** Empty for a page that was downloaded. */
  path: string;
  bytes: Uint8Array;
  text: string;
  /** Where it was downloaded from. */
  address?: string;
  /** Lets a LaTeX source read the files that it names. */
  draft?: WikiDraft;
}

/** Whether a file is named as a saved page or a LaTeX source is. */
export function isDocumentType(path: string): boolean {
  return /^(?:x?html?|tex|ltx|latex)$/.test(extensionOf(path));
}

export function documentFrom({ path, bytes, text }: DocumentFile): Promise<Clip> {
  return Promise.resolve(clipFrom(path, bytes, text));
}

export function includedFiles(_draft: WikiDraft, _paths: readonly string[]): Promise<Set<string>> {
  return Promise.resolve(new Set());
}

export function fileClip(batch: Batch, clip: Clip): Promise<Filed> {
  const { clips, known } = batch;
  const paper: Paper = {
    reading: clip.reading,
    record: { metadata_from: "clip" },
    notes: COMPLETENESS_NOTES[clip.reading.completeness],
    keep: ({ key, path, copies }) => clips.keep(clip, key, path, copies),
    async repeats(source) {
      const copy = await clips.repeated(clip, source);
      return copy && { isRestored: await clips.restore(clip, copy, source.path) };
    },
  };
  return filePaper(batch, paper, known.withFile(clip.sha256) ?? known.sameWork(clip.reading.work));
}
