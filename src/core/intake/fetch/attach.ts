import { Refusal, messageOf } from "../../refusal";
import { oneLine } from "../../text/lines";
import { nameOf } from "../../text/paths";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { type Input, readAnywhere } from "../ingest/arrivals";
import { Batch } from "../ingest/batch";
import { type Pdf, pdfFrom } from "../ingest/pdfs";
import { keepPdf } from "./keep";
import type { CopyResult } from "./report";
import { doubtAbout } from "./right-paper";

/** Keeps a PDF as a copy of the work that the user named. Naming it is their say-so, so a doubt is only a warning. */
export function attachPdf(reference: string, file: Input, reason = ""): Operation<CopyResult> {
  const read = async (draft: WikiDraft): Promise<Pdf> => {
    try {
      const bytes = file.content ?? (await readAnywhere(draft, file.path).catch(unreadable));
      if (!bytes) throw new Refusal("There is no such file on this device.");
      return await pdfFrom(draft, file, bytes);
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(`${nameOf(file.path)} was not attached. ${error.message}`) : error;
    }
  };
  return {
    name: "attach",
    async prepare(draft) {
      (await draft.wiki()).requireSource(reference);
      await read(draft);
    },
    async run(draft) {
      const batch = await Batch.begin(draft);
      const source = batch.wiki.requireSource(reference);
      const pdf = await read(draft);
      const owner = batch.known.withFile(pdf.sha256);
      const doubt = doubtAbout(pdf.reading, source);
      const keptBecause = doubt === null ? null : oneLine(reason) || "attached by hand";
      const result = await keepPdf(batch, source, pdf, { status: "attached", keptBecause });
      if (["attached", "new-version"].includes(result.status)) {
        if (doubt !== null) draft.warnings.push(`${doubt} Make sure that it is ${source.label}.`);
        if (owner) draft.warnings.push(`${owner.key} has the same file.`);
      }
      return { subject: `${nameOf(file.path)} to ${source.key}`, result };
    },
  };
}

function unreadable(error: unknown): never {
  throw new Refusal(`It cannot be read: ${messageOf(error)}`);
}
