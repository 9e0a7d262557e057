import type { Task } from "../../task";
import { bibtexWriter } from "./bibtex";
import type { Dialect } from "./bibtex-keys";
import type { Citable } from "./citable";
import { cslItem } from "./csl";
import { CSV_HEADER, csvRow } from "./csv";
import { risRecord } from "./ris";

interface Format {
  name: string;
  extension: string;
  write(items: readonly Citable[], task: Task): Promise<string>;
}

export const FORMATS = {
  bibtex: bibFormat("BibTeX", "bibtex"),
  biblatex: bibFormat("BibLaTeX", "biblatex"),
  ris: {
    name: "RIS",
    extension: "ris",
    write: async (items, task) => (await each(items, task, risRecord)).join("\r\n"),
  },
  "csl-json": {
    name: "CSL-JSON",
    extension: "json",
    write: async (items, task) => `${JSON.stringify(await each(items, task, cslItem), null, 2)}\n`,
  },
  csv: {
    name: "CSV",
    extension: "csv",
    write: async (items, task) => CSV_HEADER + (await each(items, task, csvRow)).join(""),
  },
} satisfies Record<string, Format>;

export type FormatId = keyof typeof FORMATS;
export const FORMAT_IDS = Object.keys(FORMATS) as FormatId[];

function bibFormat(name: string, dialect: Dialect): Format {
  return {
    name,
    extension: "bib",
    write: async (items, task) => (await each(items, task, bibtexWriter(items, dialect))).join("\n"),
  };
}

async function each<T>(items: readonly Citable[], task: Task, write: (item: Citable) => T): Promise<T[]> {
  const written: T[] = [];
  for (const item of items) {
    await task.step("Writing the bibliography", written.length, items.length);
    written.push(write(item));
  }
  return written;
}
