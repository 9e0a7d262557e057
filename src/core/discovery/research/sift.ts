import { ServiceFailure } from "../../services/failure";
import type { Candidate } from "../../services/service";
import { unique } from "../../text/collections";
import type { Wiki } from "../../wiki/wiki";
import { inTurns } from "../assist/reading/evidence";
import { type StoredCandidate, candidateFrom } from "../candidates/candidate";
import { namesOf, standingOf } from "../candidates/store";
import { indexTermsOf } from "../search/pages/documents";
import { keywordsOf } from "./angles";
import { type Answers, UnknownPaper, keyOf } from "./ask-services";
import { signalsOf } from "./credibility";
import { type Counts, type Research, type Row, type Search, rowsOfRound } from "./research";

interface Hit {
  search: Search;
  rank: number;
  record: Candidate;
  candidate: StoredCandidate;
  isOnSubject: boolean;
}

/** Each work counts once, however many searches gave it. */
type Sifted = Omit<Counts, "got"> & { added: Row[]; records: Map<Row, Candidate> };

const NO_PAPERS = ["paratext", "erratum", "retraction", "peer-review"];

/** Takes the answers into `research`: the best of each search in turn, until the round is full. */
export function sift(wiki: Wiki, research: Research, answers: Answers, today: string): Sifted {
  const due = research.searches.filter(({ on }) => on === null);
  const lists = due.map((search) => hitsOf(research, search, answers.get(keyOf(search)), today));
  // A search that failed keeps its share of the round for when it is tried again.
  const share = due.filter(({ on }) => on !== null).length / due.length;
  const room =
    Math.floor((research.perRound - rowsOfRound(research).length) * share) ||
    Number(share > 0 && rowsOfRound(research).length === 0);
  const byName = new Map(research.rows.flatMap((row) => namesOf(row.candidate).map((name) => [name, row] as const)));
  const rowOf = ({ candidate }: Hit): Row | undefined =>
    namesOf(candidate)
      .map((name) => byName.get(name))
      .find(Boolean);
  const fateOf = ({ candidate, isOnSubject, search }: Hit): keyof Omit<Counts, "got"> => {
    const standing = standingOf(wiki, candidate);
    return standing === "had"
      ? "had"
      : standing === "set-aside"
        ? "aside"
        : isOnSubject || search.follow
          ? "left"
          : "unrelated";
  };
  const [hits, records] = [inTurns(lists), new Map<Row, Candidate>()];
  for (const hit of hits) {
    const isTaken = !rowOf(hit) && records.size < room && fateOf(hit) === "left";
    const row = isTaken ? { candidate: hit.candidate, signals: signalsOf(hit.record), sightings: [] } : rowOf(hit);
    if (!row) continue;
    if (isTaken) records.set(row, hit.record);
    for (const name of namesOf(hit.candidate)) byName.set(name, row);
    noteSighting(research, row, hit);
  }
  const [counts, seen] = [{ had: 0, aside: 0, unrelated: 0, left: 0 }, new Set<string>()];
  for (const hit of hits.filter((one) => !rowOf(one))) {
    const [fate, names] = [fateOf(hit), namesOf(hit.candidate)];
    hit.search[fate]++;
    if (!names.some((name) => seen.has(name))) counts[fate]++;
    for (const name of names) seen.add(name);
  }
  research.rows.push(...records.keys());
  return { ...counts, added: [...records.keys()], records };
}

function hitsOf(research: Research, search: Search, answer: ReturnType<Answers["get"]>, today: string): Hit[] {
  if (!answer) return [];
  if (answer instanceof ServiceFailure) {
    Object.assign(search, { failure: answer.message, on: answer instanceof UnknownPaper ? today : null });
    return [];
  }
  Object.assign(search, { failure: null, on: today, got: answer.length });
  const stems = unique(indexTermsOf(search.follow ? keywordsOf(research.subject).join(" ") : search.words));
  const hits = answer.flatMap((record, index) => {
    const candidate = candidateFrom(record);
    if (!candidate || NO_PAPERS.includes(record.signals?.kind ?? "")) return [];
    return { search, rank: index + 1, record, candidate, isOnSubject: isAbout(record, stems) };
  });
  // What a paper cites most is often a tool that everyone uses.
  return hits.sort((a, b) => Number(b.isOnSubject) - Number(a.isOnSubject));
}

/** OpenAlex searches full texts, and Crossref is content with one word. */
function isAbout({ work: { title, abstract } }: Candidate, stems: readonly string[]): boolean {
  const has = new Set(indexTermsOf(`${title}\n${abstract ?? ""}`));
  const needed = Math.min(2, abstract === null ? Math.ceil(stems.length / 2) : stems.length);
  return stems.filter((stem) => has.has(stem)).length >= needed;
}

/** OpenAlex's record says the most, and a published version more than its preprint. */
function noteSighting({ searches }: Research, row: Row, { search, rank, record, candidate }: Hit): void {
  const [number, signals, own] = [searches.indexOf(search) + 1, signalsOf(record), row.candidate];
  if (!row.sightings.some((one) => one.search === number)) row.sightings.push({ search: number, rank });
  const isPublished = row.signals.kind === "preprint" && signals.kind !== "preprint" && signals.outlet !== null;
  const isFuller =
    row.signals.cited === null &&
    signals.cited !== null &&
    (signals.kind !== "preprint" || row.signals.kind === "preprint");
  const [first, second] = isPublished ? [candidate, own] : [own, candidate];
  if (isPublished || isFuller) row.signals = signals;
  row.candidate = {
    ...first,
    ids: [first.ids[0], ...unique([...first.ids, ...second.ids]).slice(1)],
    isRetracted: own.isRetracted || candidate.isRetracted,
  };
}
