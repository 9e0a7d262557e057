import { type IngestOptions, ingest } from "../../intake/ingest/ingest";
import type { IngestResult } from "../../intake/ingest/report";
import { requestOf } from "../../intake/resolve/requests";
import { Refusal } from "../../refusal";
import { oneLine } from "../../text/lines";
import { counted } from "../../text/wording";
import type { Operation } from "../../wiki/wiki-draft";
import { refreshResearchPages } from "../research/page";
import { type StoredCandidate, labelOf } from "./candidate";
import { requireCandidate, saveCandidates } from "./store";

const ADDRESSES: Record<string, string> = {
  github: "https://github.com/",
  openalex: "https://openalex.org/",
  title: "",
  url: "",
};

/** Each is looked up and checked like any other identifier. One that fails goes on waiting. */
export function addCandidates(
  candidates: readonly StoredCandidate[],
  options: IngestOptions = {},
): Operation<IngestResult[]> {
  if (candidates.length === 0) throw new Refusal("No candidate was chosen.");
  const inputs = candidates.map(({ ids: [id] }) => ({ given: id, path: "", request: requestOf(addressOf(id)) }));
  const adding = ingest(inputs, options);
  return {
    ...adding,
    async run(draft) {
      const outcome = await adding.run(draft);
      const added = new Set(outcome.result.flatMap(({ input, key }) => (key ? input : [])));
      await saveCandidates(draft, (all) => all.filter(({ ids }) => !ids.some((id) => added.has(id))));
      return outcome;
    },
  };
}

export function setCandidatesAside(references: readonly string[], reason: string): Operation {
  if (reason.trim() === "") throw new Refusal("Give a reason, so that you will know later why it was set aside.");
  return changeCandidates(references, "set aside", (candidate, on) => {
    return { ...candidate, setAside: { reason: oneLine(reason), on } };
  });
}

export function restoreCandidates(references: readonly string[]): Operation {
  return changeCandidates(references, "brought back", (candidate) => ({ ...candidate, setAside: null }));
}

/** `verb` is for the log, as in "set aside". A change that gives null forgets the candidate. */
function changeCandidates(
  references: readonly string[],
  verb: string,
  change: (candidate: StoredCandidate, today: string) => StoredCandidate | null,
): Operation {
  return {
    name: "candidates",
    isFilingOnly: true,
    async run(draft) {
      const wiki = await draft.wiki();
      const chosen = new Set(references.map((reference) => requireCandidate(wiki, reference)));
      await saveCandidates(draft, (all) =>
        all.flatMap((one) => (chosen.has(one) ? (change(one, draft.today) ?? []) : one)),
      );
      await refreshResearchPages(draft, await draft.wiki());
      const [first] = chosen;
      const what = first && chosen.size === 1 ? labelOf(first) : counted(chosen.size, "candidate");
      return { subject: `${verb} ${what}`, result: null };
    },
  };
}

function addressOf(id: string): string {
  const colon = id.indexOf(":");
  const start = ADDRESSES[id.slice(0, colon)];
  return typeof start === "string" ? start + id.slice(colon + 1) : id;
}
