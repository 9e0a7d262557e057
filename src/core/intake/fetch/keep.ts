import type { Source } from "../../wiki/sources/source";
import { emptyWork } from "../../wiki/sources/work";
import type { Batch } from "../ingest/batch";
import { type Paper, filePaper } from "../ingest/filing";
import { type Pdf, paperOf } from "../ingest/pdfs";
import { type CopyResult, resultFor } from "./report";

/** Adds a PDF to a work. One that is in doubt has the reason for keeping it recorded, and fills in no details. */
export async function keepPdf(
  batch: Batch,
  source: Source,
  pdf: Pdf,
  how: { status: "fetched" | "attached"; keptBecause: string | null },
): Promise<CopyResult> {
  const { keptBecause } = how;
  const plain = paperOf(batch, pdf);
  let path = batch.wiki.copiesOf(source).find(({ sha256 }) => sha256 === pdf.sha256)?.path ?? null;
  const wasMissing = path !== null && !batch.draft.isTaken(path);
  const paper: Paper = {
    ...plain,
    reading: keptBecause === null ? pdf.reading : { ...pdf.reading, work: emptyWork(), prose: "" },
    async keep(owner) {
      const copy = await plain.keep(owner);
      path = copy.path;
      const record = { ...copy.record, kept_because: keptBecause };
      return { path, record };
    },
  };
  const { status, notes } = await filePaper(batch, paper, source);
  if (status === "duplicate") {
    return wasMissing
      ? resultFor(source, "restored", "It is the copy that was missing, and is back in its place.", { path })
      : resultFor(source, "skipped", "The work has this very file already.", { path });
  }
  return resultFor(source, status === "new-version" ? status : how.status, notes.join(" "), { path });
}
