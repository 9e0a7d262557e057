import { Refusal } from "../../refusal";
import { ServiceClient } from "../../services/client";
import type { Candidate } from "../../services/service";
import { unique } from "../../text/collections";
import type { Wiki } from "../../wiki/wiki";
import type { Operation } from "../../wiki/wiki-draft";
import { type StoredCandidate, idsOf } from "../candidates/candidate";
import { type Find, candidatesIn, propose } from "../candidates/store";
import { type Look, dateOf, look } from "./look";
import { type WatchResult, linesOn, tallyWatches } from "./report";
import { requireWatch, saveWatches, watchesIn } from "./store";
import { KINDS, type Kind, type Watch, describeWatch } from "./watch";

/** Ten windows: what is older than that does not come back. */
const MOST_SEEN = 2000;

/** Runs the named watches, or all. One that fails records nothing, and the others go on. */
export function runWatches(names: readonly string[] = []): Operation<WatchResult[]> {
  const looks = new Map<string, Look | Refusal>();
  const keyOf = ({ name, kind, target }: Watch): string => JSON.stringify([name, kind, target]);
  return {
    name: "watch",
    isFilingOnly: true,
    async prepare(draft) {
      const wiki = await draft.wiki();
      const chosen = names.length > 0 ? unique(names.map((name) => requireWatch(wiki, name))) : watchesIn(wiki);
      if (chosen.length === 0) throw new Refusal("Nothing is watched yet. Add a watch first.");
      // An unreadable store is refused before any request is spent.
      candidatesIn(wiki);
      const client = new ServiceClient(draft.host, draft.task);
      for (const [done, watch] of chosen.entries()) {
        client.progress = { label: `Looking: ${watch.name}`, done, total: chosen.length };
        looks.set(keyOf(watch), await look(client, wiki, watch).catch(asRefusal));
      }
    },
    async run(draft) {
      const wiki = await draft.wiki();
      const all = watchesIn(wiki).map((watch) => {
        const answer = looks.get(keyOf(watch));
        return !answer || answer instanceof Refusal
          ? { watch, finds: [], result: answer && failed(watch, answer) }
          : compared(wiki, watch, answer);
      });
      const finds = all.flatMap((one) => one.finds);
      const added = finds.length > 0 ? await propose(draft, finds) : [];
      const watches = all.map(({ watch }) => watch);
      if (watches.some((watch, index) => watch !== watchesIn(wiki)[index])) await saveWatches(draft, watches);
      const results = all.flatMap(({ result }) => (result ? { ...result, found: foundBy(result.name, added) } : []));
      return { subject: tallyWatches(results), details: results.flatMap(linesOn), result: results };
    },
  };
}

/** Works are new by their ids and not their dates, since one that is indexed late carries an old date. */
function compared(wiki: Wiki, watch: Watch, look: Look): { watch: Watch; finds: Find[]; result: WatchResult } {
  const [{ name, kind, since }, { service, records }] = [watch, look];
  const seen = new Set(watch.seen);
  const unseen = records.filter((record) => !idsOf(record).some((id) => seen.has(id)));
  // Each service knows other old works, so each has a first look of its own.
  const isFirst = !watch.answeredBy.includes(service);
  const fresh = isFirst && kind !== "related" ? unseen.filter((record) => !isBefore(record, since)) : unseen;
  const lead = { by: "watch", name, why: describeWatch(wiki, watch) };
  const met = unseen.flatMap((record) => idsOf(record)[0] ?? []);
  const after = {
    ...watch,
    answeredBy: unique([...watch.answeredBy, service]),
    seen: unique([...met, ...watch.seen]).slice(0, MOST_SEEN),
  };
  return {
    watch: isFirst || met.length > 0 ? after : watch,
    finds: fresh.map((record) => ({ record, lead })),
    result: {
      ...{ name, status: "looked", service, found: [], message: look.detour ?? null },
      ...{ returned: records.length, unseen: fresh.length, older: unseen.length - fresh.length },
      overflowed: kind !== "related" && fresh.length >= KINDS[kind as Kind].window,
    },
  };
}

function failed({ name }: Watch, { message }: Refusal): WatchResult {
  return {
    name,
    status: "failed",
    service: null,
    found: [],
    message,
    returned: 0,
    unseen: 0,
    older: 0,
    overflowed: false,
  };
}

/** A date that lacks its month or day, and so might be later, is not before. */
function isBefore(record: Candidate, since: string): boolean {
  const date = dateOf(record);
  return date < since.slice(0, date.length);
}

function foundBy(name: string, added: readonly StoredCandidate[]): StoredCandidate[] {
  return added
    .filter(({ leads }) => leads.some((lead) => lead.name === name))
    .sort((a, b) => b.closeness - a.closeness);
}

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}
