import type { ParagraphRole } from "../full-text";

/** In points from the top left of the page as it is shown. */
export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Text in one font and size, on one baseline. */
export interface Run {
  /** With the spaces that part it from the next run. */
  text: string;
  /** Tells fonts apart within one document. It does not name them. */
  font: string;
  size: number;
  left: number;
  right: number;
  isRaised: boolean;
}

/** A printed line of one column. Turned and vertical lines are placed as if the page were turned to read them. */
export interface Line extends Box {
  /** The runs' text, joined. A hyphen at its end is still there. */
  text: string;
  runs: Run[];
  baseline: number;
  /** Those of most of its letters. */
  size: number;
  font: string;
}

/** Lines that belong together, such as a paragraph, or the part of one that lies in one column. */
export interface Block extends Box {
  role: ParagraphRole;
  lines: Line[];
  size: number;
  /** It is set sideways, as arXiv's stamp is. */
  isTurned: boolean;
}

export interface LaidOutPage {
  /** From 1. */
  number: number;
  /** The page number that is printed on it. */
  label: string | null;
  width: number;
  height: number;
  /** In reading order. */
  blocks: Block[];
}

export interface Layout {
  pages: LaidOutPage[];
  /** The size of the running text. */
  bodySize: number;
  /**
   * Lines as one text. It mends words broken at a line's end, going by how the document spells them elsewhere.
   * `place` is told where each line starts in that text.
   */
  join(lines: readonly Pick<Line, "text">[], place?: (index: number, start: number) => void): string;
}

/** What the file says of itself, apart from its pages. It is often wrong. */
export interface Embedded {
  /** The Info dictionary's texts, by lower-case name. */
  info: Record<string, string>;
  xmp: string | null;
}
