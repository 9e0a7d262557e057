import { readClip } from "../formats/clip";
import { writeGist } from "../language/gist";
import { wikilink } from "../markdown/links";
import { readHeader, setProperties } from "../markdown/properties";
import { asList, asTexts } from "../markdown/yaml/read";
import { Refusal } from "../refusal";
import { isKeyable, sourcePath } from "../sources/keys";
import { hash } from "../text/hash";
import { nameOf } from "../text/paths";
import { listed } from "../text/wording";
import { recordFence, setRecord } from "../wiki/record";
import type { Source } from "../wiki/source";
import type { Work } from "../wiki/work";
import type { Batch } from "./batch";
import type { Clip } from "./copies";
import { fillGaps } from "./fill-gaps";
import { type Filed, requireEditable } from "./report";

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

/** Gives a clip a page of its own, or adds it to the page that its work has. */
export function fileClip(batch: Batch, clip: Clip): Promise<Filed> {
  const existing = batch.known.withFile(clip.sha256) ?? batch.known.sameWork(clip.reading.work);
  return existing ? addTo(batch, existing, clip) : addNew(batch, clip);
}

async function addNew(batch: Batch, clip: Clip): Promise<Filed> {
  const { work, prose, completeness, warnings } = clip.reading;
  const key = batch.keys.issue(work);
  const path = sourcePath(batch.wiki, key);
  batch.draft.requireFree(path);
  const notes = [...COMPLETENESS_NOTES[completeness], ...missingNote(work), ...warnings, ...batch.resemblances(work)];
  const copy = await batch.clips.keep(clip, key, path, []);
  const source = await batch.createPage(path, {
    key,
    work,
    gist: writeGist({ title: work.title, abstract: work.abstract, prose }),
    notes: "",
    properties: { copies: [wikilink(path, copy.path)] },
    record: { metadata_from: "clip", provisional_key: !isKeyable(work), copies: [copy.record] },
  });
  return { status: "added", source, notes };
}

async function addTo(batch: Batch, source: Source, clip: Clip): Promise<Filed> {
  const repeated = await batch.clips.repeated(clip, source);
  if (repeated) {
    const restored = await batch.clips.restore(clip, repeated, source.path);
    return {
      status: "duplicate",
      source,
      notes: [`Already in the wiki as ${source.key}.`, ...(restored ? ["Its missing copy is restored."] : [])],
    };
  }
  requireEditable(source);
  // The page is edited first: if it refuses, nothing of this clip has been moved.
  let filled: string[] = [];
  await batch.draft.edit(source.path, (text) => {
    const result = fillGaps(text, source, clip.reading, batch.wiki.settings);
    filled = result.filled;
    return setRecord(result.text, { metadata_from: source.record.metadataFrom ?? "page" });
  });
  const earlier = source.record.copies;
  const copy = await batch.clips.keep(clip, source.key, source.path, earlier);
  await batch.draft.edit(source.path, (text) => {
    const linked = setProperties(text, {
      copies: [...asTexts(source.page.properties.copies), wikilink(source.path, copy.path)],
    });
    return setRecord(linked, { copies: [...asList(source.page.record.copies), copy.record] });
  });
  const { version } = clip.reading;
  const isNewVersion = version !== null && earlier.length > 0 && earlier.every((other) => other.version !== version);
  const notes = [
    isNewVersion ? `Kept as ${version} of ${source.key}.` : `Kept as another copy of ${source.key}.`,
    ...(filled.length > 0 ? [`It filled in the ${listed(filled)}.`] : []),
  ];
  return { status: isNewVersion ? "new-version" : "merged", source: await batch.reread(source.path), notes };
}

function missingNote({ authors, year }: Work): string[] {
  const missing = [...(authors.length === 0 ? ["authors"] : []), ...(year === null ? ["year"] : [])];
  return missing.length === 0 ? [] : [`It gives no ${listed(missing, "or")}: use Edit details to add what you know.`];
}
