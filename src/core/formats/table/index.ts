import { Refusal } from "../../refusal";
import type { Gradual } from "../../task";
import { decodeText } from "../../text/decode";
import { readDelimited } from "./delimited";
import { readJsonRows } from "./json-rows";
import type { Table } from "./table";

export type { Row, Table } from "./table";

/** How a zip archive and an old Office file begin. */
const WORKBOOKS = ["80,75,3,4", "208,207,17,224"];

/** Reads CSV, TSV, JSON or JSON Lines, whichever the content is. It refuses a file that is none of them. */
export function* readTable(bytes: Uint8Array): Gradual<Table> {
  if (WORKBOOKS.includes(bytes.subarray(0, 4).join()))
    throw new Refusal("It is a workbook or an archive, which cannot be read. Save the sheet as CSV, and give that.");
  const text = decodeText(bytes);
  if (text === null) throw new Refusal("It is not text, whatever its name says. Save it as CSV or JSON.");
  // JSON that was pasted from a chat stands in a code fence, and a script may put comments above it.
  const bare = text.replace(/^(?:\s*(?:```|\/\/|#).*\n)+/, "").replace(/\n```\s*$/, "");
  const isJson = /^\s*(?:\[\s*[{\]]|\{\s*["}])/.test(bare);
  return yield* isJson ? readJsonRows(bare) : readDelimited(text);
}
