import { LARGEST_PDF, tooLarge } from "../../formats/pdf/open";
import type { DocumentKind } from "../../formats/read-document";
import { Refusal, messageOf } from "../../refusal";
import { decodeText } from "../../text/decode";
import { extensionOf, isPdfPath } from "../../text/paths";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { type Arrival, readAnywhere } from "./arrivals";
import { isDocumentType } from "./belongings";
import { LARGEST_NOTE, noteTooLarge } from "./clips";

/** Ten times a library of ten thousand works with abstracts. */
const LARGEST_FILE = 200_000_000;

export function isNamedPdf({ path }: Arrival): boolean {
  return isPdfPath(path);
}

export async function bytesOf(draft: WikiDraft, arrival: Arrival): Promise<Uint8Array> {
  const { path, content, refusal, size } = arrival;
  if (refusal !== null) throw new Refusal(refusal);
  const kind = kindByName(path);
  const requireWithinLimit = (length: number): void => {
    if (isNamedPdf(arrival) && length > LARGEST_PDF) throw tooLarge(length);
    if (length > LARGEST_NOTE && kind) throw noteTooLarge(kind);
    if (length > LARGEST_FILE) throw new Refusal(`It is larger than ${LARGEST_FILE / 1e6} MB, the limit for a file.`);
  };
  requireWithinLimit(size ?? content?.length ?? (await draft.host.files.sizeOf?.(path)) ?? 0);
  const bytes =
    content ??
    (await readAnywhere(draft, path).catch((error: unknown) => {
      throw new Refusal(`It cannot be read: ${messageOf(error)}`);
    }));
  if (!bytes) throw new Refusal("There is no such file on this device.");
  requireWithinLimit(bytes.length);
  return bytes;
}

/** Null where the name leaves it open: a .txt file may be a bibliography. */
function kindByName(path: string): DocumentKind | null {
  if (isDocumentType(path)) return extensionOf(path).includes("htm") ? "web" : "latex";
  return ["md", "markdown"].includes(extensionOf(path)) ? "clip" : null;
}

export function textOf(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (text === null) throw new Refusal("It is not text, whatever its name says.");
  if (text.trim() === "") throw new Refusal("The file is empty.");
  return text;
}
