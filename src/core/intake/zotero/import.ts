import type { Outside } from "../../ports";
import type { Task } from "../../task";
import { counted, fileSize } from "../../text/wording";
import type { Wiki } from "../../wiki/wiki";
import type { Operation } from "../../wiki/wiki-draft";
import { importEntries } from "../ingest/import";
import { isPdfName } from "../ingest/import/attachments";
import { valueHash } from "../ingest/import/base";
import { ZOTERO } from "../ingest/import/entries";
import type { IngestResult } from "../ingest/report";
import type { Fetched } from "./fetch";
import { scopeName } from "./scopes";

/** The PDFs that an import would copy. */
export interface PdfTotal {
  count: number;
  bytes: number;
  /** Those that Zotero lists and this computer lacks. */
  absent: number;
}

export function importFromZotero({ scope, bibliography }: Fetched, pdfs: boolean): Operation<IngestResult[]> {
  return importEntries({ name: ZOTERO, given: `Zotero: ${scopeName(scope)}`, folder: null }, bibliography, { pdfs });
}

/** Leaves out the PDFs that an earlier import from Zotero kept. A file whose size Zotero does not give is read. */
export async function pdfsToCopy(
  { bibliography, sizes }: Fetched,
  wiki: Wiki,
  outside: Outside,
  task: Task,
): Promise<PdfTotal> {
  const earlier = wiki.everySource.flatMap(({ record }) => record.imports.filter(({ from }) => from === ZOTERO));
  const kept = new Set(earlier.flatMap(({ id, base }) => (base.files ?? []).map((print) => `${id} ${print}`)));
  const wanted = bibliography.entries.flatMap(({ id, files }) =>
    files.filter((file) => isPdfName(file) && !kept.has(`${id} ${valueHash(file)}`)),
  );
  const total = { count: 0, bytes: 0, absent: 0 };
  for (const [index, file] of wanted.entries()) {
    await task.step("Measuring PDFs", index, wanted.length);
    // The import does not follow the name of a network share either.
    const size = file.startsWith("//") ? undefined : (sizes.get(file) ?? (await outside.readFile(file))?.length);
    total[size === undefined ? "absent" : "count"] += 1;
    total.bytes += size ?? 0;
  }
  return total;
}

/** "12 PDFs (34.5 MB)". */
export function describePdfs({ count, bytes }: PdfTotal): string {
  return `${counted(count, "PDF")} (${fileSize(bytes)})`;
}

/** What Zotero has that an import cannot bring, each with its remedy. */
export function leftBehind({ strays }: Fetched, { absent }: PdfTotal): string[] {
  const remarks = [
    [absent, `Not on this computer: ${counted(absent, "PDF")}. Let Zotero download the files, then import again.`],
    [strays, `Left out: ${counted(strays, "note or file", "notes or files")} with no parent item in Zotero.`],
  ] as const;
  return remarks.filter(([count]) => count > 0).map(([, remark]) => remark);
}
