import { isPdf } from "../../../formats/pdf/open";
import { parseIssued } from "../../../formats/records/dates";
import { Refusal } from "../../../refusal";
import { ServiceClient } from "../../../services/client";
import { ServiceFailure } from "../../../services/failure";
import { type Capture, captureAddress, captures, replay } from "../../../services/wayback";
import { shortHash } from "../../../text/hash";
import { clipFrom } from "../../ingest/clips";
import type { Clip } from "../../ingest/copies";
import { type Pdf, pdfFrom } from "../../ingest/pdfs";
import { textOf } from "../../ingest/read-file";
import type { Harvest } from "../harvest";

/** Each address becomes a source, and each capture of it that differs a version. No link is followed. */
export async function fromWayback(harvest: Harvest): Promise<void> {
  const client = new ServiceClient(harvest.draft.host, harvest.draft.task);
  const seen = new Set<string>();
  let hasJustFailed = false;
  for await (const capture of captures(client, harvest.recipe)) {
    const { key, digest, url, timestamp, type } = capture;
    const item = { id: key, revision: digest, label: `${url} (${parseIssued(timestamp.slice(0, 8)).date})` };
    if (seen.size === seen.add(`${key} ${digest}`).size) harvest.skip(item.label, "It repeats an earlier capture.");
    else if (!/html|text\/plain|pdf/.test(type)) harvest.skip(item.label, "It is not a page, a text or a PDF.");
    else if (harvest.admits(url.replace(/^https?:\/\/(www\.)?/, "")) && harvest.lacks(item)) {
      client.progress = { done: harvest.arrivals.length + harvest.unchanged, total: harvest.limit };
      try {
        await harvest.take(item, () => read(harvest, client, capture));
        hasJustFailed = false;
      } catch (error) {
        // One capture that always fails must not stand in the way of those after it.
        if (hasJustFailed || !(error instanceof ServiceFailure)) throw error;
        [hasJustFailed, harvest.cut] = [true, error.message];
      }
    }
    if (harvest.isFull) return;
  }
}

/** A capture never changes, so what a preview or a cancelled run fetched is not asked for again. */
async function read({ draft }: Harvest, client: ServiceClient, capture: Capture): Promise<Clip | Pdf> {
  const address = captureAddress(capture);
  const name = `capture-${shortHash(address, 24)}`;
  const cached = await draft.host.cache.getBytes(name);
  const bytes = cached ?? (await replay(client, capture));
  const copy = isPdf(bytes)
    ? { ...(await pdfFrom(draft, { given: address, path: "", content: bytes }, bytes)), from: address }
    : { ...clipFrom("", bytes, textOf(bytes), capture.url), address };
  const { work, text } = copy.reading;
  if (text.length === 0) throw new Refusal("It has no text to read.");
  if (!cached) await draft.host.cache.setBytes(name, bytes);
  return {
    ...copy,
    reading: { ...copy.reading, work: { ...work, title: work.title ?? capture.url, url: work.url ?? capture.url } },
  };
}
