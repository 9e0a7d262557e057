import { respeltKeys } from "../../formats/writers/bibtex-keys";
import type { Citable } from "../../formats/writers/citable";
import { workType } from "../../formats/writers/types";
import { groupBy } from "../../text/collections";
import { listed } from "../../text/wording";
import { namedPeople } from "../../wiki/sources/work";

export interface Incomplete {
  key: string;
  /** Such as "year" or "journal". */
  missing: string[];
}

/** The works that lack something which a citation of their type needs. */
export function incompleteAmong(items: readonly Citable[]): Incomplete[] {
  return items
    .map((item) => ({ key: item.key, missing: missingFrom(item) }))
    .filter(({ missing }) => missing.length > 0);
}

function missingFrom({ work, fields }: Citable): string[] {
  const { bibtex, venue } = workType(work.entryType);
  const issuer = work.venue ?? work.publisher ?? fields.school ?? fields.institution;
  const container = work.venue ?? fields[venue];
  const byType = new Map([
    // A preprint is found by its arXiv id.
    ["article", container ?? work.arxiv],
    ["inproceedings", container],
    ["incollection", container],
    ...["book", "phdthesis", "mastersthesis", "techreport"].map((type) => [type, issuer] as const),
  ]);
  const present = {
    title: work.title,
    author: namedPeople(work).length > 0 || fields.organization,
    year: work.year ?? work.date ?? fields.year,
    [venue]: !byType.has(bibtex) || byType.get(bibtex),
  };
  return Object.keys(present).filter((name) => !present[name]);
}

export function describeIncomplete({ key, missing }: Incomplete): string {
  return `${key} has no ${listed(missing, "or")}.`;
}

/** What whoever cites from the file has to know about its keys. */
export function keyWarnings(keys: readonly string[], format: string): string[] {
  if (format !== "bibtex" && format !== "biblatex") return [];
  const alike = [...groupBy(keys, (key) => key.toLowerCase()).values()].filter(({ length }) => length > 1);
  return [
    ...[...respeltKeys(keys, format)].map(
      ([key, spelling]) => `LaTeX cannot cite "${key}", so it is written as ${spelling}.`,
    ),
    ...(format === "bibtex" ? alike : []).map(
      (group) => `BibTeX cannot tell ${listed(group)} apart, since they differ only in case. Change one of the keys.`,
    ),
  ];
}
