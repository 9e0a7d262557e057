import type { FullText, Paragraph } from "../../../formats/full-text";
import type { Flow } from "./flow";

/** Where a quotation starts. */
export interface Place {
  /** The PDF's page. */
  page: number | null;
  /** The page number that is printed there. */
  label: string | null;
  /** The heading that it stands under. */
  section: string | null;
}

export function placeOf(flow: Flow, index: number): Place {
  const { unit, paragraph } = flow.partAt(index);
  const { page = null, label = null } = flow.text[unit] ?? {};
  return { page, label: page === null ? null : label, section: sectionOf(flow.whole, paragraph) };
}

/** The heading that a paragraph stands under. */
function sectionOf(text: FullText, paragraph: Paragraph): string | null {
  let section: string | null = null;
  for (const each of text.flatMap((unit) => unit.paragraphs)) {
    if (each.role === "heading") section = each.text;
    if (each === paragraph) break;
  }
  return section;
}
