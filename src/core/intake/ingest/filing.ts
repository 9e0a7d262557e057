import type { Reading } from "../../formats/reading";
import { writeGist } from "../../language/gist";
import { wikilink } from "../../markdown/links";
import { setProperties } from "../../markdown/properties";
import { type YamlMap, asList, asTexts } from "../../markdown/yaml/read";
import { isKeyable, sourcePath } from "../../papers/sources/keys";
import { listed } from "../../text/wording";
import { type CopyRecord, setRecord } from "../../wiki/record";
import { isPreprint } from "../../wiki/sources/preprints";
import type { Source } from "../../wiki/sources/source";
import type { Work } from "../../wiki/sources/work";
import { listedFields } from "../resolve/field-names";
import type { Batch } from "./batch";
import { fillGaps } from "./fill-gaps";
import type { KeptCopy, Owner } from "./kept-copy";
import { type Filed, requireEditable } from "./report";

/** A file that holds one paper, whatever its format. */
export interface Paper {
  reading: Reading;
  /** Entries for the record of a new page, such as `metadata_from`. */
  record: YamlMap;
  /** What to tell the user when it is kept. */
  notes: string[];
  keep(owner: Owner): KeptCopy | Promise<KeptCopy>;
  /** Null unless the work has this very copy. Then it puts back what is missing of it, and says whether anything was. */
  repeats(source: Source): Promise<{ isRestored: boolean } | null>;
}

/** Gives a paper a page of its own, or adds it to the page that its work has. */
export function filePaper(batch: Batch, paper: Paper, existing: Source | null): Promise<Filed> {
  return existing ? addTo(batch, existing, paper) : addNew(batch, paper);
}

async function addNew(batch: Batch, paper: Paper): Promise<Filed> {
  const { work, prose, warnings } = paper.reading;
  const key = batch.keys.issue(work);
  const path = sourcePath(batch.wiki, key);
  batch.draft.requireFree(path);
  const notes = [...paper.notes, ...missingNote(work), ...warnings, ...batch.resemblances(work)];
  const copy = await paper.keep({ key, path, work, copies: [] });
  const source = await batch.createPage(path, {
    key,
    work,
    gist: writeGist({ title: work.title, abstract: work.abstract, prose }),
    notes: "",
    properties: { copies: [wikilink(path, copy.path)] },
    record: { ...paper.record, provisional_key: !isKeyable(work), copies: [copy.record] },
  });
  return { status: "added", source, notes };
}

async function addTo(batch: Batch, source: Source, paper: Paper): Promise<Filed> {
  const { key, path, work, page, record } = source;
  const repeated = await paper.repeats(source);
  if (repeated) {
    const notes = [`Already in the wiki as ${key}.`, ...(repeated.isRestored ? ["Its missing copy is restored."] : [])];
    return { status: "duplicate", source, notes };
  }
  requireEditable(source);
  // The page is edited first: if it refuses, nothing of this paper has been moved.
  let filled: string[] = [];
  await batch.draft.edit(path, (text) => {
    const isGuess = paper.record.metadata_from === "pdf";
    const result = fillGaps(text, source, { ...paper.reading, isGuess }, batch.wiki.settings);
    filled = result.filled;
    return setRecord(result.text, { metadata_from: record.metadataFrom ?? "page" });
  });
  const copy = await paper.keep({ key, path, work, copies: record.copies });
  await batch.draft.edit(path, (text) => {
    const linked = setProperties(text, { copies: [...asTexts(page.properties.copies), wikilink(path, copy.path)] });
    return setRecord(linked, { copies: [...asList(page.record.copies), copy.record] });
  });
  const { version } = copy.record;
  const isFirst = record.copies.length === 0;
  const isNewVersion = isAnotherVersion(copy.record, source);
  const notes = [
    isNewVersion ? `Kept as ${version} of ${key}.` : `Kept as ${isFirst ? "the" : "another"} copy of ${key}.`,
    ...paper.notes,
    ...(filled.length > 0 ? [`It filled in the ${listedFields(filled)}.`] : []),
  ];
  return { status: isNewVersion ? "new-version" : "merged", source: await batch.reread(path), notes };
}

/** Only numbered versions count. A preprint is no new version of the journal's copy, nor a first PDF of a clip. */
function isAnotherVersion({ version, original }: CopyRecord, { work, record }: Source): boolean {
  const isNumbered = (name: string | null): boolean => /\d/.test(name ?? "");
  const isComparable = (other: CopyRecord): boolean =>
    isNumbered(other.version) || (isPreprint(work) && (other.original === null) === (original === null));
  const earlier = record.copies;
  return isNumbered(version) && earlier.some(isComparable) && earlier.every((other) => other.version !== version);
}

function missingNote({ authors, year }: Work): string[] {
  const missing = [...(authors.length === 0 ? ["authors"] : []), ...(year === null ? ["year"] : [])];
  return missing.length === 0 ? [] : [`It gives no ${listed(missing, "or")}: use Edit details to add what you know.`];
}
