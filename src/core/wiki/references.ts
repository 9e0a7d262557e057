import { inertLine, unescaped } from "../markdown/inert";
import type { Range } from "../markdown/splice";
import { structureOf } from "../markdown/structure";
import { unique } from "../text/collections";
import { normaliseDoi, parseArxiv } from "../text/identifiers";
import { counted } from "../text/wording";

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

/** The DOIs and arXiv ids in a reference list, as "doi:…" and "arxiv:…" in lower case. */
export function citedIdentifiers(references: readonly string[]): string[] {
  const identifiers = references.flatMap((reference) => {
    const doi = normaliseDoi(/10\.\d{4,9}\/\S+/.exec(reference)?.[0].replace(/[.,;]$/, "") ?? "");
    const arxiv = parseArxiv(/(?:arxiv|abs)[\s:./]*((?:[a-z-]{1,20}\/)?\d{4}\.?\d{3,5})/i.exec(reference)?.[1] ?? "");
    return [...(doi ? [`doi:${doi}`] : []), ...(arxiv ? [`arxiv:${arxiv.id}`] : [])];
  });
  return unique(identifiers.map((identifier) => identifier.toLowerCase()));
}
