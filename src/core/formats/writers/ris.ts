import type { Person } from "../../wiki/sources/work";
import { type Citable, dateParts, flattened, givenAndSuffix, isoDate } from "./citable";
import { plainFields } from "./plain-fields";
import { workType } from "./types";

/** One record. The format asks for CRLF, and some programs insist on it. */
export function risRecord(item: Citable): string {
  const { key, work } = item;
  const plain = plainFields(item);
  const [, firstPage = work.pages, lastPage] = /^([^\s,–—-]+)\s*[–—-]+\s*([^\s,–—-]+)$/.exec(work.pages ?? "") ?? [];
  const date = dateParts(work).length > 1 ? `${isoDate(work).replace(/-/g, "/")}//`.slice(0, 11) : null;
  const tags: Record<string, string | null | undefined | string[]> = {
    TY: workType(work.entryType).ris,
    ID: key,
    TI: work.title,
    AU: [...work.authors.map(nameOf), ...(work.etAl ? ["et al."] : [])],
    ED: work.editors.map(nameOf),
    PY: dateParts(work)[0]?.toString(),
    DA: date?.replace(/^(\d+\/\d+\/\d\d)\/+$/, "$1/"),
    T2: plain.container,
    T3: plain.series,
    VL: work.volume,
    IS: work.issue,
    SP: firstPage,
    EP: lastPage,
    ET: plain.edition,
    PB: plain.publisher,
    CY: plain.place,
    SN: work.isbn ?? plain.issn,
    DO: work.doi,
    UR: [work.url, work.arxiv && !work.url?.includes(work.arxiv) && `https://arxiv.org/abs/${work.arxiv}`].flatMap(
      (url) => url || [],
    ),
    AN: work.pmid,
    DB: work.pmid && "PubMed",
    LA: plain.language,
    M3: plain.genre,
    AB: work.abstract,
    KW: work.keywords,
  };
  const lines = Object.entries(tags).flatMap(([tag, values]) =>
    [values ?? []].flat().flatMap((value) => (value === "" ? [] : `${tag}  - ${flattened(value)}\r\n`)),
  );
  return `${lines.join("")}ER  - \r\n`;
}

/** A comma after a whole name keeps it from being split into family and given. */
function nameOf({ family, given: stored, organisation }: Person): string {
  const { given, suffix } = givenAndSuffix(stored);
  if (given === "") return organisation || family.includes(" ") ? `${family.replace(/,/g, ",,")},` : family;
  return [family, given, suffix].filter(Boolean).join(", ");
}
