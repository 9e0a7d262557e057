import { inertLine, unescaped } from "../../markdown/inert";
import type { Range } from "../../markdown/splice";
import { structureOf } from "../../markdown/structure";
import { counted } from "../../text/wording";

const OPENING = /^> ?\[!references\]/i;

/** A work's reference list, as a folded callout. */
export function renderReferences(references: readonly string[]): string {
  const rows = references.map((reference, index) => `> ${index + 1}. ${inertLine(reference)}`);
  return [`> [!references]- ${counted(references.length, "reference")}`, ...rows].join("\n");
}

export function locateReferences(text: string): Range | undefined {
  return structureOf(text).quotes.find(({ from }) => OPENING.test(text.slice(from, from + 20)));
}

export function readReferences(text: string): string[] {
  const range = locateReferences(text);
  const rows = range ? text.slice(range.from, range.to).split(/\r?\n/).slice(1) : [];
  return rows.map((row) => unescaped(row.replace(/^> ?(\d+\. |- )?/, "")).trim()).filter(Boolean);
}
