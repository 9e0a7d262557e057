import { waitingCandidates } from "../../discovery/candidates/store";
import { isReadableType } from "../../intake/ingest/arrivals";
import { asText } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import type { Task } from "../../task";
import { textReader } from "../../wiki/loader";
import { papersAndNotes } from "../../wiki/standing/evidence";
import type { Member } from "./members";
import type { WikiVault } from "./vault";

interface Figures {
  papers: number;
  concepts: number;
  /** Graded as read in parts or in full. */
  read: number;
  /** Files in the inbox, and papers in Review. */
  waiting: number;
  /** The day of the last entry in the log. */
  lastActivity: string | null;
}

export const HUB_OPERATION = "hub";

/** For a wiki that cannot be read it gives the reason, so that the others are still counted. */
export async function figuresOf(vault: WikiVault, { folder }: Member, task: Task): Promise<Figures | string> {
  const open = vault.open(folder);
  try {
    const wiki = await (await open.scratch(task)).wiki();
    const { inbox, log } = wiki.settings.paths;
    const files = (await open.host.files.list(inbox)).filter(({ path }) => isReadableType(path));
    const entries = [...((await textReader(open.host.files)(log)) ?? "").matchAll(/^## \[([\d-]{10})\] (\S+)/gm)];
    return {
      papers: papersAndNotes(wiki.sources)[0].length,
      concepts: wiki.vocabulary.terms.length,
      read: wiki.sources.filter(({ page }) => /^(parts|full)$/i.test(asText(page.properties.read) ?? "")).length,
      waiting: files.length + waitingCandidates(wiki).length,
      // Writing the hub is logged too, and would otherwise change what it shows.
      lastActivity: entries.findLast(([, , operation]) => operation !== HUB_OPERATION)?.[1] ?? null,
    };
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}
