import type { Candidate, Signals } from "../../services/service";
import { unique } from "../../text/collections";
import { capitalised, counted } from "../../text/wording";
import { type Research, type Row, searchesOf } from "./research";

export const TIERS = ["high", "medium", "low", "rejected"] as const;

export interface Credibility {
  score: number;
  tier: (typeof TIERS)[number];
  /** Each begins with its points, if it gives any. */
  reasons: string[];
}

type Point = [points: number, reason: string];

const RECENT_YEARS = 5;
const WELL_CITED = { inAll: 100, aYear: 10 };
const REVIEWED = { kinds: ["article", "review", "conference-paper"], outlets: ["journal", "conference"] };
const OUTLETS: Record<string, string> = { article: "journal", inproceedings: "conference" };

/** Crossref says only what kind of work it is, and all on arXiv are preprints. */
export function signalsOf({ signals, from, work }: Candidate): Signals {
  const outlet = (from === "crossref" && work.venue !== null && OUTLETS[work.entryType ?? ""]) || null;
  return signals ?? { kind: from === "arxiv" ? "preprint" : outlet && "article", outlet, cited: null, company: null };
}

/** It goes by the day on which the work was found, so that it does not drift. */
export function credibilityOf(research: Research, row: Row): Credibility {
  if (row.candidate.isRetracted) return { score: -1, tier: "rejected", reasons: ["Marked as retracted"] };
  const [searches, { year }] = [searchesOf(research, row), row.candidate];
  const age = year === null ? null : Number(searches[0]?.on?.slice(0, 4)) - year;
  // The same query in another order, or at another service, corroborates nothing.
  const angles = unique(searches.map(({ words, cues, filter, follow }) => [words, cues, filter, follow].join())).length;
  const points: Point[] = [
    review(row.signals),
    age === null ? [0, "No year given"] : age < RECENT_YEARS ? [1, `Recent (${year})`] : [0, `From ${year}`],
    authority(row.signals, age),
    [Math.max(0, Math.min(angles - 1, 2)), `Found from ${counted(angles, "angle")}`],
    ...bias(row.signals),
  ];
  const score = points.reduce((sum, [some]) => sum + some, 0);
  return {
    score,
    tier: score >= 4 ? "high" : score >= 2 ? "medium" : score >= 0 ? "low" : "rejected",
    reasons: points.map(([some, reason]) =>
      some === 0 ? reason : `${some > 0 ? "+" : "−"}${Math.abs(some)} ${reason}`,
    ),
  };
}

/** "High (5): +2 Journal article · …". */
export function describeCredibility({ tier, score, reasons }: Credibility): string {
  return `${capitalised(tier)} (${score}): ${reasons.join(" · ")}`;
}

/** No service says that a work was refereed, so the reason names what it does say. */
function review({ kind, outlet }: Signals): Point {
  if (kind === "preprint") return [0, "Preprint"];
  return REVIEWED.kinds.includes(kind ?? "") && REVIEWED.outlets.includes(outlet ?? "")
    ? [2, outlet === "journal" ? "Journal article" : "Conference paper"]
    : [0, "No sign of peer review"];
}

function authority({ cited }: Signals, age: number | null): Point {
  if (cited === null) return [0, "Citations not known"];
  const needed = Math.min(WELL_CITED.inAll, WELL_CITED.aYear * Math.max(1, age ?? Infinity));
  return [Number(cited >= needed), `Cited ${counted(cited, "time")}`];
}

/** They do not add up. */
function bias({ company, kind }: Signals): Point[] {
  if (company !== null) return [[-1, `Every author is at the company ${company}`]];
  return kind === "editorial" ? [[-1, "An editorial"]] : [];
}
