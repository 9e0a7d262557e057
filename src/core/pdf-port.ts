// The part of pdf.js that the core uses. Each host loads its own copy of the library.

export interface PdfTextItem {
  str: string;
  dir: string;
  /** From the glyphs' space to the page's, whose origin is at the bottom left. */
  transform: number[];
  width: number;
  height: number;
  fontName: string;
  hasEOL: boolean;
}

export interface PdfTextContent {
  items: (PdfTextItem | { type: string })[];
  styles: Record<string, { fontFamily: string; ascent: number; descent: number; vertical: boolean }>;
}

interface PdfPage {
  /** Left, bottom, right and top. */
  view: number[];
  rotate: number;
  getTextContent(options?: { disableNormalization?: boolean }): Promise<PdfTextContent>;
  getAnnotations(): Promise<unknown[]>;
  cleanup(): unknown;
}

export interface PdfDocument {
  numPages: number;
  /** Counted from 1. */
  getPage(number: number): Promise<PdfPage>;
  getPageLabels(): Promise<string[] | null>;
  getMetadata(): Promise<{ info: object; metadata: { getRaw(): unknown } | null }>;
}

export interface PdfJs {
  getDocument(parameters: object): { promise: Promise<PdfDocument>; destroy(): Promise<void> };
}

/** Loads pdf.js on first use. `parameters` tell it where this host keeps its character maps and fonts. */
export type PdfLoader = () => Promise<{ library: PdfJs; parameters: object }>;
