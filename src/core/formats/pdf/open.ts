import type { PdfDocument, PdfLoader } from "../../pdf-port";
import { Refusal, messageOf } from "../../refusal";
import { Cancelled } from "../../task";

/** Reading takes a few times the file's size in memory. */
export const LARGEST_PDF = 128_000_000;
const MOST_PAGES = 3000;

/** A PDF may have this much of something else before its header. */
const HEADER_WITHIN = 1024;

/** The fault is in the file, so trying again will not help. */
export class UnreadablePdf extends Refusal {}

let turn: Promise<unknown> = Promise.resolve();

export function isPdf(bytes: Uint8Array): boolean {
  return /%PDF-\d/.test(opening(bytes));
}

/** Says what a file is that was expected to be a PDF. */
function notPdf(bytes: Uint8Array): UnreadablePdf {
  if (bytes.length === 0) return new UnreadablePdf("The file is empty. Download it again.");
  return new UnreadablePdf(
    /<(!doctype html|html|head|body|script)\b/i.test(opening(bytes))
      ? "It is a web page saved under a PDF's name, perhaps a sign-in page. Download the PDF again."
      : "It is not a PDF, whatever its name says.",
  );
}

export function tooLarge(size: number): UnreadablePdf {
  const [megabytes, limit] = [Math.ceil(size / 1e6), LARGEST_PDF / 1e6];
  return new UnreadablePdf(`It has ${megabytes} MB, and the limit for a PDF is ${limit} MB. Compress it or split it.`);
}

/** Opens a PDF for as long as `use` takes. Only one is open at a time, which bounds the memory that they need. */
export function withPdf<T>(load: PdfLoader, bytes: Uint8Array, use: (document: PdfDocument) => Promise<T>): Promise<T> {
  const result = turn.then(() => openAndUse(load, bytes, use));
  turn = result.catch(() => undefined);
  return result;
}

async function openAndUse<T>(
  load: PdfLoader,
  bytes: Uint8Array,
  use: (document: PdfDocument) => Promise<T>,
): Promise<T> {
  if (!isPdf(bytes)) throw notPdf(bytes);
  if (bytes.length > LARGEST_PDF) throw tooLarge(bytes.length);
  const { library, parameters } = await load();
  // pdf.js takes the bytes away from whoever gives them, so it gets a copy.
  const data = new Uint8Array(bytes);
  const settings = { data, cMapPacked: true, isEvalSupported: false, disableFontFace: true, verbosity: 0 };
  const loading = library.getDocument({ ...parameters, ...settings });
  try {
    const document = await loading.promise;
    if (document.numPages > MOST_PAGES)
      throw new UnreadablePdf(`It has ${document.numPages} pages, and the limit is ${MOST_PAGES}. Split it.`);
    return await use(document);
  } catch (error) {
    throw error instanceof Refusal || error instanceof Cancelled ? error : faultOf(error, bytes);
  } finally {
    await loading.destroy();
  }
}

function faultOf(error: unknown, bytes: Uint8Array): UnreadablePdf {
  if ((error as { name?: string } | null)?.name === "PasswordException")
    return new UnreadablePdf("It is encrypted with a password. Open it in a PDF reader and save a copy without one.");
  if (isCutShort(bytes)) return new UnreadablePdf("It is cut short, as an interrupted download is. Download it again.");
  return new UnreadablePdf(`It is damaged (${messageOf(error).replace(/\.$/, "")}). Download it again.`);
}

export function isCutShort(bytes: Uint8Array): boolean {
  return !String.fromCharCode(...bytes.subarray(-HEADER_WITHIN * 8)).includes("%%EOF");
}

function opening(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, HEADER_WITHIN));
}
