import type { FullText, Paragraph } from "../../../formats/full-text";

/** Enough plain letters to tell a paragraph by. */
const CLUE = /[a-z][a-z ]{14,30}[a-z]/;

/**
 * The paragraph in which a quotation most likely stands, between its neighbours. Most quotations lie within one,
 * and preparing three paragraphs takes a fiftieth of the time that a paper does.
 */
export function likelyPassage(
  text: FullText,
  quotation: string,
  page: number | null,
): { passage: FullText; paragraph: Paragraph } | null {
  const clue = CLUE.exec(quotation)?.[0];
  if (clue === undefined) return null;
  const all = text.flatMap((unit) => unit.paragraphs.map((paragraph) => ({ unit, paragraph })));
  const at = all.findIndex(({ unit, paragraph }) => (!page || unit.page === page) && paragraph.text.includes(clue));
  const found = all[at];
  if (found?.paragraph.role !== "body") return null;
  const isRunning = ({ paragraph: { role } }: typeof found): boolean => role === "body" || role === "heading";
  const around = [all.slice(0, at).findLast(isRunning), found, all.slice(at + 1).find(isRunning)];
  const passage = around.flatMap((each) => (each ? { ...each.unit, paragraphs: [each.paragraph] } : []));
  return { passage, paragraph: found.paragraph };
}
