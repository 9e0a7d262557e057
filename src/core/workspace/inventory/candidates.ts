import type { StoredCandidate } from "../../discovery/candidates/candidate";
import { candidatesIn, saveCandidates, sourceFor } from "../../discovery/candidates/store";
import { alreadyHad } from "../../intake/ingest/look-ups/known";
import { identifierKey } from "../../intake/resolve/look-up";
import { requestOf } from "../../intake/resolve/requests";
import { Refusal } from "../../refusal";
import { fold } from "../../text/fold";
import type { WikiDraft } from "../../wiki/wiki-draft";

/** What the store of candidates has room for. A value that is left out stays, and an empty one is removed. */
export interface CandidateDetails {
  title?: string;
  status?: string;
  priority?: string;
  summary?: string;
}

/** Notes an identifier, an address or a title in the one store. Nobody is asked about it until it is added. */
export async function noteCandidate(draft: WikiDraft, given: string, details: CandidateDetails): Promise<string> {
  const [wiki, request] = [await draft.wiki(), requestOf(given)];
  const { identifier, address, text, fault, isReference } = request;
  if (fault && /\d/.test(text)) throw new Refusal(`"${text}": ${fault}`);
  const named = identifier && identifierKey(identifier).replace(/^(arxiv:.*\d)v\d+$/, "$1");
  const id = named ?? (address ? `url:${address}` : `title:${text.toLowerCase()}`);
  const blank: StoredCandidate = {
    ...{ ids: [id], title: text, authors: [], year: null, venue: null, opening: null, isRetracted: false },
    ...{ leads: [], closeness: 0, closeBecause: null, credibility: null, priority: null, setAside: null },
  };
  const isTitled = (title: string | null): boolean => isReference && fold(title ?? "") === fold(text);
  const had =
    alreadyHad(wiki, request) ?? sourceFor(wiki, blank) ?? wiki.sources.find(({ work }) => isTitled(work.title));
  if (had) throw new Refusal(`That work is in the wiki already, as ${had.key}.`);
  const known = candidatesIn(wiki).find(({ ids, title }) => ids.includes(id) || isTitled(title));
  if (known?.setAside)
    throw new Refusal(`You set that candidate aside: ${known.setAside.reason}. Bring it back first.`);
  if (known) throw new Refusal(`That candidate is waiting already, as ${known.ids[0]}.`);
  await saveCandidates(draft, (all) => [
    ...all,
    revised(blank, { ...details, summary: details.summary ?? "" }, draft.today),
  ]);
  return id;
}

export function reviseCandidate(draft: WikiDraft, id: string, details: CandidateDetails): Promise<void> {
  return saveCandidates(draft, (all) =>
    all.map((one) => (one.ids[0] === id ? revised(one, details, draft.today) : one)),
  );
}

/** Archiving is setting aside, and the summary is then the reason. */
function revised(candidate: StoredCandidate, details: CandidateDetails, on: string): StoredCandidate {
  const { title, priority = candidate.priority, summary, status } = details;
  if (status && status !== "proposed" && status !== "archived")
    throw new Refusal("A candidate is proposed or archived. It leaves the inventory when you add it to the wiki.");
  const common = { ...candidate, title: title || candidate.title, priority: priority || null };
  if (status ? status === "archived" : candidate.setAside) {
    const before = candidate.setAside ?? { reason: "Archived in the inventory", on };
    return { ...common, setAside: { ...before, reason: summary || before.reason } };
  }
  if (summary === undefined) return { ...common, setAside: null };
  const lead = { by: "inventory", name: "", on, why: summary || "Noted in the inventory" };
  return { ...common, setAside: null, leads: [...candidate.leads.filter(({ by }) => by !== lead.by), lead] };
}
