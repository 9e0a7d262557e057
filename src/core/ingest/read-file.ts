import { LARGEST_PDF, tooLarge } from "../formats/pdf/open";
import { Refusal, messageOf } from "../refusal";
import { decodeText } from "../text/decode";
import { extensionOf } from "../text/paths";
import type { WikiDraft } from "../wiki/wiki-draft";
import { type Arrival, readAnywhere } from "./arrivals";

/** Ten times a library of ten thousand works with abstracts. */
const LARGEST_FILE = 200_000_000;

export function isNamedPdf({ path }: Arrival): boolean {
  return extensionOf(path) === "pdf";
}

export async function bytesOf(draft: WikiDraft, arrival: Arrival): Promise<Uint8Array> {
  const { path, content, refusal, size = 0 } = arrival;
  if (refusal !== null) throw new Refusal(refusal);
  const requireWithinLimit = (length: number): void => {
    if (isNamedPdf(arrival) && length > LARGEST_PDF) throw tooLarge(length);
    if (length > LARGEST_FILE) throw new Refusal(`It is larger than ${LARGEST_FILE / 1e6} MB, the limit for a file.`);
  };
  requireWithinLimit(size);
  const bytes =
    content ??
    (await readAnywhere(draft, path).catch((error: unknown) => {
      throw new Refusal(`It cannot be read: ${messageOf(error)}`);
    }));
  if (!bytes) throw new Refusal("There is no such file on this device.");
  requireWithinLimit(bytes.length);
  return bytes;
}

export function textOf(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (text === null) throw new Refusal("It is not text, whatever its name says.");
  if (text.trim() === "") throw new Refusal("The file is empty.");
  return text;
}
