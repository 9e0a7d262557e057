import type { Reading } from "../../../formats/reading";
import { asTexts } from "../../../markdown/yaml/read";
import { unique } from "../../../text/collections";
import { shortened } from "../../../text/wording";
import { readRecord, setRecord } from "../../../wiki/record";
import type { Work } from "../../../wiki/sources/work";
import { identifiersOfWork } from "../../resolve/identifiers";
import { identifierKey, retractionNotes, serviceTitle } from "../../resolve/look-up";
import type { Rejected, Resolution } from "../../resolve/resolver";
import type { Batch } from "../batch";
import { fileClip } from "../clips";
import type { Clip } from "../copies";
import { type Pdf, filePdf } from "../pdfs";
import type { Filed } from "../report";
import { withFurtherIds } from "./provenance";

/** Files a PDF under the services' record of it, where one was asked for and passed, and else as it reads. */
export function fileLookedUpPdf(batch: Batch, pdf: Pdf): Promise<Filed> {
  return fileWithRecord(batch, pdf, "PDF", (reading) => filePdf(batch, { ...pdf, reading }));
}

export function fileLookedUpPage(batch: Batch, page: Clip): Promise<Filed> {
  return fileWithRecord(batch, page, "web page", (reading) => fileClip(batch, { ...page, reading }));
}

async function fileWithRecord(
  batch: Batch,
  { sha256, reading }: Pdf | Clip,
  kind: string,
  file: (reading: Reading) => Promise<Filed>,
): Promise<Filed> {
  const resolution = batch.records.get(sha256);
  if (!resolution) return file(reading);
  const { found, otherIds, namesAnother, rejected } = resolution;
  const [identifier] = identifiersOfWork(reading.work);
  const isWrong = namesAnother && identifier !== undefined;
  const own = isWrong ? { ...reading.work, [identifier.kind]: null } : reading.work;
  const filed = await file({ ...reading, work: found ? combined(found.work, own) : own });
  const named = rejected.find(({ isByIdentifier }) => isByIdentifier);
  const other = named ? `, ${quotedTitle(named)},` : "";
  const wrong = isWrong
    ? [`${identifier.value}, which the ${kind} gives, names another work${other} and was left out.`]
    : [];
  if (filed.status === "duplicate") return filed;
  const { path } = filed.source;
  // The copy's title may be what was misread, so Verify offers this identifier's record again.
  if (isWrong)
    await batch.draft.edit(path, (text) => {
      const earlier = asTexts(readRecord(text).values.dropped_ids);
      return setRecord(text, { dropped_ids: unique([...earlier, identifierKey(identifier)]) });
    });
  if (!found) {
    const notes = [...filed.notes, ...wrong, ...unconfirmed(kind, resolution)];
    return { ...filed, notes, source: await batch.reread(path) };
  }

  const isNew = filed.status === "added";
  const origin = { metadata_from: found.from, verified: { by: found.from, on: batch.draft.today } };
  await batch.draft.edit(path, (text) =>
    withFurtherIds(isNew ? setRecord(text, origin) : text, filed.source, found, otherIds),
  );
  const notes = [...(isNew ? [`Its details are from ${serviceTitle(found.from)}.`] : []), ...filed.notes, ...wrong];
  return { ...filed, notes: [...notes, ...retractionNotes(found)], source: await batch.reread(path) };
}

/** The copy gives what services often lack. Its reference list is the one that was printed, and so comes first. */
function combined(record: Work, own: Work): Work {
  return {
    ...record,
    ...(record.authors.length + record.editors.length === 0 ? { authors: own.authors, etAl: own.etAl } : {}),
    title: record.title?.includes("\ufffd") ? (own.title ?? record.title) : record.title,
    year: record.year ?? own.year,
    arxiv: record.arxiv ?? own.arxiv,
    url: own.url ?? record.url,
    abstract: record.abstract ?? own.abstract,
    keywords: own.keywords.length > 0 ? own.keywords : record.keywords,
    references: own.references.length > 0 ? own.references : record.references,
  };
}

function unconfirmed(kind: string, { failure, rejected: [nearest] }: Resolution): string[] {
  const kept = `its details are as the ${kind} gives them`;
  const why = failure
    ? `It could not be looked up, so ${kept} until it is verified. ${failure.message}`
    : `No ${nearest?.check.passes ? "single record" : "service has a record that"} agrees with it, so ${kept}.`;
  if (!nearest) return [why];
  const offered = `The nearest record is ${quotedTitle(nearest)}, from ${serviceTitle(nearest.candidate.from)}.`;
  return [why, offered, ...nearest.check.disagreements, "Verify its details to see the candidates and pick one."];
}

function quotedTitle({ candidate }: Rejected): string {
  return `“${shortened(candidate.work.title ?? "", 160)}”`;
}
