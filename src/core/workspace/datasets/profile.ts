import { inertLine } from "../../markdown/inert";
import { withBlock } from "../../markdown/named-block";
import { paragraphs, table } from "../../markdown/rows";
import { Refusal } from "../../refusal";
import { inSlices } from "../../task";
import { counted, fileSize, shortened } from "../../text/wording";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { requireTool } from "../setup/tools";
import { type Column, columnOf, withUnitsMarked } from "./columns";
import { type Access, HEAD_BYTES, type Head, readHead } from "./head";
import { type Dataset, requireDataset } from "./manifest";

interface Profile extends Omit<Head, "table"> {
  path: string;
  /** Of the part that was read. Null for a format that is not read. */
  rows: number | null;
  /** Rows that were left out, such as totals and those with too many cells. */
  skipped: number;
  columns: Column[];
  /** What the page is given, as Markdown. */
  lines: string[];
}

export const SAMPLE_ROWS = { usual: 5, most: 20 };
const [PROFILED_COLUMNS, SAMPLED_COLUMNS, LONGEST_CELL] = [100, 12, 80];

export function profileDataset(reference: string, access: Access): Operation<Profile> {
  return describing("profile", reference, access, async (draft, { table: data, ...head }) => {
    const all = withUnitsMarked(data?.rows ?? []);
    const rows = all.filter(({ fault }) => !fault);
    const [names, columns] = [data?.columns ?? [], [] as Column[]];
    await inSlices(draft.task, "Profiling", names, (name) => void columns.push(columnOf(name, rows, columns.length)));
    const faulty = all.filter(({ fault }) => fault);
    const facts = [
      `- **Kind:** ${inertLine(head.kind || "not known")}`,
      `- **Size:** ${head.size === null ? "not known" : fileSize(head.size)}`,
      ...(data
        ? [`- **Rows:** ${head.isPartial ? "more than " : ""}${rows.length}`, `- **Columns:** ${names.length}`]
        : []),
      ...(faulty[0]
        ? [`- **Left out:** ${counted(faulty.length, "row")}, the first at line ${faulty[0].line}. ${faulty[0].fault}`]
        : []),
    ];
    const remarks = [
      !data && "Rows and columns are read only from CSV, TSV, JSON and JSON Lines.",
      head.isPartial &&
        `Only the first ${fileSize(HEAD_BYTES)} were read. The figures below are of those ${counted(rows.length, "row")}.`,
      names.length > PROFILED_COLUMNS && `The first ${PROFILED_COLUMNS} columns are listed.`,
    ].filter((remark) => remark !== false);
    const described = columns
      .slice(0, PROFILED_COLUMNS)
      .map(({ name, type, missing, distinct, range, remark }) => [
        cell(name),
        type,
        String(missing),
        String(distinct),
        range ? range.map(cell).join(" to ") : cell(remark ?? ""),
      ]);
    const lines = paragraphs(
      ["## Profile"],
      facts,
      remarks,
      table(["Column", "Type", "Missing", "Distinct", "Range"], described),
    );
    return { ...head, rows: data && rows.length, skipped: faulty.length, columns, lines };
  });
}

export function sampleDataset(
  reference: string,
  access: Access,
  count = SAMPLE_ROWS.usual,
): Operation<{ path: string; lines: string[] }> {
  if (count > SAMPLE_ROWS.most)
    throw new Refusal(`A sample has at most ${SAMPLE_ROWS.most} rows, since the data is not copied in.`);
  return describing("sample", reference, access, (_draft, { table: data }) => {
    if (!data) throw new Refusal("A sample can be taken only of a CSV, TSV, JSON or JSON Lines file.");
    const rows = data.rows.filter(({ fault }) => !fault).slice(0, count);
    if (rows.length === 0) throw new Refusal("The file has no rows to take a sample of.");
    const shown = (cells: readonly string[]): string[] => cells.slice(0, SAMPLED_COLUMNS).map(cell);
    const width =
      data.columns.length > SAMPLED_COLUMNS ? `, and ${SAMPLED_COLUMNS} of ${data.columns.length} columns` : "";
    const sample = table(
      shown(data.columns),
      rows.map(({ cells }) => shown(cells)),
    );
    return { lines: paragraphs(["## Sample"], [`The first ${counted(rows.length, "row")}${width}.`], sample) };
  });
}

/** The data is read once, so what is written is what the preview showed. */
function describing<Result extends { lines: string[] }>(
  block: string,
  reference: string,
  access: Access,
  describe: (draft: WikiDraft, head: Head) => Result | Promise<Result>,
): Operation<Result & { path: string }> {
  let read: { location: string; result: Result } | undefined;
  const look = async (draft: WikiDraft): Promise<[Dataset, Result]> => {
    const wiki = await draft.wiki();
    requireTool(wiki.settings, "datasets");
    const dataset = requireDataset(wiki, reference);
    const { location, format, title } = dataset;
    if (location === null) throw new Refusal(`${title} has no location. Give it one first.`);
    if (read && read.location !== location) throw new Refusal(`The location of ${title} has just changed. Try again.`);
    read ??= { location, result: await describe(draft, await readHead(draft, location, format, access)) };
    return [dataset, read.result];
  };
  return {
    name: "dataset",
    prepare: async (draft) => void (await look(draft)),
    async run(draft) {
      const [{ path, title }, result] = await look(draft);
      await draft.edit(path, (text) => withBlock(text, block, result.lines));
      return { subject: `wrote a ${block} of ${title}`, result: { ...result, path } };
    },
  };
}

/** In data, dollars are never mathematics. */
function cell(text: string): string {
  return inertLine(shortened(text, LONGEST_CELL).replaceAll("$", "\ufdd1")).replaceAll("\ufdd1", "\\$");
}
