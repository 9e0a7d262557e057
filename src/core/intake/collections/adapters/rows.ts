import type { Issued } from "../../../formats/records/dates";
import { parseIssued } from "../../../formats/records/dates";
import {
  abstractOf,
  inferIdentifiers,
  keywordsOf,
  lineOrNull,
  pagesOf,
  personOf,
  setAuthors,
} from "../../../formats/records/values";
import { type Table, readTable } from "../../../formats/table";
import { dateReader } from "../../../formats/table/dates";
import type { Shelf } from "../../../ports";
import { Refusal } from "../../../refusal";
import { webAddress } from "../../../services/addresses";
import { type Task, gradually } from "../../../task";
import { shortHash } from "../../../text/hash";
import { normaliseDoi, parseArxiv } from "../../../text/identifiers";
import { fileSize, listed, shortened } from "../../../text/wording";
import { splitNames } from "../../../wiki/sources/people";
import { identifiersOf } from "../../../wiki/sources/source";
import { type Work, emptyWork } from "../../../wiki/sources/work";
import { type Role, columnsOf } from "../columns";
import { type Harvest, copyOf } from "../harvest";

const LARGEST_TABLE = 200_000_000;
/** What a spreadsheet saves for a formula that gave nothing. */
const FAILED_FORMULA = /^#(?:N\/A|NV|(?:REF|BEZUG|VALUE|WERT|NUM|NULL|DIV\/0|SPILL|CALC|ERROR)!|NAME\?)$/;
const ENTRY_TYPES = Object.entries({
  inproceedings: /conference|proceedings/i,
  incollection: /chapter|section/i,
  book: /^book$/i,
  phdthesis: /thesis/i,
  techreport: /report/i,
  article: /article|review|letter/i,
});

export async function tableAt(shelf: Shelf, location: string, task: Task): Promise<Table> {
  if (((await shelf.sizeOf?.(location)) ?? 0) > LARGEST_TABLE)
    throw new Refusal(`${location} is larger than ${fileSize(LARGEST_TABLE)}, the limit for rows. Split it.`);
  const bytes = await shelf.read(location);
  if (!bytes) throw new Refusal(`There is no file or folder ${location} on this device.`);
  const table = await gradually(task, "Reading the rows", readTable(bytes));
  if (table.rows.length === 0) throw new Refusal(`${location} has no rows under a header.`);
  return table;
}

export async function fromRows(harvest: Harvest): Promise<void> {
  const { recipe, draft, provenance } = harvest;
  const { columns, rows } = await tableAt(harvest.shelf, recipe.location, draft.task);
  // The manifest keeps the guess, so that a later export is read alike.
  const roles = (recipe.columns = columnsOf({ columns, rows }, recipe.columns));
  if (!["title", "body", "abstract", "doi", "arxiv", "pmid"].some((role) => roles[role]))
    throw new Refusal(
      `No column seems to hold a title, a text or an identifier. The file has ${listed(columns)}. ` +
        "Choose one (--column title=NAME on the command line).",
    );
  const used = Object.entries(roles).flatMap(([role, column]) => (column ? `${role} from “${column}”` : []));
  provenance.push(`Columns: ${used.join(", ")}.`);
  if (!roles.id)
    provenance.push("No column gives an id, so an edited row without an identifier arrives as a new source.");
  const dateOf = dateReader(rows, columns.indexOf(roles.date ?? ""), recipe.dates);
  const [ids, revisions] = [new Set<string>(), new Set<string>()];
  for (const [index, { line, cells, fault }] of rows.entries()) {
    await draft.task.step("Reading the rows", index, rows.length);
    const cell = (role: Role): string => (cells[columns.indexOf(roles[role] ?? "")] ?? "").replace(FAILED_FORMULA, "");
    const work = workOf(cell, dateOf);
    const [identifier] = identifiersOf(work);
    const name = work.title ?? identifier;
    const filled = columns.flatMap((column, at) => (cells[at] ? `${column}: ${cells[at]}` : []));
    const revision = shortHash(JSON.stringify(filled.toSorted()));
    if (fault) harvest.skip(`line ${line}`, fault, !fault.includes("totals"));
    else if (name === undefined) harvest.skip(`line ${line}`, "It has no title, text or identifier.");
    else if (revisions.size === revisions.add(revision).size)
      harvest.skip(`line ${line}`, "It repeats an earlier row.");
    else if (harvest.admits(name)) {
      // Row numbers shift, and titles are shared, so a row without an id of its own is known by all that it says.
      const own = cell("id").replace(/^(\d+)\.0$/, "$1") || identifier;
      const item = { id: own && ids.size < ids.add(own).size ? own : `row:${revision}`, revision, label: name };
      const body = cell("body") || (work.abstract ?? name);
      // The other cells may be a screener's remarks, which must not pass for the work's words.
      const about = {
        holds: cell("body") ? null : "partial",
        cells: filled.filter((text) => !text.startsWith(`${roles.body}: `)),
      };
      if (harvest.lacks(item))
        await harvest.take(item, () => copyOf(item, { markup: "text", body, about, work: () => work }));
    }
    if (harvest.isFull) return;
  }
}

function workOf(cell: (role: Role) => string, dateOf: (cell: string) => Issued): Work {
  const line = (role: Role): string | null => lineOrNull(cell(role));
  const abstract = /^\[no abstract/i.test(cell("abstract")) ? null : abstractOf(cell("abstract"));
  const [dated, yearly] = [dateOf(cell("date")), parseIssued(cell("year").replace(/^(\d)[,. ](\d{3})$/, "$1$2"))];
  const work: Work = {
    ...emptyWork(),
    ...(dated.year !== null && (yearly.year ?? dated.year) === dated.year ? dated : yearly),
    title: line("title") ?? lineOrNull(shortened((cell("body") || (abstract ?? "")).slice(0, 200), 70)),
    abstract,
    doi: normaliseDoi(cell("doi")),
    arxiv: parseArxiv(cell("arxiv"))?.id ?? null,
    pmid: /^(\d{1,9})(?:\.0)?$/.exec(cell("pmid"))?.[1] ?? null,
    isbn: line("isbn"),
    url: webAddress(cell("url")) && cell("url"),
    venue: line("venue"),
    volume: line("volume"),
    issue: line("issue"),
    pages: pagesOf([cell("pages"), cell("lastpage")].filter(Boolean).join("-")),
    publisher: line("publisher"),
    keywords: keywordsOf(cell("keywords").split(cell("keywords").includes(";") ? ";" : ",")),
  };
  // Scopus follows each name with a number, and a message with an address.
  const names = cell("author")
    .replace(/ ?\(\d+\)| <[^<>]*>|"/g, "")
    .replace(/^\[no author.*/i, "");
  setAuthors(
    work,
    [...splitNames(names.replaceAll("\n", ";")), ...(/\bet al\b/.test(names) ? ["others"] : [])].map(personOf),
  );
  inferIdentifiers(work);
  work.entryType = ENTRY_TYPES.find(([, words]) => words.test(cell("type")))?.[0] ?? (work.venue ? "article" : "misc");
  return work;
}
