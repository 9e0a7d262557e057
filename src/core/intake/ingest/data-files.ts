import { extensionOf } from "../../text/paths";

const TABLE_TYPES = /^(?:csv|tsv|tab|jsonl|ndjson|xlsx?|ods|parquet)$/;

export const WHERE_DATA_GOES =
  'For a list of works in CSV or JSON, use "Ingest a collection…" (litwiki collection add). For data, use "Add a dataset…" (litwiki dataset add). Switch the tool on first, under "More tools" in the settings.';

/** Null for a file that is no table, going by its name. */
export function tableRefusal(path: string): string | null {
  return TABLE_TYPES.test(extensionOf(path)) ? `It is a table, and no paper or bibliography. ${WHERE_DATA_GOES}` : null;
}
