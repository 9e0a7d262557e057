import { latexToPlain } from "../bibtex/latex";
import type { Citable } from "./citable";
import { isIssuer, workType } from "./types";

type Name = "container" | "publisher" | "place" | "series" | "edition" | "issn" | "language" | "genre";

/** What formats without TeX have a place for, from the work and from its other BibTeX fields. */
export function plainFields({ work, fields }: Citable): Record<Name, string | null> {
  const first = (...names: string[]): string | null => {
    const tex = names.map((name) => fields[name]).find(Boolean);
    return tex ? latexToPlain(tex) : null;
  };
  const type = workType(work.entryType);
  const namesIssuer = isIssuer(work) || (work.publisher === null && !["journal", "booktitle"].includes(type.venue));
  return {
    container: namesIssuer ? null : work.venue,
    publisher: work.publisher ?? (namesIssuer ? work.venue : null) ?? first("school", "institution", "organization"),
    place: first("location", "address"),
    series: first("series"),
    edition: first("edition"),
    issn: first("issn"),
    language: first("language"),
    genre: first("type") ?? { phdthesis: "PhD thesis", mathesis: "Master's thesis" }[type.genre ?? ""] ?? null,
  };
}
