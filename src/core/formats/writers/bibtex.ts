import { memoised } from "../../text/collections";
import { type Dialect, respeltKeys } from "./bibtex-keys";
import { bibtexNames } from "./bibtex-names";
import { type Citable, dateParts, isoDate } from "./citable";
import { enclosableTex, pageRange, printableTex, texOf, texParagraphs, verbatim } from "./tex";
import { type WorkType, isIssuer, workType } from "./types";

type Field = readonly [name: string, tex: string | null | undefined];

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
/** An entry stands alone, with what it inherited. Naming a parent that is not in the file would stop the run. */
const INHERITANCE = new Set(["crossref", "xref", "xdata"]);
/** Fields that styles typeset. Others may be verbatim, and are left as they came. */
const TYPESET =
  /^(?:address|location|school|institution|organization|publisher|series|note|howpublished|edition|chapter|type|addendum|journal|\w*title)$/;
const BIBLATEX_NAMES = new Map([
  ["journal", "journaltitle"],
  ["school", "institution"],
  ["address", "location"],
  ["archiveprefix", "eprinttype"],
  ["primaryclass", "eprintclass"],
]);

/** Writes the entries of one file, whose keys must stay apart when odd ones are respelt. */
export function bibtexWriter(items: readonly Citable[], dialect: Dialect): (item: Citable) => string {
  const keys = respeltKeys(
    items.map(({ key }) => key),
    dialect,
  );
  return (item) =>
    `@${workType(item.work.entryType)[dialect]}{${keys.get(item.key) ?? item.key},\n${BODIES[dialect](item)}\n}\n`;
}

/** The generated bibliography is put together after every operation, mostly from works that have not changed. */
const BODIES = {
  bibtex: memoised((item: Citable) => bodyOf(item, "bibtex")),
  biblatex: memoised((item: Citable) => bodyOf(item, "biblatex")),
};

function bodyOf(item: Citable, dialect: Dialect): string {
  const fields = new Map<string, string>();
  for (const [given, tex] of [...workFields(item, dialect), ...otherFields(item, dialect)]) {
    const name = (dialect === "biblatex" && BIBLATEX_NAMES.get(given)) || given;
    if (tex && !fields.has(name)) fields.set(name, tex);
  }
  const width = Math.max(...[...fields.keys()].map(({ length }) => length));
  // Styles spell a month out only when it is a macro.
  const valueOf = (name: string, tex: string): string => (name === "month" && MONTHS.includes(tex) ? tex : `{${tex}}`);
  return [...fields].map(([name, tex]) => `  ${name.padEnd(width)} = ${valueOf(name, tex)}`).join(",\n");
}

function workFields(item: Citable, dialect: Dialect): Field[] {
  const { work, fields } = item;
  const isClassic = dialect === "bibtex";
  const type = workType(work.entryType);
  const tex = (text: string | null): string => texOf(text ?? "");
  const [year, month] = dateParts(work);
  const title = tex(work.title);
  return [
    // To BibTeX, a group that opens with a backslash is one letter, whose case it would change.
    ["title", `{${title.startsWith("\\") ? "{}" : ""}${title}}`],
    ["author", bibtexNames(work.authors, work.etAl, isClassic)],
    isClassic ? ["year", year?.toString()] : ["date", isDateCurrent(item) ? null : isoDate(work)],
    [venueField(item, type), isIssuer(work) ? null : tex(work.venue)],
    ["doi", verbatim(work.doi ?? "")],
    ["eprint", work.arxiv],
    ["archiveprefix", work.arxiv && (isClassic ? "arXiv" : "arxiv")],
    ["url", verbatim(work.url ?? "")],
    ["abstract", texParagraphs(work.abstract ?? "")],
    ["keywords", work.keywords.map((keyword) => texOf(keyword).replace(/[,;]/g, "{$&}")).join(isClassic ? ";" : ", ")],
    ["editor", bibtexNames(work.editors, false, isClassic)],
    ["month", isClassic && month && !/[-–/]/.test(fields.month ?? "") ? MONTHS[month - 1] : null],
    ["volume", tex(work.volume)],
    ["number", tex(work.issue)],
    ["pages", pageRange(work.pages ?? "")],
    [publisherField(item, type), tex(work.publisher)],
    ["isbn", tex(work.isbn)],
    ["pmid", tex(work.pmid)],
    // A work of no known type is written as @misc, for which styles print no journal.
    ["howpublished", work.entryType === null && !fields.howpublished ? tex(work.venue) : null],
    ["type", isClassic || fields.type ? null : type.genre],
  ];
}

/** A work may have come with both a journal and a book's title, and then its venue is the journal. */
function venueField({ work, fields }: Citable, { venue }: WorkType): string {
  if (venue === "publisher") return work.publisher === null ? "publisher" : "journal";
  return venue === "booktitle" && fields.booktitle ? "journal" : venue;
}

/** Other formats call a thesis's university or a report's institution its publisher. */
function publisherField({ work, fields }: Citable, { venue }: WorkType): string {
  const isIssuer = ["school", "institution"].includes(venue) && !fields.school && !fields.institution;
  return isIssuer && (work.venue ?? work.publisher) === work.publisher ? venue : "publisher";
}

/** A date that says more than a work can hold, such as a range, stands until the year is corrected. */
function isDateCurrent({ work, fields }: Citable): boolean {
  return fields.date?.startsWith(String(work.year ?? "")) ?? false;
}

function otherFields(item: Citable, dialect: Dialect): Field[] {
  const { work, fields } = item;
  const superseded = dialect === "biblatex" ? ["year", "month", "day"].slice(0, dateParts(work).length) : [];
  if (!isDateCurrent(item)) superseded.push("date");
  return Object.entries(fields)
    .filter(([name]) => !INHERITANCE.has(name) && !superseded.includes(name))
    .map(([name, tex]) => [
      name.replace(/[^\w:.+-]+/g, "-").replace(/^(?![a-z_])/, "x-"),
      enclosableTex(TYPESET.test(name) ? printableTex(tex) : tex),
    ]);
}
