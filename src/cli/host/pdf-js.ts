import { createRequire } from "node:module";
import { dirname } from "node:path";
import type { PdfJs, PdfLoader } from "../../core/pdf-port";

let loading: ReturnType<PdfLoader> | undefined;

export const loadPdfLibrary: PdfLoader = () => (loading ??= load());

async function load(): ReturnType<PdfLoader> {
  // Drawing needs a real one. For text, it is enough that the class exists.
  if (!("DOMMatrix" in globalThis)) Object.assign(globalThis, { DOMMatrix: class {} });
  const library: PdfJs = await quietly(async () => {
    // Importing the worker makes pdf.js run it on this thread.
    await import("pdfjs-dist/legacy/build/pdf.worker.mjs");
    return import("pdfjs-dist/legacy/build/pdf.mjs");
  });
  const folder = dirname(createRequire(__filename).resolve("pdfjs-dist/package.json")).replace(/\\/g, "/");
  return { library, parameters: { cMapUrl: `${folder}/cmaps/`, standardFontDataUrl: `${folder}/standard_fonts/` } };
}

/** Without its optional canvas, pdf.js prints warnings as it loads, and they would spoil the JSON on standard output. */
async function quietly<T>(work: () => Promise<T>): Promise<T> {
  const { log } = console;
  Object.assign(console, { log: () => undefined });
  try {
    return await work();
  } finally {
    Object.assign(console, { log });
  }
}
