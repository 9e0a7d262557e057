import type { Dependence } from "../../evidence/dependencies/dependence";
import { Dependencies } from "../../evidence/dependencies/graph";
import { Refusal } from "../../refusal";
import { ServiceClient } from "../../services/client";
import { unique } from "../../text/collections";
import { shortened } from "../../text/wording";
import type { Source } from "../../wiki/sources/source";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { type Dependant, dependantLine, dependantsOf, restingOn } from "../retract/dependants";
import { type Look, STATUSES, lookAt, plainLook } from "./look";
import { noteUnchanged, webCopyOf } from "./web-sources";

export interface Refreshed extends Look {
  key: string;
  label: string;
  address: string | null;
  /** What rests on the extracts that no longer stand, or on a changed work as a whole. */
  dependants: Dependant[];
}

/** Fetches web sources again, and gives the gravest first. It writes nothing in the wiki, and a failure stops no other. */
export async function refreshSources(
  draft: WikiDraft,
  sources: readonly Source[],
  isDryRun = false,
): Promise<Refreshed[]> {
  const [wiki, client] = [await draft.wiki(), new ServiceClient(draft.host, draft.task)];
  const results: Refreshed[] = [];
  let graph: Dependencies | undefined;
  for (const [done, source] of unique(sources).entries()) {
    client.progress = { label: `Refreshing ${source.label}`, done, total: sources.length };
    const copy = webCopyOf(wiki, source);
    const look = copy
      ? await lookAt(draft, client, source, copy).catch(asUnknown)
      : plainLook("unknown", "No clip or web page with an address is kept of it.");
    if (copy && !isDryRun && ["unchanged", "cosmetic"].includes(look.status))
      await noteUnchanged(draft.host.cache, copy, draft.today);
    const dependants =
      look.status === "changed"
        ? await dependantsOf((graph ??= await Dependencies.of(draft)), source, await inDoubt(graph, source, look))
        : [];
    results.push({ key: source.key, label: source.label, address: copy?.from ?? null, ...look, dependants });
  }
  return results.sort((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status));
}

/** A statement that names an extract which still stands is not in doubt. */
export async function inDoubt(graph: Dependencies, source: Source, { fallen }: Look): Promise<Dependence[]> {
  return (await restingOn(graph, source)).filter(
    ({ via, extract }) => via !== "tag" && (extract === null || fallen.some(({ id }) => id === extract)),
  );
}

export function needsDecision({ status }: Look): boolean {
  return status === "changed" || status === "gone" || status === "additive";
}

/** "1 changed, 4 unchanged". */
export function refreshTally(results: readonly Look[]): string {
  const counts = STATUSES.map((each) => `${results.filter(({ status }) => status === each).length} ${each}`);
  return counts.filter((count) => !count.startsWith("0 ")).join(", ");
}

export function consequenceLines({ fallen, dependants }: Refreshed): string[] {
  return [
    ...fallen.map(({ id, quotation, now }) => {
      const nearest = now === null ? "" : ` The page now has: “${shortened(now, 300)}”`;
      return `${id === null ? "An extract" : `Extract ${id}`} no longer stands: “${shortened(quotation, 300)}”${nearest}`;
    }),
    ...dependants.map((each) => `In doubt. ${dependantLine(each)}`),
  ];
}

function asUnknown(error: unknown): Look {
  if (error instanceof Refusal) return plainLook("unknown", error.message);
  throw error;
}
