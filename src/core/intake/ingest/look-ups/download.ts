import { LARGEST_PDF, isPdf } from "../../../formats/pdf/open";
import { Refusal } from "../../../refusal";
import type { ServiceClient } from "../../../services/client";
import { decodeText } from "../../../text/decode";
import { decodePercents, withoutTracking } from "../../../text/identifiers";
import { nameOf } from "../../../text/paths";
import type { WikiDraft } from "../../../wiki/wiki-draft";
import { documentFrom } from "../clips";
import type { Clip } from "../copies";
import { type Pdf, pdfFrom } from "../pdfs";

export type Download = { pdf: Pdf } | { page: Clip };

const REQUEST = {
  headers: { Accept: "text/html, application/xhtml+xml, application/pdf, text/plain;q=0.8, */*;q=0.5" },
  largest: LARGEST_PDF,
  patience: 120_000,
};

/** Reads what lies at an address that the user typed. It throws a `Refusal`, which may be a `ServiceFailure`. */
export async function download(draft: WikiDraft, client: ServiceClient, typed: string): Promise<Download> {
  const { status, headers, body: bytes, url } = await client.download(typed, "typed", REQUEST);
  const { host, pathname } = new URL(url);
  if (status === 404 || status === 410) throw new Refusal(`${host} has no such page. Check the address.`);
  if (status < 200 || status > 299) {
    throw new Refusal(
      `${host} refused the request (status ${status}). Give the paper's DOI, or save it from a browser and ingest the file.`,
    );
  }
  const type = headers["content-type"] ?? "";
  if (isPdf(bytes) && (!type.includes("html") || bytes[0] === "%".charCodeAt(0))) {
    const path = nameOf(decodePercents(pathname)) || host;
    const pdf = await pdfFrom(draft, { given: typed, path, content: bytes }, bytes);
    return { pdf: { ...pdf, from: withoutTracking(typed) } };
  }
  const text = type === "" || /html|^text\/(plain|markdown)/i.test(type) ? decodeText(bytes) : null;
  if (!text?.trim())
    throw new Refusal(`${host} sent neither a web page nor a PDF. Download the file, and ingest that.`);
  return { page: await documentFrom({ path: "", bytes, text, address: url }) };
}
