import { type Reader, readPdfOnce } from "../../../evidence/kept-text/copy-text";
import { showsHighlights } from "../../../formats/pdf/highlights";
import { printsTitle } from "../../../formats/pdf/printed";
import { isSupplement } from "../../../formats/pdf/supplement";
import type { Reading } from "../../../formats/reading";
import { hash } from "../../../text/hash";
import { nameOf, stemOf } from "../../../text/paths";
import { type Source, identifiersOf } from "../../../wiki/sources/source";
import type { Input } from "../arrivals";
import type { Batch } from "../batch";
import { type Paper, filePaper } from "../filing";
import { discardFromInbox, isInInbox } from "../inbox";
import type { Filed } from "../report";
import { withFileName } from "./file-name";
import type { PdfFile } from "./keeper";

export type Pdf = PdfFile & { reading: Reading; hasHighlights?: boolean };

export const HIGHLIGHTS_NOTE = "The PDF has highlights, which can be imported as extracts.";

const COMPLETENESS_NOTES = {
  full: [],
  partial: ["Only some pages of the PDF have text."],
  empty: ["The PDF is a scan with no text, so it is kept but cannot be searched or quoted from until it has had OCR."],
};

/** It throws `UnreadablePdf`. */
export async function pdfFrom(
  reader: Pick<Reader, "host" | "task">,
  { path, content }: Input,
  bytes: Uint8Array,
): Promise<Pdf> {
  const [sha256, name] = [hash(bytes), nameOf(path)];
  const reading = withFileName(await readPdfOnce(reader, bytes, sha256, name), stemOf(name));
  return {
    place: path,
    content,
    sha256,
    size: bytes.length,
    from: name,
    reading,
    hasHighlights: showsHighlights(bytes),
  };
}

export function filePdf(batch: Batch, pdf: Pdf): Promise<Filed> {
  return filePaper(batch, paperOf(batch, pdf), workOf(batch, pdf));
}

export function paperOf({ draft, wiki, pdfs }: Batch, pdf: Pdf): Paper {
  return {
    reading: isSupplement(pdf.reading) ? { ...pdf.reading, prose: "" } : pdf.reading,
    record: { metadata_from: "pdf" },
    notes: isSupplement(pdf.reading)
      ? ["It is a supplement, and not the paper itself."]
      : [
          ...COMPLETENESS_NOTES[pdf.reading.completeness],
          ...(pdf.hasHighlights && pdf.reading.completeness !== "empty" ? [HIGHLIGHTS_NOTE] : []),
        ],
    keep: (owner) => pdfs.keep(pdf, owner),
    async repeats(source) {
      const copy = wiki.copiesOf(source).find(({ sha256 }) => sha256 === pdf.sha256);
      if (!copy) return null;
      const isRestored = !draft.isTaken(copy.path);
      if (isRestored) pdfs.put(pdf, copy.path, source.path);
      else if (!pdf.content && isInInbox(wiki, pdf.place)) await discardFromInbox(draft, wiki, pdf.place);
      return { isRestored };
    },
  };
}

/** The work that a PDF is a copy of. What was read from a layout can be off, so the pages themselves count too. */
function workOf({ known }: Batch, { sha256, reading, from }: Pdf): Source | null {
  const { work, text, completeness } = reading;
  const found = known.withFile(sha256) ?? known.sameWork(work);
  if (found) return found;
  const own = identifiersOf(work);
  const isPrinted = (source: Source): boolean => printsTitle(text, source.work.title ?? "");
  const sharesIdentifier = (source: Source): boolean => identifiersOf(source.work).some((id) => own.includes(id));
  const byIdentifier = known.resembling(work).find((source) => sharesIdentifier(source) && isPrinted(source));
  // A paper is often online in one year and in print the next.
  const undated = known.sameWork({ ...work, year: null });
  const isNear = undated && (isSupplement(reading) || Math.abs((undated.work.year ?? 0) - (work.year ?? 0)) <= 1);
  const named = known.get(stemOf(from));
  // A provisional key may itself come from a name such as "scan.pdf".
  const isNamed = named && !named.record.provisionalKey && (completeness === "empty" || isPrinted(named));
  return byIdentifier ?? (isNear ? undated : isNamed ? named : null);
}
