import { loadPdfJs } from "obsidian";
import type { PdfJs, PdfLoader } from "../../core/pdf-port";

/** Where the app keeps them is not documented. Without the maps, some CJK papers read as having no text. */
const PARAMETERS = { cMapUrl: "/lib/pdfjs/cmaps/", standardFontDataUrl: "/lib/pdfjs/standard_fonts/" };

/** The app's own copy, since a second one would break its viewer. */
export const loadPdfLibrary: PdfLoader = async () => ({
  library: (await loadPdfJs()) as PdfJs,
  parameters: PARAMETERS,
});
