import type { Work } from "../../../wiki/work";
import type { Embedded, Layout } from "../page";

export interface PdfHeader {
  work: Partial<Work>;
  /** Such as "v2" in arXiv's stamp. */
  version: string | null;
  warnings: string[];
}

/** What a PDF prints of itself. What it does not give is left out. */
export function readPdfHeader(layout: Layout, embedded: Embedded): PdfHeader {
  const [largest] = (layout.pages[0]?.blocks ?? []).filter(({ isTurned }) => !isTurned).sort((a, b) => b.size - a.size);
  return {
    work: { title: largest ? layout.join(largest.lines) : embedded.info.title || null },
    version: null,
    warnings: [],
  };
}
