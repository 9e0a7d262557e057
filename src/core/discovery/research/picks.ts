import type { IngestResult } from "../../intake/ingest/report";
import { Refusal } from "../../refusal";
import { candidateOf } from "../../services/asking/candidates";
import type { Candidate } from "../../services/service";
import { unique } from "../../text/collections";
import { counted, listed } from "../../text/wording";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { workOf } from "../candidates/candidate";
import { addCandidates, setCandidatesAside } from "../candidates/decide";
import { candidatesIn, namesOf, propose } from "../candidates/store";
import { TIERS, credibilityOf } from "./credibility";
import { type Listed, listRows, saveResearch } from "./page";
import { type Research, type Row, anglesOf, requireResearch, searchesOf } from "./research";

export function isUndecided({ standing }: Listed): boolean {
  return standing === "new" || standing === "waiting";
}

/** Each word is a row's number, a tier, or "all". A tier and "all" leave out what is decided, and "all" what is rejected. */
export function chosenRows(wiki: Wiki, research: Research, words: readonly string[]): Row[] {
  const all = listRows(wiki, research);
  const chosen = words.flatMap((word) => {
    const numbered = all.filter(({ number }) => String(number) === word);
    if (numbered.length === 0 && word !== "all" && !TIERS.some((tier) => tier === word))
      throw new Refusal(`There is no row "${word}". Give a row's number, or ${listed([...TIERS, "all"], "or")}.`);
    const fits = ({ credibility: { tier } }: Listed): boolean => (word === "all" ? tier !== "rejected" : tier === word);
    return [...numbered, ...all.filter((one) => isUndecided(one) && fits(one))];
  });
  if (chosen.length === 0) throw new Refusal("No work that is still undecided fits that.");
  return unique(chosen.map(({ row }) => row));
}

/** Ingests them, and brings the page up to date. */
export function addRows({ path }: Research, rows: readonly Row[]): Operation<IngestResult[]> {
  const retracted = rows.find(({ candidate }) => candidate.isRetracted)?.candidate;
  if (retracted)
    throw new Refusal(
      `“${retracted.title}” is marked as retracted. If you need it all the same, add it by its identifier, ${retracted.ids[0]}.`,
    );
  const adding = addCandidates(rows.map(({ candidate }) => candidate));
  return { ...adding, run: async (draft) => refreshing(draft, path, await adding.run(draft)) };
}

export function sendRowsToReview(research: Research, rows: readonly Row[]): Operation {
  return {
    name: "collect",
    async run(draft) {
      await proposeRows(draft, research, rows);
      const waiting = storedIds(await draft.wiki(), rows).length;
      return { subject: `sent ${counted(waiting, "work")} to Review`, result: null };
    },
  };
}

/** For good, in the one store, so that no watch or search offers them again. */
export function setRowsAside(research: Research, rows: readonly Row[], reason: string): Operation {
  return {
    name: "candidates",
    async run(draft) {
      await proposeRows(draft, research, rows);
      const ids = storedIds(await draft.wiki(), rows);
      if (ids.length === 0) throw new Refusal("Those works are in the wiki, or set aside already.");
      return setCandidatesAside(ids, reason).run(draft);
    },
  };
}

/** `records` has the services' own, whose whole abstracts tell better how close a work is to the library. */
export async function proposeRows(
  draft: WikiDraft,
  research: Research,
  rows: readonly Row[],
  records?: ReadonlyMap<Row, Candidate>,
): Promise<void> {
  const finds = rows.map((row) => {
    const [{ candidate }, searches, { score, reasons }] = [
      row,
      searchesOf(research, row),
      credibilityOf(research, row),
    ];
    const work = { ...workOf(candidate), abstract: records?.get(row)?.work.abstract ?? candidate.opening };
    const openalex = candidate.ids.find((id) => id.startsWith("openalex:"))?.slice("openalex:".length) ?? null;
    return {
      record: candidateOf(searches[0]?.service ?? "openalex", work, { openalex, retracted: candidate.isRetracted }),
      lead: { by: "research", name: research.subject, why: anglesOf(research, row) },
      credibility: { score, reasons },
    };
  });
  if (finds.length > 0) await propose(draft, finds);
}

function storedIds(wiki: Wiki, rows: readonly Row[]): string[] {
  const names = new Set(rows.flatMap(({ candidate }) => namesOf(candidate)));
  return candidatesIn(wiki)
    .filter((stored) => !stored.setAside && namesOf(stored).some((name) => names.has(name)))
    .map(({ ids: [id] }) => id);
}

async function refreshing<Outcome>(draft: WikiDraft, path: string, outcome: Outcome): Promise<Outcome> {
  await saveResearch(draft, requireResearch(await draft.wiki(), path));
  return outcome;
}
