import { sourceWithId } from "../../intake/ingest/look-ups/known";
import { identifierKey } from "../../intake/resolve/look-up";
import { requestOf } from "../../intake/resolve/requests";
import { IdentityIndex, longTitleOf } from "../../papers/sources/identity";
import { Refusal } from "../../refusal";
import type { Candidate } from "../../services/service";
import { memoised, unique } from "../../text/collections";
import { compareText, fold } from "../../text/fold";
import { type Ledger, readEntries, writeEntries } from "../../wiki/ledger";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { type Lead, type StoredCandidate, candidateFrom, readCandidate, workOf, writtenCandidate } from "./candidate";
import { closenessOf } from "./closeness";

/** A service's record of a work, with how it was found. */
export interface Find {
  record: Candidate;
  lead: Omit<Lead, "on">;
  credibility?: StoredCandidate["credibility"];
}

type Standing = "had" | "set-aside" | "waiting" | "new";

export const CANDIDATES: Ledger = {
  name: "candidates",
  pathIn: ({ paths }) => paths.candidates,
  opening:
    "Works that a watch or a search has found. They wait in Review, and those that you set aside are never offered again. None of them is evidence.",
};

/** The one store of candidates, without those that have since come into the wiki. */
export const candidatesIn = memoised((wiki: Wiki): readonly StoredCandidate[] =>
  everyCandidate(wiki).filter((candidate) => !sourceFor(wiki, candidate)),
);

/** Closest to the library first. */
export function waitingCandidates(wiki: Wiki): StoredCandidate[] {
  return candidatesIn(wiki)
    .filter(({ setAside }) => !setAside)
    .sort((a, b) => b.closeness - a.closeness || (b.year ?? 0) - (a.year ?? 0) || compareText(a.ids[0], b.ids[0]));
}

/** The latest first. */
export function setAsideCandidates(wiki: Wiki): StoredCandidate[] {
  return candidatesIn(wiki)
    .filter(({ setAside }) => setAside)
    .sort((a, b) => compareText(b.setAside?.on ?? "", a.setAside?.on ?? ""));
}

/** By any of its ids, or by an identifier as people write it. */
export function requireCandidate(wiki: Wiki, reference: string): StoredCandidate {
  const { identifier } = requestOf(reference);
  const wanted = [reference, reference.toLowerCase(), identifier ? identifierKey(identifier) : ""];
  const found = wanted.map((id) => candidatesById(wiki).get(id)).find(Boolean);
  if (!found) throw new Refusal(`No candidate has the id "${reference}". It may have been added already.`);
  return found;
}

/** The work in the wiki, or in its trash, that a candidate is. */
export function sourceFor(wiki: Wiki, candidate: StoredCandidate): Source | null {
  return (
    candidate.ids.map((id) => sourceWithId(wiki, id)).find(Boolean) ?? identitiesIn(wiki).sameWork(workOf(candidate))
  );
}

export function standingOf(wiki: Wiki, candidate: StoredCandidate): Standing {
  if (sourceFor(wiki, candidate)) return "had";
  const stored = namesOf(candidate)
    .map((name) => storedByName(wiki).get(name))
    .find(Boolean);
  return !stored ? "new" : stored.setAside ? "set-aside" : "waiting";
}

/** Stores what is neither had nor set aside, and gives those that are new. One that waits already gains the lead. */
export async function propose(draft: WikiDraft, finds: readonly Find[]): Promise<StoredCandidate[]> {
  const wiki = await draft.wiki();
  const all = everyCandidate(wiki).map((candidate) => ({ ...candidate }));
  const byName = indexed(all);
  const fresh = new Map<StoredCandidate, Candidate>();
  for (const { record, lead, credibility } of finds) {
    const found = candidateFrom(record);
    if (!found || sourceFor(wiki, found) || identitiesIn(wiki).sameWork(record.work)) continue;
    const names = namesOf(found);
    const candidate = names.map((name) => byName.get(name)).find(Boolean) ?? found;
    if (candidate === found) fresh.set(found, record);
    for (const name of names) byName.set(name, candidate);
    if (candidate.setAside) continue;
    absorb(candidate, { ...found, leads: [{ ...lead, on: draft.today }] });
    candidate.credibility = credibility ?? candidate.credibility;
  }
  const works = [...fresh.values()].map(({ work }) => work);
  const ranks = await closenessOf(wiki, works, draft.task);
  const added = [...fresh.keys()].map((candidate, index) => ({ ...candidate, ...ranks[index] }));
  await saveCandidates(draft, () => [...all, ...added]);
  return added;
}

/** A candidate that has come into the wiki is dropped, unless it was set aside: the work may yet be removed again. */
export async function saveCandidates(
  draft: WikiDraft,
  change: (candidates: readonly StoredCandidate[]) => readonly StoredCandidate[],
): Promise<void> {
  const wiki = await draft.wiki();
  const kept = change(everyCandidate(wiki)).filter((candidate) => candidate.setAside ?? !sourceFor(wiki, candidate));
  await writeEntries(draft, CANDIDATES, readCandidate, kept.map(writtenCandidate));
}

const everyCandidate = memoised((wiki: Wiki): readonly StoredCandidate[] =>
  withoutRepeats(readEntries(wiki, CANDIDATES, readCandidate)),
);
const storedByName = memoised((wiki: Wiki) => indexed(everyCandidate(wiki)));
const candidatesById = memoised(
  (wiki: Wiki) => new Map(candidatesIn(wiki).flatMap((one) => one.ids.map((id) => [id, one] as const))),
);
const identitiesIn = memoised((wiki: Wiki) => new IdentityIndex(wiki.everySource));

/** A sync keeps both lines when two devices have found one work, or when one of them has set it aside. */
function withoutRepeats(candidates: StoredCandidate[]): StoredCandidate[] {
  const byId = new Map<string, StoredCandidate>();
  return candidates.filter((candidate) => {
    const first = candidate.ids.map((id) => byId.get(id)).find(Boolean);
    for (const id of candidate.ids) byId.set(id, first ?? candidate);
    if (first) absorb(first, candidate);
    return !first;
  });
}

function absorb(kept: StoredCandidate, other: StoredCandidate): void {
  const isNew = (lead: Lead): boolean => !kept.leads.some(({ by, name }) => by === lead.by && name === lead.name);
  kept.ids = [kept.ids[0], ...unique([...kept.ids, ...other.ids]).slice(1)];
  kept.leads = [...kept.leads, ...other.leads.filter(isNew)];
  kept.isRetracted ||= other.isRetracted;
  kept.credibility ??= other.credibility;
  kept.priority ??= other.priority;
  kept.setAside ??= other.setAside;
  kept.written = { ...other.written, ...kept.written };
}

function indexed(candidates: readonly StoredCandidate[]): Map<string, StoredCandidate> {
  return new Map(candidates.flatMap((candidate) => namesOf(candidate).map((name) => [name, candidate] as const)));
}

/** A preprint and its published version share no id, but mostly a long title and a first author. */
export function namesOf(candidate: StoredCandidate): string[] {
  const [title, [author]] = [longTitleOf(workOf(candidate)), candidate.authors];
  return title === null || author === undefined ? candidate.ids : [...candidate.ids, `${fold(author)} ${title}`];
}
