import type { PdfDocument, PdfLoader, PdfTextContent } from "../../pdf-port";
import type { Task } from "../../task";
import { shortHash } from "../../text/hash";
import { counted } from "../../text/wording";
import { emptyWork } from "../../wiki/sources/work";
import { proseIn } from "../full-text";
import type { Reading } from "../reading";
import { readPdfHeader } from "./header";
import { type PrintedPage, fullTextOf, layOut } from "./layout";
import { UnreadablePdf, isCutShort, withPdf } from "./open";
import type { Embedded, Layout } from "./page";
import { readPdfReferences } from "./references";
import { asSupplement, printsSupplementLabel } from "./supplement";

/** A scan may carry a library's stamp as text. A page of a paper has thousands of letters. */
const FEWEST_LETTERS = 100;

/** Reads a PDF's text and what it says of the work. It throws `UnreadablePdf` when the file is at fault. */
export function readPdf(load: PdfLoader, bytes: Uint8Array, fileName: string, task: Task): Promise<Reading> {
  return withPdf(load, bytes, async (document) => {
    const { printed, damaged } = await printedPages(document, task, `Reading ${fileName}`);
    if (damaged.length === printed.length || (damaged.length > 0 && isCutShort(bytes)))
      throw new Error("its pages cannot be read");
    const layout = layOut(printed, await document.getPageLabels().catch(() => null));
    const reading = readingOf(layout, await embeddedIn(document));
    if (damaged.length > 0) {
      reading.warnings.push(
        `${counted(damaged.length, "page")} of the PDF could not be read, from page ${damaged[0]}.`,
      );
      if (reading.completeness === "full") reading.completeness = "partial";
    }
    return { ...reading, pdf: { pages: printed.length, words: shortHash(printed.map(lettersOn).join("")) } };
  });
}

/** The pages as pdf.js gives them. One that it cannot read is left blank. */
export async function printedPages(
  document: PdfDocument,
  task: Task,
  label: string,
): Promise<{ printed: PrintedPage[]; damaged: number[] }> {
  const [printed, damaged]: [PrintedPage[], number[]] = [[], []];
  if (document.numPages === 0) throw new UnreadablePdf("It has no pages.");
  for (let number = 1; number <= document.numPages; number++) {
    await task.step(label, number - 1, document.numPages);
    try {
      const page = await document.getPage(number);
      printed.push({ view: page.view, rotate: page.rotate, content: await page.getTextContent() });
      page.cleanup();
    } catch {
      printed.push({ view: [0, 0, 1, 1], rotate: 0, content: { items: [], styles: {} } });
      damaged.push(number);
    }
  }
  return { printed, damaged };
}

/** Reading the references also gives their blocks that role, so it comes before the text is put together. */
function readingOf(layout: Layout, embedded: Embedded): Reading {
  const references = readPdfReferences(layout);
  const { work, version, warnings } = readPdfHeader(layout, embedded);
  const text = fullTextOf(layout);
  const hasText = text.map(({ paragraphs }) => {
    const length = paragraphs.reduce((sum, each) => sum + (each.role === "margin" ? 0 : each.text.length), 0);
    return length >= FEWEST_LETTERS;
  });
  const withText = hasText.filter(Boolean).length;
  // A scan behind a cover sheet has text on that page alone.
  const completeness = withText === 0 ? "empty" : withText * 3 < hasText.length ? "partial" : "full";
  const reading: Reading = {
    work: { ...emptyWork(), ...work, references },
    version,
    completeness,
    prose: proseIn(text),
    text,
    warnings,
  };
  return printsSupplementLabel(reading) ? asSupplement(reading) : reading;
}

async function embeddedIn(document: PdfDocument): Promise<Embedded> {
  const { info, metadata } = await document.getMetadata().catch(() => ({ info: {}, metadata: null }));
  const entries = Object.entries({ ...(info as { Custom?: object }).Custom, ...info });
  const texts = entries.flatMap(([name, value]) => (typeof value === "string" ? [[name.toLowerCase(), value]] : []));
  const xmp = metadata?.getRaw();
  return { info: Object.fromEntries(texts) as Embedded["info"], xmp: typeof xmp === "string" ? xmp : null };
}

function lettersOn({ content }: { content: PdfTextContent }): string {
  return content.items
    .map((item) => ("str" in item ? item.str : ""))
    .join("")
    .replace(/\s+/g, "");
}
