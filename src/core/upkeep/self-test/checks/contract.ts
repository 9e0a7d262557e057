import type { Check } from "../check";
import { CACHE_CASES } from "./cache";
import type { Cases } from "./cases";
import { FILE_CASES, TRASH_CASES } from "./files";
import { STATE_CASES } from "./state";

/** What every host's FileStore, StateStore and Cache must do. */
export const STORE_CONTRACT: readonly Check[] = [
  ...checksOf("files", FILE_CASES),
  ...checksOf("files", TRASH_CASES).map((check): Check => ({ ...check, isOfTrash: true })),
  ...checksOf("state", STATE_CASES),
  ...checksOf("cache", CACHE_CASES),
];

function checksOf(group: string, cases: Cases): Check[] {
  return Object.entries(cases).map(([name, run]) => ({
    group,
    name,
    run: async (trial) => run(await trial.newHost()),
  }));
}
