import { isSupplement } from "../../formats/pdf/supplement";
import { Refusal } from "../../refusal";
import { partOf } from "../../task";
import { extensionOf, folderOf, isInside, nameOf } from "../../text/paths";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { type Arrival, type Input, gatherArrivals } from "./arrivals";
import { Batch, type ImportOptions } from "./batch";
import { includedFiles } from "./clips";
import { ingestFile } from "./ingest-file";
import { type Choice, RequestFiler } from "./look-ups/file-request";
import { LookUps } from "./look-ups/look-ups";
import { type Pdf, pdfFrom } from "./pdfs";
import { bytesOf, isNamedPdf } from "./read-file";
import { type IngestResult, failure } from "./report";

export { ingestFile };

const IS_FIGURE = "It seems to be a figure of the LaTeX source beside it. If it is a paper, ingest it alone.";

export interface IngestOptions extends ImportOptions {
  /** Asks the services about each PDF, whatever the wiki's setting says. */
  looksUpPdfs?: boolean;
  /** Says which services to ask. Given to a second ingest, it spares asking again and keeps the candidates' numbers. */
  lookUps?: LookUps;
  /** The candidates to take although they did not pass, by the text of their request. */
  picks?: ReadonlyMap<string, Choice>;
}

/** Ingests files, folders and requests, or the inbox when none is given. One that fails does not stop the others. */
export function ingest(inputs: readonly Input[], options: IngestOptions = {}): Operation<IngestResult[]> {
  const { lookUps = new LookUps() } = options;
  const [supplements, figures] = [new Set<string>(), new Set<string>()];
  // PDFs come after the other files, which give better details or may name them, and a supplement after its paper.
  const turnOf = (arrival: Arrival): number => Number(isNamedPdf(arrival)) + Number(supplements.has(arrival.path));
  return {
    name: "ingest",
    async prepare(draft) {
      const arrivals = await arrivalsIn(draft, inputs);
      const looksUpPdfs = options.looksUpPdfs ?? (await draft.wiki()).settings.looksUpPdfs;
      const pdfs = arrivals.filter(isNamedPdf);
      for (const [index, arrival] of pdfs.entries()) {
        const task = partOf(draft.task, index, pdfs.length);
        try {
          const pdf = await pdfFrom({ host: draft.host, task }, arrival, await bytesOf(draft, arrival));
          if (isFigure(pdf, arrivals)) figures.add(arrival.path);
          else if (isSupplement(pdf.reading)) supplements.add(arrival.path);
          else if (looksUpPdfs) lookUps.includePdf(pdf);
        } catch (error) {
          // It is reported when the file's turn comes.
          if (!(error instanceof Refusal)) throw error;
        }
      }
      const requests = arrivals.flatMap(({ request }) => request ?? []);
      await lookUps.ask(draft, requests, looksUpPdfs);
    },
    async run(draft) {
      const arrivals = await arrivalsIn(draft, inputs);
      const batch = await Batch.begin(draft, options);
      batch.records = lookUps.records;
      const filer = new RequestFiler(batch, lookUps, options.picks);
      const results = new Map(arrivals.map((arrival): [Arrival, IngestResult[]] => [arrival, []]));
      const inOrder = arrivals.toSorted((a, b) => turnOf(a) - turnOf(b));
      for (const [index, arrival] of inOrder.entries()) {
        const { given, path, request } = arrival;
        await draft.task.step(request ? "Adding papers" : `Reading ${nameOf(path)}`, index, arrivals.length);
        if (request) results.set(arrival, [await filer.file(given, request)]);
        else if (figures.has(path)) results.set(arrival, [failure(given, IS_FIGURE)]);
        else if (!batch.pdfs.claimed.has(path)) results.set(arrival, (await ingestFile(batch, arrival)).results);
      }
      await filer.finish();
      return batch.outcome([...results.values()].flat());
    },
  };
}

/** A file that is part of another in the batch, such as a chapter of a LaTeX source, is no paper of its own. */
async function arrivalsIn(draft: WikiDraft, inputs: readonly Input[]): Promise<Arrival[]> {
  const wiki = await draft.wiki();
  const { inbox } = wiki.settings.paths;
  const arrivals = await gatherArrivals(draft, wiki, inputs.length > 0 ? inputs : [{ given: inbox, path: inbox }]);
  const paths = arrivals.flatMap(({ path, request, content }) => (request || content ? [] : [path]));
  const included = await includedFiles(draft, paths);
  return arrivals.filter(({ path }) => !included.has(path));
}

/** A source's folder often holds figures that it no longer includes. */
function isFigure({ place, reading: { pdf, work, completeness } }: Pdf, arrivals: readonly Arrival[]): boolean {
  const isBare = pdf?.pages === 1 && work.abstract === null && (completeness === "empty" || work.authors.length === 0);
  return isBare && arrivals.some(({ path }) => extensionOf(path) === "tex" && isInside(place, folderOf(path)));
}
