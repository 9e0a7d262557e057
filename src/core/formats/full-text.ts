/** The text of a copy by place: the pages of a PDF, or the sections of a clip, web page or LaTeX source. It is JSON. */
export type FullText = TextUnit[];

interface TextUnit {
  /** The PDF's page, from 1. Null for a section. */
  page: number | null;
  /** The page number that is printed on it, or the section's heading. */
  label: string | null;
  /** In reading order. */
  paragraphs: Paragraph[];
}

/**
 * "note" is a footnote, "float" a caption or the text inside a table or figure,
 * and "margin" a running head, page number, stamp or sidebar.
 */
export type ParagraphRole = "body" | "heading" | "reference" | "note" | "float" | "margin";

export interface Paragraph {
  role: ParagraphRole;
  /** One line of plain text, with ligatures opened and words that were broken at a line's end made whole. */
  text: string;
  /** Where the text is set as a superscript, as pairs of start and end. Citation marks and exponents both are. */
  raised?: [number, number][];
}

/** The running text as plain paragraphs. */
export function proseIn(text: FullText): string {
  const paragraphs = text.flatMap((unit) => unit.paragraphs);
  return paragraphs
    .flatMap(({ role, text: words }) => (role === "body" || role === "heading" ? words : []))
    .join("\n\n");
}
