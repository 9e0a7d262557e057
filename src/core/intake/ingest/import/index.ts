import type { Bibliography } from "../../../formats/bibliography";
import type { Operation } from "../../../wiki/wiki-draft";
import { Batch, type ImportOptions } from "../batch";
import type { IngestResult } from "../report";
import { EntryImport, type Origin } from "./entries";

/** Imports entries that have been read already, such as those fetched from Zotero. It is safe to repeat. */
export function importEntries(
  origin: Origin,
  bibliography: Bibliography,
  options?: ImportOptions,
): Operation<IngestResult[]> {
  return {
    name: "import",
    async run(draft) {
      const batch = await Batch.begin(draft, options);
      return batch.outcome((await new EntryImport(batch, origin).run(bibliography)).results);
    },
  };
}
