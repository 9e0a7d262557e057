import { writeGist } from "../../../language/gist";
import { inertLine } from "../../../markdown/inert";
import { isKeyable, sourcePath } from "../../../papers/sources/keys";
import type { Candidate } from "../../../services/service";
import { setRecord } from "../../../wiki/record";
import type { Source } from "../../../wiki/sources/source";
import { listedFields } from "../../resolve/field-names";
import { retractionNotes, serviceTitle } from "../../resolve/look-up";
import type { Batch } from "../batch";
import { fillGaps } from "../fill-gaps";
import { type Filed, requireEditable } from "../report";
import { isNewVersion } from "./known";
import { completedFrom, withFurtherIds, withNote } from "./provenance";

/** A service's record that may be written. */
interface Accepted {
  found: Candidate;
  otherIds: string[];
  /** The arXiv version that the user named. */
  version: string | null;
  /** Why the user took it although it did not pass the identity check. */
  override: string | null;
}

/** Gives a record a page of its own, or fills the gaps of the page that its work has. */
export function fileRecord(batch: Batch, accepted: Accepted): Promise<Filed> {
  const { work } = accepted.found;
  const asPreprint = accepted.otherIds.map((id) => ({ ...work, doi: id.replace(/^doi:/, "") }));
  const byIds = [work, ...asPreprint].map((each) => batch.known.sameWork(each)).find(Boolean);
  // arXiv vouches for its id, and a paper's title can change from one version to the next.
  const existing = byIds ?? (accepted.version && batch.wiki.withIdentifier(`arxiv:${work.arxiv?.toLowerCase()}`)[0]);
  return existing ? addTo(batch, batch.known.get(existing.key) ?? existing, accepted) : addNew(batch, accepted);
}

async function addNew(batch: Batch, { found, otherIds, override }: Accepted): Promise<Filed> {
  const { work, from, openalex, zbmath, version } = found;
  const key = batch.keys.issue(work);
  const path = sourcePath(batch.wiki, key);
  batch.draft.requireFree(path);
  const origin = `Its details are from ${serviceTitle(from)}${override === null ? "" : ", and are not verified"}.`;
  const notes = [origin, ...retractionNotes(found), ...batch.resemblances(work)];
  const source = await batch.createPage(path, {
    key,
    work,
    gist: writeGist({ title: work.title, abstract: work.abstract, prose: "" }),
    notes: inertLine(override ?? ""),
    properties: { openalex, zbmath },
    record: {
      metadata_from: from,
      verified: override === null ? { by: from, on: batch.draft.today } : null,
      provisional_key: !isKeyable(work),
      other_ids: otherIds,
      arxiv_version: work.arxiv && version,
      notices: found.notices,
    },
  });
  return { status: "added", source, notes };
}

async function addTo(batch: Batch, source: Source, { found, otherIds, version, override }: Accepted): Promise<Filed> {
  requireEditable(source);
  const isNew = version !== null && isNewVersion(source, version);
  let filled: string[] = [];
  const isChanged = await batch.draft.edit(source.path, (text) => {
    const result = fillGaps(text, source, { work: found.work, prose: "" }, batch.wiki.settings);
    filled = result.filled;
    let edited = withFurtherIds(result.text, source, found, otherIds);
    if (filled.length > 0) edited = completedFrom(edited, found.from);
    if (filled.length > 0 && override !== null) {
      edited = withNote(edited, override);
      edited = setRecord(edited, { verified: null });
    }
    return isNew ? setRecord(edited, { arxiv_version: version }) : edited;
  });
  const notes = [
    isNew
      ? `Noted ${version} of ${source.key}, whose copy can now be fetched.`
      : `Already in the wiki as ${source.key}.`,
    ...retractionNotes(found),
    ...(filled.length > 0 ? [`${serviceTitle(found.from)} filled in the ${listedFields(filled)}.`] : []),
  ];
  const status = isNew ? "new-version" : isChanged ? "merged" : "duplicate";
  return { status, source: await batch.reread(source.path), notes };
}
